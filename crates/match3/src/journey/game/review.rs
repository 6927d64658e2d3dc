//! A level's review: what each move did for the goals, and which one mattered most.
//!
//! The coach ranks moves without knowing how the game will end. This looks back from the ending,
//! and sets what another move was certain to do against what the player's really did.

use std::sync::atomic::AtomicBool;

use super::progress::{EndedGoal, Progress};
use super::{Ending, Game};
use crate::cells::Cells;
use crate::coach::{self, CoachError, Coachable, Effect, Gain, Reason, Review, ReviewedMove};
use crate::event::Placed;
use crate::journey::moves::Move;
use crate::tile::Tile;

/// In a loss, a goal that was met all the same counts for this much of one that was not.
const WEIGHT_OF_A_MET_GOAL: f64 = 0.1;
/// A move that the coach did not prefer at the time counts for this much of one that it did.
const WEIGHT_OF_AN_UNADVISED_MOVE: f64 = 0.4;
/// So does one that fires a special which the player kept, and so could still fire later.
const WEIGHT_OF_FIRING_SOONER: f64 = 0.4;

impl Game {
    /// Judges a finished game, leaving out any extra moves. `progress` hears how many moves are
    /// done, of how many. A little one's game has no review.
    pub fn review(
        &self,
        cancel: &AtomicBool,
        progress: impl FnMut(u32, u32),
    ) -> Result<Review<Move>, CoachError> {
        self.review_within(Self::BUDGET, cancel, progress)
    }

    pub(crate) fn review_within(
        &self,
        budget: u32,
        cancel: &AtomicBool,
        progress: impl FnMut(u32, u32),
    ) -> Result<Review<Move>, CoachError> {
        self.ending().filter(|_| !self.is_little_ones()).ok_or(CoachError::NotReviewable)?;
        let start = Self::new(self.level(), self.history().seed);
        let own = self.history().extended_at.unwrap_or(self.moves_played()) as usize;
        let moves = &self.history().moves[..own];
        let mut review = coach::review(start.clone(), moves, budget, cancel, progress)?;
        Hindsight::new(start, moves).revise(&mut review);
        Ok(review)
    }
}

/// A game whose ending is known.
struct Hindsight {
    moments: Vec<Moment>,
    /// The game after the level's own moves.
    end: Game,
    goals: Vec<EndedGoal>,
}

/// One of the player's moves.
struct Moment {
    before: Game,
    played: Move,
    /// All that it did, with the tiles that really came.
    did: Effect,
}

/// A move that was certain to outdo the player's.
struct Chance {
    better: Move,
    /// Never empty. The weightiest is first.
    gains: Vec<Gain>,
    cells: Cells,
}

/// A chance for the goals, with how much it bears on them.
struct WeighedChance {
    chance: Chance,
    weight: f64,
    /// Whether its first gain is for a goal that was left unmet.
    is_for_unmet_goal: bool,
}

impl Hindsight {
    fn new(mut game: Game, moves: &[Move]) -> Self {
        let play = |&played: &Move| {
            let before = game.clone();
            game.make(played);
            Moment { did: before.clone().trial(played), before, played }
        };
        let moments = moves.iter().map(play).collect();
        Self { moments, goals: EndedGoal::all_of(&game), end: game }
    }

    fn revise(&self, review: &mut Review<Move>) {
        let mut shares = Vec::new();
        for (moment, reviewed) in self.moments.iter().zip(&mut review.moves) {
            let (achieved, share) = self.achievement(moment);
            reviewed.achieved = achieved;
            shares.push(share);
            if !teaches_more_than_a_count(reviewed)
                && let Some(weighed) = self.best_chance(moment, &reviewed.rivals)
            {
                weighed.chance.show_in(reviewed);
            }
        }

        let miss = self.missed_win().or_else(|| self.missed_fuse());
        let miss = miss.or_else(|| self.missed_goal(&review.moves)).map(|(index, chance)| {
            chance.show_in(&mut review.moves[index]);
            index
        });
        // The losses of a level that was won are mostly noise.
        let is_won = self.end.is_won();
        let is_faulted =
            |index: usize| Some(index) == miss || (!is_won && review.costliest.contains(&index));
        let helpful = (0..shares.len()).filter(|&index| shares[index] > 0.0 && !is_faulted(index));
        let finest = helpful.max_by(|&one, &other| shares[one].total_cmp(&shares[other]));
        review.finest = finest.or(review.finest.filter(|&index| !is_faulted(index)));
        review.costliest.retain(|&index| Some(index) != review.finest);
        let costliest = review.costliest.first().copied().filter(|_| !is_won);
        review.key_move = miss.or(costliest).or(review.finest);
    }

