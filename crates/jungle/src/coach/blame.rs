//! What is wrong with a move: the plainest thing that follows it and does not follow a better one.
//!
//! The two forecasts suggest what that might be. It is then proved, or told as only expected.

use std::sync::atomic::AtomicBool;

use super::forecast::{Forecast, Moment};
use super::proof::{Aim, LONGEST_PROOF, Prover};
use super::threats::{attacked_by, exposes, open_plies, safely_attacked_by};
use super::{Coach, Evidence, Explanation, NEAR, Why};
use crate::board::{Bitboard, doorstep, home, traps};
use crate::{Game, Move, Piece, Ply, Side, Square};

/// How much an animal that is lost or missed must matter.
#[derive(Clone, Copy, PartialEq)]
enum Balance {
    /// The forecast in which it is taken is a net loss for its side.
    Tipped,
    /// That forecast is only worse for its side than the other.
    Worse,
}

struct Comparison<'a> {
    game: &'a Game,
    stop: &'a AtomicBool,
    us: Side,
    them: Side,
    played: Forecast,
    better: Forecast,
}

impl Coach<'_> {
    /// Why `played` is worse than `better`, in the game's position now.
    pub fn blame(&mut self, game: &Game, played: Move, better: Move) -> Option<Explanation> {
        let (played, better) = (self.forecast(game, played)?, self.forecast(game, better)?);
        let (us, them) = (played.mover, played.mover.opponent());
        let both = Comparison { game, stop: self.stop, us, them, played, better };
        // A short win is told before any animal that is lost or missed on the way.
        let mut win = both.soonest(|side| both.forced_win(side).or_else(|| both.solved_win(side)));
        let (why, line) = (win.take_if(|(_, line)| line.len() <= 2 * NEAR as usize))
            .or_else(|| both.draw())
            .or_else(|| both.soonest(|side| both.capture(side, Balance::Tipped)))
            .or(win)
            .or_else(|| both.soonest(|side| both.catch(side)))
            .or_else(|| both.soonest(|side| both.expected_win(side)))
            .or_else(|| both.soonest(|side| both.raid(side)))
            .or_else(|| both.trade())
            .or_else(|| both.soonest(|side| both.capture(side, Balance::Worse)))
            .or_else(|| both.allowed_attack())
            .or_else(|| both.soonest(|side| both.expected_capture(side, Balance::Tipped)))
            .or_else(|| both.missed_attack())
            .or_else(|| both.retreat())
            .or_else(|| both.soonest(|side| both.crossing(side)))
            .or_else(|| both.soonest(|side| both.expected_raid(side)))
            .or_else(|| both.soonest(|side| both.expected_capture(side, Balance::Worse)))
            .unwrap_or_else(|| (Why::LongTerm, vec![both.better.first()]));
        self.explanation(game, why, line)
    }
}

