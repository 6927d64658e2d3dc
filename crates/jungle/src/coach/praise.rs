//! What a good move achieves, and which of a player's moves was the best.

use std::cmp::Reverse;

use super::forecast::{Forecast, Moment};
use super::{Coach, Explanation, Why};
use crate::engine::Step;
use crate::{Animal, Game, Move, Piece, Ply, Side};

/// A threat to the den, a capture or a raid that is further off than this is not yet the point.
const NEAR: u32 = 4;
/// A sound move gives up no more of the advantage than this.
const SOUND: i32 = 6;
/// The best move is chosen from this many that look promising.
const SHORTLIST: usize = 4;

type Evidence<'a> = Option<(Why, &'a [Ply])>;

struct Merits<'a> {
    game: &'a Game,
    chosen: Forecast,
    /// What would have come of passing.
    threat: Option<Forecast>,
}

impl Coach<'_> {
    /// What a move achieves in the game's position now, given that it is a good one.
    pub fn praise(&mut self, game: &Game, chosen: Move) -> Option<Explanation> {
        let merits =
            Merits { game, threat: self.threat(game), chosen: self.forecast(game, chosen)? };
        let (why, line) = (merits.ending())
            .or_else(|| merits.capture(1))
            .or_else(|| merits.defence())
            .or_else(|| merits.capture(NEAR))
            .or_else(|| merits.block())
            .or_else(|| merits.attack())
            .or_else(|| merits.advance())
            .unwrap_or((Why::LongTerm, &merits.chosen.plies[..1]));
        Some(Explanation::new(game, why, line))
    }

    /// The sound move of one of `players` that achieved most, by its place in a game's review.
    /// `None` also if they made no sound move.
    pub fn best_move(
        &mut self,
        game: &Game,
        review: &[Step],
        players: &[Side],
    ) -> Option<(usize, Explanation)> {
        let mut sound: Vec<_> = (review.windows(2).enumerate())
            .filter_map(|(index, pair)| Some((index, pair[0].played?, pair[0], pair[1])))
            .filter(|&(_, ply, before, after)| {
                let sign = if ply.piece.side == Side::Red { 1 } else { -1 };
                players.contains(&ply.piece.side)
                    && sign * (before.advantage - after.advantage) <= SOUND
                    && sign * after.advantage > -100
            })
            .map(|(index, ply, before, _)| (promise(game, &before, ply), index, ply))
            .collect();
        sound.sort_by_key(|&(promise, index, _)| (Reverse(promise), index));
        let mut praised = Vec::new();
        for &(_, index, ply) in sound.iter().take(SHORTLIST) {
            praised.push((index, self.praise(&game.after(index)?, ply.into())?));
        }
        praised.into_iter().min_by_key(|(_, told)| Reverse(achievement(game, told.why)))
    }
}

/// How much a move looks like an achievement, before any search.
fn promise(game: &Game, before: &Step, ply: Ply) -> i32 {
    let worth = |piece: Piece| game.options().worth(piece.animal);
    let is_winning = (before.advantage > 0) == (ply.piece.side == Side::Red);
    let win =
        before.win_in.filter(|&moves| is_winning && moves <= NEAR).map_or(0, |moves| 20 + moves);
    let flees = before.position.attacked(game.options()).contains(&ply.from);
    win as i32
        + 2 * ply.captured.map_or(0, worth)
        + if flees { worth(ply.piece) } else { 0 }
        + i32::from(ply.jump || ply.nears_den() || ply.crosses_river())
}

fn achievement(game: &Game, why: Why) -> i32 {
    let worth = |animal| game.options().worth(animal);
    match why {
        Why::Wins { moves } if moves > 1 => 40,
        Why::Takes { theirs, .. } => 20 + worth(theirs),
        Why::Wins { .. } | Why::GuardsDen { .. } => 20,
        Why::Saves { ours, .. } => 10 + worth(ours),
        Why::BlocksJump { .. } | Why::Attacks { .. } | Why::Raids { .. } | Why::Draws => 5,
        Why::Advances { .. } => 1,
        _ => 0,
    }
}

impl Merits<'_> {
    fn first(&self) -> Ply {
        self.chosen.plies[0]
    }

    fn alone(&self, why: Why) -> (Why, &[Ply]) {
        (why, &self.chosen.plies[..1])
    }

    fn ending(&self) -> Evidence<'_> {
        let chosen = &self.chosen;
        let moves_of = |side| chosen.win_by(side).map(|(end, _)| end.moves());
        let why = (moves_of(chosen.mover).map(|moves| Why::Wins { moves }))
            .or(moves_of(chosen.mover.opponent()).map(|moves| Why::HoldsOut { moves }))
            .or(chosen.is_drawn().then_some(Why::Draws))?;
        Some((why, &chosen.plies))
    }

    fn capture(&self, within: u32) -> Evidence<'_> {
        let (capture, victim) = self.chosen.captures_by(self.chosen.mover).next()?;
        let (ours, moves) = (capture.ply.piece.animal, capture.moves());
        (moves == 1 || moves <= within && self.chosen.gain() > 0)
            .then_some((Why::Takes { ours, theirs: victim.animal, moves }, capture.line))
    }

    fn defence(&self) -> Evidence<'_> {
        let threat = self.threat.as_ref()?;
        if let Some((end, true)) =
            threat.win_by(threat.mover).filter(|(end, _)| end.moves() <= NEAR)
        {
            return Some(self.alone(Why::GuardsDen { theirs: end.ply.piece.animal }));
        }
        let (capture, victim) = threat.captures_by(threat.mover).next()?;
        let (ours, theirs) = (victim.animal, capture.ply.piece.animal);
        (capture.moves() == 1 && !self.chosen.loses(victim))
            .then(|| self.alone(Why::Saves { ours, theirs }))
    }

    fn block(&self) -> Evidence<'_> {
        let (before, options) = (self.game.position(), self.game.options());
        let after = before.after(self.first().piece.animal, self.first().into());
        let (had, has) =
            (before.after_passing().destinations(options), after.destinations(options));
        let is_blocked = |&jumper: &Animal| {
            let closed = had[jumper as usize] & !has[jumper as usize];
            closed & !self.first().to.bit() != 0
        };
        let theirs = [Animal::Lion, Animal::Tiger].into_iter().find(is_blocked)?;
        Some(self.alone(Why::BlocksJump { theirs }))
    }

    fn attack(&self) -> Evidence<'_> {
        let (ours, theirs) = self.chosen.attack(self.game)?;
        Some(self.alone(Why::Attacks { ours, theirs }))
    }

    fn advance(&self) -> Evidence<'_> {
        let Ply { from, to, piece, .. } = self.first();
        let (ours, enemy) = (piece.animal, piece.side.opponent());
        let is_soon = |raid: &Moment| raid.ply.piece == piece && raid.moves() <= NEAR;
        if let Some(raid) = self.chosen.raids_by(piece.side).find(is_soon) {
            return Some((Why::Raids { ours }, raid.line));
        }
        (to.steps_to_den(enemy) < from.steps_to_den(enemy) && self.chosen.is_safe())
            .then(|| self.alone(Why::Advances { ours }))
    }
}