    /// What a move was certain to do for each goal, and what share that is of the whole game's work.
    fn achievement(&self, moment: &Moment) -> (Vec<Gain>, f64) {
        let certain = moment.before.certainty(moment.played).unwrap_or_default();
        let gains = self.goals.iter().filter_map(|goal| {
            let progress = goal.progress(&certain);
            let gain = moment.gain(goal, progress, goal.progress(&Effect::default()))?;
            let whole: f64 = self.moments.iter().map(|each| goal.progress(&each.did).worth).sum();
            Some((progress.worth / whole.max(goal.total.into()), gain))
        });
        let mut gains: Vec<_> = gains.collect();
        gains.sort_by(|(one, _), (other, _)| other.total_cmp(one));
        (gains.iter().map(|&(_, gain)| gain).collect(), gains.iter().map(|(share, _)| share).sum())
    }

    /// The last sure win that was passed over. In a game that was won, it must have cost a star.
    fn missed_win(&self) -> Option<(usize, Chance)> {
        self.moments.iter().enumerate().rev().find_map(|(index, moment)| {
            let (better, certain) = moment.others().find(|&(other, ref certain)| {
                certain.wins && moment.stars_for(other, certain) > self.end.stars().into()
            })?;
            Some((index, Chance { better, gains: vec![Gain::Wins], cells: certain.cells }))
        })
    }

    /// The last chance to put out a fuse that lost the game. Such a fuse is known by its count.
    fn missed_fuse(&self) -> Option<(usize, Chance)> {
        self.end.ending().filter(|&ending| ending == Ending::Fuse)?;
        // A power may lengthen the fuses, so the counts tell nothing before one.
        let latest = self.moments.iter().enumerate().rev();
        let latest = latest.take_while(|(_, moment)| moment.played.teammate().is_none());
        for ((index, moment), moves_left) in latest.zip(1..=u8::MAX) {
            let is_due = |taken: &&Placed| matches!(taken.tile, Tile::Fuse { count, .. } if count == moves_left);
            let is_fatal = |taken: &&Placed| is_due(taken) && !moment.did.taken.contains(taken);
            let saving = moment.others().find_map(|(better, certain)| {
                let cells = certain.taken.iter().find(is_fatal)?.cell.into();
                Some(Chance { better, gains: vec![Gain::SavesFuse { moves_left }], cells })
            });
            // Before a move that put out another fuse with that count, the two cannot be told apart.
            if saving.is_some() || moment.did.taken.iter().any(|taken| is_due(&taken)) {
                return saving.map(|chance| (index, chance));
            }
        }
        None
    }

