//! What each of the coach's reasons claims, checked by brute force.

use menagerie_jungle::coach::{Explanation, Why};
use menagerie_jungle::{Animal, Game, Move, Piece, Ply, Side, Terrain};

use crate::brute_force::{Goal, achieves, forces, is_on_bank_of, steps_to_den};
use crate::model::place;

/// Panics unless a reason is true of a `good` move, and of the `bad` one that it is set against.
#[track_caller]
pub fn check(game: &Game, told: &Explanation, bad: Option<Move>, good: Move) {
    let mut end = game.clone();
    let line: Vec<Ply> = told.line.iter().map(|&ply| end.play(ply.into()).unwrap()).collect();
    assert_eq!(line, told.line);
    let case = Case { game, end, line, bad, good };
    assert!(case.holds(told.why), "{game}\n{bad:?} against {good}: {told:?}");
}

struct Case<'a> {
    game: &'a Game,
    /// The game after `line`.
    end: Game,
    line: Vec<Ply>,
    bad: Option<Move>,
    good: Move,
}

impl Case<'_> {
    fn holds(&self, why: Why) -> bool {
        let Self { game, good, .. } = *self;
        let (first, last) = (self.line[0], self.line[self.line.len() - 1]);
        let (us, them) = (first.piece.side, first.piece.side.opponent());
        let our = |animal| Piece { side: us, animal };
        let their = |animal| Piece { side: them, animal };
        let shows_bad = self.bad == Some(first.into());
        let shows_good = good == first.into();
        let (is_missed, is_merit) =
            (shows_good && self.bad.is_some(), shows_good && self.bad.is_none());
        let after_good = after(game, good);
        let after_bad = after(game, self.bad.unwrap_or(good));
        let winner = self.end.outcome().map(|outcome| outcome.winner);
        let is_taken_in_reply = |ours, theirs| {
            shows_bad
                && self.line.len() == 2
                && (last.piece, last.captured) == (their(theirs), Some(our(ours)))
                && !is_exposed(&after_good, our(ours))
        };
        let takes =
            |ours, theirs| (first.piece, first.captured) == (our(ours), Some(their(theirs)));
        let was_threatened = |ours, theirs| can_take(&passed(game), their(theirs), our(ours));
        let starts_far = |piece: Piece| {
            steps_to_den(game.position().find(piece).unwrap(), piece.side.opponent()) > 2
        };
        let starts_at_home = |piece: Piece| {
            !is_on_bank_of(game.position().find(piece).unwrap(), piece.side.opponent())
        };
        let ends_near =
            |piece: Piece| last.piece == piece && steps_to_den(last.to, piece.side.opponent()) <= 2;
        let gained = steps_to_den(first.from, them) - steps_to_den(first.to, them);

        match why {
            Why::HangsPiece { ours, theirs } => {
                first.piece == our(ours) && is_taken_in_reply(ours, theirs)
            }
            Why::WalksIntoTrap { ours, theirs } => {
                (first.piece, first.to.terrain()) == (our(ours), Some(Terrain::Trap(them)))
                    && is_taken_in_reply(ours, theirs)
            }
            Why::IgnoresThreat { ours, theirs } => {
                was_threatened(ours, theirs) && is_taken_in_reply(ours, theirs)
            }
            Why::ExposesPiece { ours, theirs } => {
                !was_threatened(ours, theirs) && is_taken_in_reply(ours, theirs)
            }
            Why::Trades { ours, theirs } => {
                takes(ours, theirs) && is_taken_in_reply(ours, last.piece.animal)
            }
            Why::LosesPiece { ours, moves } => {
                shows_bad && self.is_forced(them, Goal::Catch(our(ours)), moves)
            }
            Why::OpensDen { theirs, moves } => {
                shows_bad && self.is_forced(them, Goal::Enter(their(theirs)), moves)
            }
            Why::AllowsWin { moves } => shows_bad && self.is_forced(them, Goal::Win, moves),
            Why::AllowsDraw => {
                let mut replies = after_good.legal_moves().into_iter();
                shows_bad
                    && self.line.len() <= 2
                    && is_drawn(&self.end)
                    && !is_drawn(&after_good)
                    && !replies.any(|reply| is_drawn(&after(&after_good, reply.into())))
            }
            Why::LetsThrough { theirs, moves } => {
                shows_bad
                    && starts_far(their(theirs))
                    && self.is_forced(them, Goal::Raid(their(theirs)), moves)
            }
            Why::LetsAcross { theirs, moves } => {
                shows_bad
                    && starts_at_home(their(theirs))
                    && self.is_forced(them, Goal::Cross(their(theirs)), moves)
            }
            Why::AllowsAttack { ours, theirs } => {
                let is_made = |game: &Game| attacks_safely(game, their(theirs), our(ours));
                let mut replies = after_good.legal_moves().into_iter();
                shows_bad
                    && is_made(&self.end)
                    && !replies.any(|reply| is_made(&after(&after_good, reply.into())))
            }
            Why::Retreats { ours } => {
                shows_bad && first.piece == our(ours) && !starts_at_home(our(ours)) && gained < 0
            }
            Why::MayLose => shows_bad && winner == Some(Some(them)),
            Why::MayLosePiece { ours } => shows_bad && last.captured == Some(our(ours)),
            Why::MayLetThrough { theirs } => {
                shows_bad && starts_far(their(theirs)) && ends_near(their(theirs))
            }

            Why::MissesWin { moves } => is_missed && self.is_forced(us, Goal::Win, moves),
            Why::MissesCapture { ours, theirs } => {
                is_missed
                    && takes(ours, theirs)
                    && after_bad.position().find(their(theirs)).is_some()
            }
            Why::MissesCatch { theirs, moves } => {
                is_missed && self.is_forced(us, Goal::Catch(their(theirs)), moves)
            }
            Why::MissesDraw => is_missed && is_drawn(&after_good) && !is_drawn(&after_bad),
            Why::MissesRaid { ours, moves } => {
                is_missed
                    && starts_far(our(ours))
                    && self.is_forced(us, Goal::Raid(our(ours)), moves)
            }
            Why::MissesAttack { ours, theirs } => {
                let mover = after_bad.history().last().unwrap().piece;
                is_missed
                    && attacks(&after_good, our(ours), their(theirs))
                    && !attacks(&after_bad, mover, their(theirs))
            }
            Why::MissesCrossing { ours, moves } => {
                is_missed
                    && starts_at_home(our(ours))
                    && self.is_forced(us, Goal::Cross(our(ours)), moves)
            }
            Why::MayMissWin => is_missed && winner == Some(Some(us)),
            Why::MayMissCatch { theirs } => is_missed && last.captured == Some(their(theirs)),
            Why::MayMissRaid { ours } => is_missed && starts_far(our(ours)) && ends_near(our(ours)),

            Why::Wins { moves } => is_merit && self.is_forced(us, Goal::Win, moves),
            Why::MayWin => is_merit && winner == Some(Some(us)),
            Why::Takes { ours, theirs } => is_merit && takes(ours, theirs),
            Why::Catches { theirs, moves } => {
                is_merit && self.is_forced(us, Goal::Catch(their(theirs)), moves)
            }
            Why::GuardsDen { theirs, moves } => {
                is_merit
                    && forces(&passed(game), None, them, Goal::Enter(their(theirs)), moves)
                    && !forces(game, Some(good), them, Goal::Win, moves)
            }
            Why::Saves { ours, theirs } => {
                is_merit && was_threatened(ours, theirs) && !is_exposed(&after_good, our(ours))
            }
            Why::BlocksJump { theirs } => {
                let from = game.position().find(their(theirs)).unwrap();
                let is_jump = |each: &Move| {
                    let (from, to) = (place(each.from), place(each.to));
                    (from.0 - to.0).abs() + (from.1 - to.1).abs() > 1
                };
                let had = passed(game).position().legal_moves(game.options());
                let has = after_good.position().legal_moves(game.options());
                is_merit
                    && first.piece == our(Animal::Rat)
                    && had
                        .iter()
                        .any(|each| each.from == from && is_jump(each) && !has.contains(each))
            }
            Why::Attacks { ours, theirs } => {
                is_merit && attacks_safely(&after_good, our(ours), their(theirs))
            }
            Why::Raids { ours, moves } => {
                is_merit
                    && starts_far(our(ours))
                    && self.is_forced(us, Goal::Raid(our(ours)), moves)
            }
            Why::Advances { ours } => is_merit && first.piece == our(ours) && gained > 0,
            Why::Draws => is_merit && is_drawn(&after_good),
            Why::HoldsOut { moves } => {
                is_merit
                    && (winner == Some(Some(them)) || self.only_begins(moves))
                    && forces(game, None, them, Goal::Win, moves)
            }
            Why::LongTerm => shows_good && self.line.len() == 1,
        }
    }

    /// Whether the line is the start of a win that is too long to show.
    fn only_begins(&self, moves: u32) -> bool {
        moves > 12 && self.line.len() == 12 && self.end.outcome().is_none()
    }

    /// Whether the line shows a goal that its first move forces in time, and the other move does not.
    fn is_forced(&self, side: Side, goal: Goal, moves: u32) -> bool {
        let line: Vec<Move> = self.line.iter().map(|&ply| ply.into()).collect();
        let other = if line[0] == self.good { self.bad } else { Some(self.good) };
        let is_forced_by = |first| forces(self.game, Some(first), side, goal, moves);
        line.len().div_ceil(2) as u32 <= moves
            && (achieves(self.game, &line, side, goal) || self.only_begins(moves))
            && is_forced_by(line[0])
            && !other.is_some_and(is_forced_by)
    }
}

