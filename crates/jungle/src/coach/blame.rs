//! What is wrong with a move: the plainest thing that follows it and does not follow a better one.

use super::forecast::{Forecast, Moment};
use super::{Coach, Explanation, Why};
use crate::board::{home, traps};
use crate::{Animal, Game, Move, Ply, Side};

/// A win this short is told before any animal that is lost or missed on the way.
const SHORT_WIN: u32 = 4;

type Evidence<'a> = Option<(Why, &'a [Ply])>;

/// How much an animal that is lost or missed must matter.
#[derive(Clone, Copy, PartialEq)]
enum Balance {
    /// The line in which it is taken is a net loss for its side.
    Tipped,
    /// That line is only worse for its side than the other.
    Worse,
}

struct Comparison<'a> {
    game: &'a Game,
    played: Forecast,
    better: Forecast,
}

impl Coach<'_> {
    /// Why `played` is worse than `better`, in the game's position now.
    pub fn blame(&mut self, game: &Game, played: Move, better: Move) -> Option<Explanation> {
        let (played, better) = (self.forecast(game, played)?, self.forecast(game, better)?);
        let both = Comparison { game, played, better };
        let (why, line) = (both.win(SHORT_WIN))
            .or_else(|| both.draw())
            .or_else(|| both.material(1, Balance::Tipped))
            .or_else(|| both.win(u32::MAX))
            .or_else(|| both.material(u32::MAX, Balance::Tipped))
            .or_else(|| both.raid())
            .or_else(|| both.trade())
            .or_else(|| both.material(u32::MAX, Balance::Worse))
            .or_else(|| both.lost_time())
            .or_else(|| both.missed_attack())
            .or_else(|| both.retreat())
            .or_else(|| both.crossing())
            .unwrap_or((Why::LongTerm, &both.better.plies[..1]));
        Some(Explanation::new(game, why, line))
    }
}