    /// The chance that bears most on the goals left unmet. Less came between a late one and the end.
    fn missed_goal(&self, moves: &[ReviewedMove<Move>]) -> Option<(usize, Chance)> {
        let mut found = Vec::new();
        for (index, (moment, reviewed)) in self.moments.iter().zip(moves).enumerate() {
            for (other, certain) in moment.others() {
                let weighed = self.chance(moment, other, &certain);
                let Some(weighed) = weighed.filter(|it| it.is_for_unmet_goal) else { continue };
                let is_advised = reviewed.rivals.contains(&other);
                let trust = if is_advised { 1.0 } else { WEIGHT_OF_AN_UNADVISED_MOVE };
                let lateness = (moves.len() + index) as f64;
                found.push((weighed.weight * trust * lateness, (index, weighed.chance)));
            }
        }
        found.into_iter().max_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, miss)| miss)
    }

    /// Of equal chances, the one that the coach ranks highest.
    fn best_chance(&self, moment: &Moment, rivals: &[Move]) -> Option<WeighedChance> {
        let chances = rivals
            .iter()
            .rev()
            .filter_map(|&rival| self.chance(moment, rival, &moment.before.certainty(rival)?));
        chances.max_by(|one, other| one.weight.total_cmp(&other.weight))
    }

    /// `None` unless `better` does more than the player's move did, taking all the goals together.
    fn chance(&self, moment: &Moment, better: Move, certain: &Effect) -> Option<WeighedChance> {
        let (mut weight, mut gains) = (0.0, Vec::new());
        for goal in self.goals.iter().filter(|goal| moment.needs(goal) > 0) {
            let (theirs, played) = (goal.progress(certain), goal.progress(&moment.did));
            let bearing = bearing(goal, theirs.worth - played.worth);
            weight += bearing;
            let gain = moment.gain(goal, theirs, played).filter(|_| bearing > 0.0);
            gains.extend(gain.map(|gain| (goal.left > 0, bearing, gain)));
        }
        gains.sort_by(|one, other| other.0.cmp(&one.0).then(other.1.total_cmp(&one.1)));
        let &(is_for_unmet_goal, ..) = gains.first().filter(|_| weight > 0.0)?;
        let gains = gains.into_iter().map(|(.., gain)| gain).collect();
        let is_kept = |taken: &Placed| taken.tile.is_special() && !moment.did.taken.contains(taken);
        if moment.before.moves_left() > 1 && certain.taken.iter().any(is_kept) {
            weight *= WEIGHT_OF_FIRING_SOONER;
        }
        let chance = Chance { better, gains, cells: certain.cells };
        Some(WeighedChance { chance, weight, is_for_unmet_goal })
    }
}

/// How much some `extra` work bears on a goal, from -1 to 1. Just what it lacked gives a half.
fn bearing(goal: &EndedGoal, extra: f64) -> f64 {
    let (weight, lacked) =
        if goal.left > 0 { (1.0, goal.left) } else { (WEIGHT_OF_A_MET_GOAL, goal.total) };
    weight * extra / (extra.abs() + f64::from(lacked))
}

/// Whether the coach's own reason is one to keep, even where another move gathers more at once.
fn teaches_more_than_a_count(reviewed: &ReviewedMove<Move>) -> bool {
    matches!(
        reviewed.reason.map(|reason| reason.gain),
        Some(Gain::Wins | Gain::SavesFuse { .. } | Gain::Pairs { .. } | Gain::Makes { .. })
    )
}

impl Moment {
    fn needs(&self, goal: &EndedGoal) -> u32 {
        self.before.position.goals.left_of(goal.target)
    }

    /// A step towards a goal is no gain on the last move, since nothing can follow it.
    fn gain(&self, goal: &EndedGoal, more: Progress, less: Progress) -> Option<Gain> {
        let gain = more.gain_over(less, self.needs(goal))?;
        (self.before.moves_left() > 1 || matches!(gain, Gain::Collects { .. })).then_some(gain)
    }

    /// The moves that were not played, each with what it is certain to do.
    fn others(&self) -> impl Iterator<Item = (Move, Effect)> {
        let Self { before, played, did } = self;
        // Nothing is missed by a move that won.
        let others = before.candidates().into_iter().filter(|_| !did.wins);
        others
            .filter(|&other| other != before.usual_form(*played))
            .filter_map(|other| Some((other, before.certainty(other)?)))
    }

    /// The fewest stars that a `winning` move earns, with the points for the moves that it spares.
    fn stars_for(&self, winning: Move, certain: &Effect) -> usize {
        let game = &self.before;
        let spare = game.moves_left() - u32::from(winning.teammate().is_none());
        let bonus = game.position.rules.points_per_spare_move * u64::from(spare);
        let score = game.score() + certain.points + bonus;
        game.level.star_scores().into_iter().filter(|&needed| score >= needed).count()
    }
}

impl Chance {
    fn show_in(self, reviewed: &mut ReviewedMove<Move>) {
        reviewed.better = self.better;
        reviewed.reason = Some(Reason { gain: self.gains[0], cells: self.cells });
        reviewed.missed = self.gains;
    }
}