fn after(game: &Game, played: Move) -> Game {
    let mut game = game.clone();
    game.play(played).unwrap();
    game
}

/// The same pieces with the other side to move.
fn passed(game: &Game) -> Game {
    let text = game.position().to_string();
    let (rows, turn) = text.split_once(' ').unwrap();
    let text = format!("{rows} {}", if turn == "w" { "b" } else { "w" });
    Game::from_position(text.parse().unwrap(), game.options())
}

fn is_drawn(game: &Game) -> bool {
    game.outcome().is_some_and(|outcome| outcome.winner.is_none())
}

fn can_take(game: &Game, attacker: Piece, victim: Piece) -> bool {
    let [from, to] = [attacker, victim].map(|piece| game.position().find(piece));
    game.legal_moves().iter().any(|legal| (Some(legal.from), Some(legal.to)) == (from, to))
}

fn is_exposed(game: &Game, victim: Piece) -> bool {
    game.legal_moves().iter().any(|legal| Some(legal.to) == game.position().find(victim))
}

/// Whether `attacker` has just moved to where it could take `victim`.
fn attacks(game: &Game, attacker: Piece, victim: Piece) -> bool {
    game.history().last().is_some_and(|ply| ply.piece == attacker)
        && game.outcome().is_none()
        && can_take(&passed(game), attacker, victim)
}

fn attacks_safely(game: &Game, attacker: Piece, victim: Piece) -> bool {
    attacks(game, attacker, victim) && !is_exposed(game, attacker)
}