impl Comparison<'_> {
    /// A win within so many moves that is allowed or missed: of the two, the sooner.
    fn win(&self, within: u32) -> Evidence<'_> {
        let (us, them) = (self.played.mover, self.played.mover.opponent());
        let allowed = self.played.win_by(them).filter(|_| self.better.win_by(them).is_none());
        let allowed = allowed.map(|(end, by_den)| {
            let (theirs, moves) = (end.ply.piece.animal, end.moves());
            (if by_den { Why::OpensDen { theirs, moves } } else { Why::AllowsWin { moves } }, end)
        });
        let missed = self.better.win_by(us).filter(|_| self.played.win_by(us).is_none());
        let missed = missed.map(|(end, _)| (Why::MissesWin { moves: end.moves() }, end));
        let (why, end) = missed.into_iter().chain(allowed).min_by_key(|(_, end)| end.moves())?;
        (end.moves() <= within).then_some((why, end.line))
    }

    fn draw(&self) -> Evidence<'_> {
        match (self.played.is_drawn(), self.better.is_drawn()) {
            (true, false) => Some((Why::AllowsDraw, &self.played.plies)),
            (false, true) => Some((Why::MissesDraw, &self.better.plies)),
            _ => None,
        }
    }

    /// An animal that is lost or missed within so many moves, and not made up for.
    fn material(&self, within: u32, balance: Balance) -> Evidence<'_> {
        let Self { played, better, .. } = self;
        if played.gain() >= better.gain() {
            return None;
        }
        let counts = |net: i32| net > 0 || balance == Balance::Worse;
        let lost = (played.captures_by(played.mover.opponent()))
            .find(|&(_, victim)| counts(-played.gain()) && !better.loses(victim))
            .map(|(capture, victim)| (self.how_lost(capture, victim.animal), capture));
        let missed = (better.captures_by(better.mover))
            .find(|&(_, victim)| counts(better.gain()) && !played.loses(victim))
            .map(|(capture, victim)| {
                let (ours, theirs) = (capture.ply.piece.animal, victim.animal);
                (Why::MissesCapture { ours, theirs, moves: capture.moves() }, capture)
            });
        let (why, capture) = lost.into_iter().chain(missed).min_by_key(|(_, at)| at.moves())?;
        (capture.moves() <= within).then_some((why, capture.line))
    }

    fn how_lost(&self, capture: Moment, ours: Animal) -> Why {
        let (first, theirs) = (self.played.plies[0], capture.ply.piece.animal);
        let is_at_once = capture.moves() == 1;
        if is_at_once && first.to == capture.ply.to {
            let is_trapped = first.to.is_in(traps(capture.ply.piece.side));
            if is_trapped {
                Why::WalksIntoTrap { ours, theirs }
            } else {
                Why::HangsPiece { ours, theirs }
            }
        } else if is_at_once && self.was_threatened(capture.ply) {
            Why::IgnoresThreat { ours, theirs }
        } else {
            Why::LosesPiece { ours, theirs, moves: capture.moves() }
        }
    }

    fn was_threatened(&self, capture: Ply) -> bool {
        let passed = self.game.position().after_passing();
        passed.legal_moves(self.game.options()).contains(&capture.into())
    }

    fn raid(&self) -> Evidence<'_> {
        let (us, them) = (self.played.mover, self.played.mover.opponent());
        let allowed = (self.played.raids_by(them).next())
            .filter(|_| self.better.raids_by(them).next().is_none())
            .map(|raid| (Why::LetsThrough { theirs: raid.ply.piece.animal }, raid.line));
        let missed = (self.better.raids_by(us).next())
            .filter(|_| self.played.raids_by(us).next().is_none())
            .map(|raid| (Why::MissesRaid { ours: raid.ply.piece.animal }, raid.line));
        allowed.into_iter().chain(missed).min_by_key(|(_, line)| line.len())
    }

    fn trade(&self) -> Evidence<'_> {
        let Self { played, better, .. } = self;
        let (loss, ours) =
            played.captures_by(played.mover.opponent()).find(|&(_, lost)| !better.loses(lost))?;
        let (gain, theirs) = played.captures_by(played.mover).next()?;
        let line = if loss.line.len() > gain.line.len() { loss.line } else { gain.line };
        let (ours, theirs, options) = (ours.animal, theirs.animal, self.game.options());
        (options.worth(ours) >= options.worth(theirs))
            .then_some((Why::Trades { ours, theirs }, line))
    }

    fn lost_time(&self) -> Evidence<'_> {
        let line @ &[first, attack, flight] = self.played.plies.get(..3)? else { return None };
        let after = self.game.sequel(first.into())?.sequel(attack.into())?;
        let capture = Move { from: attack.to, to: flight.from };
        let threats = after.position().after_passing().legal_moves(self.game.options());
        let (ours, theirs) = (flight.piece.animal, attack.piece.animal);
        (threats.contains(&capture) && flight.captured.is_none())
            .then_some((Why::LosesTime { ours, theirs }, line))
    }

    fn missed_attack(&self) -> Evidence<'_> {
        let (ours, theirs) = self.better.attack(self.game)?;
        (self.played.attack(self.game).is_none())
            .then_some((Why::MissesAttack { ours, theirs }, &self.better.plies[..1]))
    }

    fn retreat(&self) -> Evidence<'_> {
        let (Ply { from, to, piece, .. }, them) =
            (self.played.plies[0], self.played.mover.opponent());
        let is_retreat = from.is_in(home(them)) && to.steps_to_den(them) > from.steps_to_den(them);
        let other = self.better.plies[0];
        let is_needless =
            other.to.steps_to_den(them) < other.from.steps_to_den(them) || other.piece != piece;
        (is_retreat && is_needless)
            .then_some((Why::Retreats { ours: piece.animal }, &self.played.plies[..1]))
    }

    fn crossing(&self) -> Evidence<'_> {
        let (us, them) = (self.played.mover, self.played.mover.opponent());
        let allowed = crossing_only_in(&self.played, &self.better, them)
            .map(|crossing| (Why::LetsAcross { theirs: crossing.ply.piece.animal }, crossing.line));
        let missed = crossing_only_in(&self.better, &self.played, us).map(|crossing| {
            (Why::MissesCrossing { ours: crossing.ply.piece.animal }, crossing.line)
        });
        allowed.into_iter().chain(missed).min_by_key(|(_, line)| line.len())
    }
}

/// The first crossing by an animal of `side` that crosses in one forecast and not in the other.
fn crossing_only_in<'a>(one: &'a Forecast, other: &Forecast, side: Side) -> Option<Moment<'a>> {
    let also_crosses = |piece| other.crossings_by(side).any(|crossing| crossing.ply.piece == piece);
    one.crossings_by(side).find(|crossing| !also_crosses(crossing.ply.piece))
}