impl Comparison<'_> {
    /// Of what the opponent is allowed and what the mover misses, the one that comes sooner.
    fn soonest(&self, gain_of: impl Fn(Side) -> Evidence) -> Evidence {
        [self.them, self.us].into_iter().filter_map(gain_of).min_by_key(|(_, line)| line.len())
    }

    /// The forecast that is the better for `side`, and then the other.
    fn forecasts_for(&self, side: Side) -> (&Forecast, &Forecast) {
        if side == self.us { (&self.better, &self.played) } else { (&self.played, &self.better) }
    }

    /// The moves in which `side` forces an aim after the move that suits it, and a line that shows
    /// it, if it cannot do so as soon after the other move.
    fn prove(&self, side: Side, aim: Aim, within: u32) -> Option<(u32, Vec<Ply>)> {
        let (good, bad) = self.forecasts_for(side);
        let mut prover = Prover::new(self.game, side, aim, self.stop);
        let moves = prover.proves(Some(good.first()), within)?;
        prover.refutes(bad.first(), moves).then_some(())?;
        Some((moves, prover.line(good.first(), moves)?))
    }

    /// The end of a win that `side` has in only one forecast.
    fn foreseen_win(&self, side: Side) -> Option<Moment<'_>> {
        let (good, bad) = self.forecasts_for(side);
        good.win_by(side).filter(|_| bad.win_by(side).is_none())
    }

    fn forced_win(&self, side: Side) -> Evidence {
        let (moves, line) = self.prove(side, self.foreseen_win(side)?.aim(), LONGEST_PROOF)?;
        if side == self.us {
            return Some((Why::MissesWin { moves }, line));
        }
        // The animal is named only if it gets there against every defence.
        let theirs = line.last()?.piece.animal;
        Some(match self.prove(side, Aim::DenWith(theirs), moves) {
            Some((moves, line)) => (Why::OpensDen { theirs, moves }, line),
            None => (Why::AllowsWin { moves }, line),
        })
    }

    /// A win that `side` has after only one of the moves, however long it takes.
    fn solved_win(&self, side: Side) -> Evidence {
        let (good, bad) = self.forecasts_for(side);
        let (moves, line) = good.solved_win_by(side)?;
        let why = if side == self.us { Why::MissesWin { moves } } else { Why::AllowsWin { moves } };
        (bad.verdict.is_some() && bad.solved_win_by(side).is_none()).then_some((why, line))
    }

    fn expected_win(&self, side: Side) -> Evidence {
        let why = if side == self.us { Why::MayMissWin } else { Why::MayLose };
        Some((why, self.foreseen_win(side)?.line.to_vec()))
    }

    fn draw(&self) -> Evidence {
        let (played, better) = (self.played.first(), self.better.first());
        let draws = |ply: Ply| self.game.draw_made_by(ply.into()).is_some();
        if draws(better) {
            return (!draws(played)).then(|| (Why::MissesDraw, vec![better]));
        }
        (self.played.is_drawn() && self.game.draw_allowed_by(better.into()).is_none())
            .then(|| (Why::AllowsDraw, self.played.plies.clone()))
    }

    /// The captures that `side` makes in only one forecast, and that are not made up for.
    fn foreseen_captures(
        &self,
        side: Side,
        balance: Balance,
    ) -> impl Iterator<Item = (Moment<'_>, Piece)> {
        let (good, bad) = self.forecasts_for(side);
        let least = if balance == Balance::Tipped { 0 } else { i32::MIN };
        let matters = good.gain_of(side) > bad.gain_of(side).max(least);
        good.captures_by(side).filter(move |&(_, victim)| matters && !bad.loses(victim))
    }

    /// A capture that is allowed or missed at once.
    fn capture(&self, side: Side, balance: Balance) -> Evidence {
        let (capture, _) = self.foreseen_captures(side, balance).next()?;
        self.capture_at_once(capture.line)
    }

    /// Names the capture that ends a line, if it is its side's first move.
    fn capture_at_once(&self, line: &[Ply]) -> Evidence {
        let why = match *line {
            [Ply { piece, captured: Some(victim), .. }] => {
                Why::MissesCapture { ours: piece.animal, theirs: victim.animal }
            }
            [first, reply @ Ply { captured: Some(victim), .. }] => {
                let (ours, theirs) = (victim.animal, reply.piece.animal);
                let threats = self.game.position().after_passing().legal_moves(self.game.options());
                if exposes(self.game, self.better.first(), victim) {
                    return None;
                } else if victim == first.piece && first.to.is_in(traps(self.them)) {
                    Why::WalksIntoTrap { ours, theirs }
                } else if victim == first.piece {
                    Why::HangsPiece { ours, theirs }
                } else if threats.contains(&reply.into()) {
                    Why::IgnoresThreat { ours, theirs }
                } else {
                    Why::ExposesPiece { ours, theirs }
                }
            }
            _ => return None,
        };
        Some((why, line.to_vec()))
    }

    fn catch(&self, side: Side) -> Evidence {
        self.foreseen_captures(side, Balance::Tipped).find_map(|(_, Piece { animal, .. })| {
            match self.prove(side, Aim::Catch(animal), NEAR)? {
                (1, line) => self.capture_at_once(&line),
                (moves, line) if side == self.us => {
                    Some((Why::MissesCatch { theirs: animal, moves }, line))
                }
                (moves, line) => Some((Why::LosesPiece { ours: animal, moves }, line)),
            }
        })
    }

    fn expected_capture(&self, side: Side, balance: Balance) -> Evidence {
        let (capture, victim) = self.foreseen_captures(side, balance).next()?;
        let why = if side == self.us {
            Why::MayMissCatch { theirs: victim.animal }
        } else {
            Why::MayLosePiece { ours: victim.animal }
        };
        Some((why, capture.line.to_vec()))
    }

    /// The first raid by `side`, if it makes one in only one forecast.
    fn foreseen_raid(&self, side: Side) -> Option<Moment<'_>> {
        let (good, bad) = self.forecasts_for(side);
        let is_far = |raid: &Moment| !self.stands_on(raid.ply.piece, doorstep(side.opponent()));
        good.raids_by(side).find(is_far).filter(|_| bad.raids_by(side).next().is_none())
    }

    fn raid(&self, side: Side) -> Evidence {
        let animal = self.foreseen_raid(side)?.ply.piece.animal;
        let (moves, line) =
            self.prove(side, Aim::Reach(animal, doorstep(side.opponent())), NEAR)?;
        let why = if side == self.us {
            Why::MissesRaid { ours: animal, moves }
        } else {
            Why::LetsThrough { theirs: animal, moves }
        };
        Some((why, line))
    }

    fn expected_raid(&self, side: Side) -> Evidence {
        let Moment { ply, line } = self.foreseen_raid(side)?;
        let why = if side == self.us {
            Why::MayMissRaid { ours: ply.piece.animal }
        } else {
            Why::MayLetThrough { theirs: ply.piece.animal }
        };
        Some((why, line.to_vec()))
    }

    fn crossing(&self, side: Side) -> Evidence {
        let ((good, bad), bank) = (self.forecasts_for(side), home(side.opponent()));
        let is_gained = |&piece: &Piece| {
            !self.stands_on(piece, bank) && bad.crossers(side).all(|other| other != piece)
        };
        good.crossers(side).filter(is_gained).find_map(|Piece { animal, .. }| {
            let (moves, line) = self.prove(side, Aim::Reach(animal, bank), NEAR)?;
            let why = if side == self.us {
                Why::MissesCrossing { ours: animal, moves }
            } else {
                Why::LetsAcross { theirs: animal, moves }
            };
            Some((why, line))
        })
    }

    fn stands_on(&self, piece: Piece, squares: Bitboard) -> bool {
        self.game.position().find(piece).is_some_and(|square| square.is_in(squares))
    }

    fn trade(&self) -> Evidence {
        let line @ &[first, reply] = self.played.plies.get(..2)? else { return None };
        let (ours, theirs, options) =
            (first.piece.animal, first.captured?.animal, self.game.options());
        (reply.captured == Some(first.piece)
            && options.worth(ours) >= options.worth(theirs)
            && !exposes(self.game, self.better.first(), first.piece))
        .then(|| (Why::Trades { ours, theirs }, line.to_vec()))
    }

    /// The reply attacks an animal which then moves, and has no such attack after the better move.
    fn allowed_attack(&self) -> Evidence {
        let &[first, attack, flight] = self.played.plies.get(..3)? else { return None };
        let attacks = |game: &Game, ply: Ply| {
            ply.piece == attack.piece && safely_attacked_by(game, ply).contains(&flight.piece)
        };
        let otherwise = self.game.sequel(self.better.first().into())?;
        let (ours, theirs) = (flight.piece.animal, attack.piece.animal);
        (attacks(&self.game.sequel(first.into())?, attack)
            && !open_plies(&otherwise).any(|ply| attacks(&otherwise, ply)))
        .then(|| (Why::AllowsAttack { ours, theirs }, vec![first, attack]))
    }

    fn missed_attack(&self) -> Evidence {
        let (played, better) = (self.played.first(), self.better.first());
        let prey = *attacked_by(self.game, better).first()?;
        // An attacker that could be taken still counts, if the engine would not take it.
        let is_sound = self.better.plies.get(1)?.captured != Some(better.piece);
        let (ours, theirs) = (better.piece.animal, prey.animal);
        (is_sound && attacked_by(self.game, played).is_empty() && played.captured != Some(prey))
            .then(|| (Why::MissesAttack { ours, theirs }, vec![better]))
    }

    fn retreat(&self) -> Evidence {
        let (played, better) = (self.played.first(), self.better.first());
        let is_needless = better.advances() || better.piece != played.piece;
        let steps = |square: Square| square.steps_to_den(self.them);
        (played.from.is_in(home(self.them)) && steps(played.to) > steps(played.from) && is_needless)
            .then(|| (Why::Retreats { ours: played.piece.animal }, vec![played]))
    }
}
