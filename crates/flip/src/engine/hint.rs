//! A suggested turn, and a reason for it that can be checked on the board.

use serde::{Deserialize, Serialize};

use crate::pieces::{PieceId, ids};
use crate::square::squares;
use crate::{Animal, Position, Square, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub turn: Turn,
    pub reason: Reason,
}

/// The first of these that is true of a turn. `animal` is always the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "FlipReason"))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reason {
    /// It forces a win, whatever the opponent plays and whatever is turned up.
    Wins,
    /// `animal` takes `prey` and stays on the board.
    Takes { animal: Animal, prey: Animal },
    /// `animal` and the enemy of its rank both leave.
    Trades { animal: Animal },
    /// `hunter` could take `animal`, which moves to where nothing that hunts it is near.
    Escapes { animal: Animal, hunter: Animal },
    /// `animal` moves next to `prey`, and nothing that hunts it is near.
    Threatens { animal: Animal, prey: Animal },
    /// Whatever this flip turns up, the opponent has nothing to take or trade in reply.
    SafeFlip,
    /// Any other flip: for some tile, the opponent has something to take or trade.
    Flip,
    /// Any other move: the search likes it, and there is nothing simple to name.
    Unnamed,
}

impl Hint {
    pub(super) fn new(position: &Position, turn: Turn, wins: bool) -> Self {
        let reason = match (wins, turn.is_flip()) {
            (true, _) => Reason::Wins,
            (false, true) => reason_to_flip(position, turn.from),
            (false, false) => reason_to_move(position, turn),
        };
        Self { turn, reason }
    }
}

fn reason_to_flip(position: &Position, square: Square) -> Reason {
    let mut results = ids(position.hidden).map(|id| position.after_flip(square, id));
    let is_safe = |next: Position| squares(next.own()).all(|from| next.captures_from(from) == 0);
    if results.all(is_safe) { Reason::SafeFlip } else { Reason::Flip }
}

fn reason_to_move(position: &Position, turn: Turn) -> Reason {
    let id = position.at(turn.from);
    let animal = id.animal();
    if position.is_capture(turn) {
        let prey = position.at(turn.to).animal();
        return if prey == animal {
            Reason::Trades { animal }
        } else {
            Reason::Takes { animal, prey }
        };
    }
    let next = position.after_move(turn);
    let hunts = |enemy: PieceId| enemy.prey() & id.bit() != 0;
    if strongest_beside(&next, turn.to, hunts).is_some() {
        Reason::Unnamed
    } else if let Some(hunter) = strongest_beside(position, turn.from, hunts) {
        Reason::Escapes { animal, hunter }
    } else {
        let prey = strongest_beside(&next, turn.to, |enemy| id.prey() & enemy.bit() != 0);
        prey.map_or(Reason::Unnamed, |prey| Reason::Threatens { animal, prey })
    }
}

fn strongest_beside(
    position: &Position,
    square: Square,
    counts: impl Fn(PieceId) -> bool,
) -> Option<Animal> {
    let near = squares(square.neighbours() & position.face_up()).map(|other| position.at(other));
    near.filter(|&id| counts(id)).map(PieceId::animal).max()
}

#[cfg(test)]
mod tests {
    use super::Reason::*;
    use super::*;
    use crate::Animal::*;

    #[test]
    fn a_reason_is_what_the_board_shows() {
        for (position, turn, reason) in [
            ("Re2/4/4/3c r -", "a4b4", Takes { animal: Rat, prey: Elephant }),
            ("Tt2/4/4/C2d r -", "a4b4", Trades { animal: Tiger }),
            ("Wl2/4/4/4 r -", "a4a3", Escapes { animal: Wolf, hunter: Lion }),
            // Out of one danger and into another.
            ("Wl2/4/t3/4 r -", "a4a3", Unnamed),
            ("W3/4/c3/4 r -", "a4a3", Threatens { animal: Wolf, prey: Cat }),
            ("W3/1l2/c3/4 r -", "a4a3", Unnamed),
            ("E3/4/r3/4 r -", "a4a3", Unnamed),
            ("XL2/4/4/3X r T1c1", "a4", SafeFlip),
            ("XL2/4/4/3X r T1e1", "a4", Flip),
            ("XL2/4/4/3X r T1l1", "a4", Flip),
            // The flip itself is harmless, but it leaves the wolf to the lion.
            ("X3/4/4/Wl2 r C1", "a4", Flip),
        ] {
            let hint = Hint::new(
                &format!("{position} 0 20").parse().unwrap(),
                turn.parse().unwrap(),
                false,
            );
            assert_eq!(hint.reason, reason, "{position}");
        }
    }
}
