//! What a good move achieves, and which of a player's moves was the best.

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

use super::forecast::{Forecast, Moment};
use super::proof::{Aim, LONGEST_PROOF, Prover};
use super::threats::{blocked_jumper, exposes, safely_attacked_by};
use super::{Coach, Evidence, Explanation, NEAR, Why};
use crate::board::doorstep;
use crate::endings::Verdict;
use crate::engine::Step;
use crate::{Game, Move, Piece, Ply, Side};

/// A sound move gives up no more of the advantage than this.
const SOUND: i32 = 6;
/// The best move is chosen from this many that look promising.
const SHORTLIST: usize = 4;

struct Merits<'a> {
    game: &'a Game,
    stop: &'a AtomicBool,
    us: Side,
    them: Side,
    /// The position's exact result, if it is an ending.
    standing: Option<Verdict>,
    chosen: Forecast,
    /// The game if the mover could pass, and what would come of that.
    passed: Game,
    threat: Option<Forecast>,
}

impl Coach<'_> {
    /// What a move achieves in the game's position now, given that it is a good one.
    pub fn praise(&mut self, game: &Game, chosen: Move) -> Option<Explanation> {
        let passed = Game::from_position(game.position().after_passing(), game.options());
        let standing = self.engine.standing(game, self.stop);
        let (threat, chosen) = (self.plan(&passed), self.forecast(game, chosen)?);
        let (us, them) = (chosen.mover, chosen.mover.opponent());
        let merits = Merits { game, stop: self.stop, us, them, standing, chosen, passed, threat };
        let (why, line) = (merits.win())
            .or_else(|| merits.draw())
            .or_else(|| merits.last_stand())
            .or_else(|| merits.capture())
            .or_else(|| merits.guard())
            .or_else(|| merits.rescue())
            .or_else(|| merits.catch())
            .or_else(|| merits.expected_win())
            .or_else(|| merits.block())
            .or_else(|| merits.attack())
            .or_else(|| merits.raid())
            .or_else(|| merits.advance())
            .or_else(|| merits.alone(Why::LongTerm))?;
        self.explanation(game, why, line)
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
        Why::MayWin => 30,
        Why::Takes { theirs, .. } | Why::Catches { theirs, .. } => 20 + worth(theirs),
        Why::Wins { .. } | Why::GuardsDen { .. } => 20,
        Why::Saves { ours, .. } => 10 + worth(ours),
        Why::BlocksJump { .. } | Why::Attacks { .. } | Why::Raids { .. } | Why::Draws => 5,
        Why::Advances { .. } => 1,
        _ => 0,
    }
}

impl Merits<'_> {
    fn alone(&self, why: Why) -> Evidence {
        Some((why, vec![self.chosen.first()]))
    }

    /// The moves in which the chosen one forces an aim, and a line that shows it.
    fn prove(&self, aim: Aim, within: u32) -> Option<(u32, Vec<Ply>)> {
        let mut prover = Prover::new(self.game, self.us, aim, self.stop);
        let moves = prover.proves(Some(self.chosen.first()), within)?;
        Some((moves, prover.line(self.chosen.first(), moves)?))
    }

    fn win(&self) -> Evidence {
        let proved =
            self.chosen.win_by(self.us).and_then(|end| self.prove(end.aim(), LONGEST_PROOF));
        let (moves, line) = proved.or_else(|| self.chosen.solved_win_by(self.us))?;
        Some((Why::Wins { moves }, line))
    }

    fn expected_win(&self) -> Evidence {
        Some((Why::MayWin, self.chosen.win_by(self.us)?.line.to_vec()))
    }

    fn draw(&self) -> Evidence {
        self.game.draw_made_by(self.chosen.first().into())?;
        self.alone(Why::Draws)
    }

    fn last_stand(&self) -> Evidence {
        if let Some(Verdict::Loss(moves)) = self.standing {
            return Some((Why::HoldsOut { moves }, self.chosen.solved_win_by(self.them)?.1));
        }
        let aim = self.chosen.win_by(self.them)?.aim();
        let mut prover = Prover::new(self.game, self.them, aim, self.stop);
        let moves = prover.proves(None, LONGEST_PROOF)?;
        Some((Why::HoldsOut { moves }, prover.line(self.chosen.first(), moves)?))
    }

    fn capture(&self) -> Evidence {
        let Ply { piece, captured, .. } = self.chosen.first();
        self.alone(Why::Takes { ours: piece.animal, theirs: captured?.animal })
    }

    fn catch(&self) -> Evidence {
        let (_, Piece { animal, .. }) = self.chosen.captures_by(self.us).next()?;
        (self.chosen.gain_of(self.us) > 0).then_some(())?;
        let (moves, line) = self.prove(Aim::Catch(animal), NEAR)?;
        Some((Why::Catches { theirs: animal, moves }, line))
    }

    fn guard(&self) -> Evidence {
        let theirs = self.threat.as_ref()?.win_by(self.them)?.ply.piece.animal;
        let prover = |game, aim| Prover::new(game, self.them, aim, self.stop);
        let moves = prover(&self.passed, Aim::DenWith(theirs)).proves(None, NEAR)?;
        let is_stopped = self.chosen.win_by(self.them).is_none()
            && prover(self.game, Aim::Den).refutes(self.chosen.first(), NEAR);
        self.alone(Why::GuardsDen { theirs, moves }).filter(|_| is_stopped)
    }

    fn rescue(&self) -> Evidence {
        let Ply { piece, captured, .. } = self.threat.as_ref()?.first();
        let is_saved = |&victim: &Piece| {
            !self.chosen.loses(victim) && !exposes(self.game, self.chosen.first(), victim)
        };
        self.alone(Why::Saves { ours: captured.filter(is_saved)?.animal, theirs: piece.animal })
    }

    fn block(&self) -> Evidence {
        let theirs = blocked_jumper(self.game, self.chosen.first())?;
        self.alone(Why::BlocksJump { theirs })
    }

    fn attack(&self) -> Evidence {
        let first = self.chosen.first();
        let theirs = safely_attacked_by(self.game, first).first()?.animal;
        self.alone(Why::Attacks { ours: first.piece.animal, theirs })
    }

    fn raid(&self) -> Evidence {
        let (Ply { piece, from, .. }, goal) = (self.chosen.first(), doorstep(self.them));
        let is_soon = |raid: &Moment| raid.ply.piece == piece && raid.moves() <= NEAR;
        self.chosen.raids_by(self.us).find(is_soon).filter(|_| !from.is_in(goal))?;
        let (moves, line) = self.prove(Aim::Reach(piece.animal, goal), NEAR)?;
        Some((Why::Raids { ours: piece.animal, moves }, line))
    }

    fn advance(&self) -> Evidence {
        let first = self.chosen.first();
        let is_sound = first.advances() && !exposes(self.game, first, first.piece);
        self.alone(Why::Advances { ours: first.piece.animal }).filter(|_| is_sound)
    }
}
