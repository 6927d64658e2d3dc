//! Judges one move, and says what is wrong with it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::board::{RIVER, den, lengthwise_jumps, sideways_jumps, steps};
use crate::{Animal, Jumps, Move, Options, Piece, Ply, Position};

/// The rule that a move breaks. Of several, it is the one that best answers what the player tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "RefusalReason"))]
#[serde(rename_all = "camelCase")]
pub enum Reason {
    /// The first square is empty.
    NoPiece,
    /// The piece belongs to the side that is waiting.
    NotYourTurn,
    /// The second square is neither a step nor a jump away.
    OutOfReach,
    /// The second square holds a piece of the same side.
    OwnPiece,
    /// The second square is the mover's own den.
    OwnDen,
    /// An animal other than the rat was sent into the river, or across it without being a jumper.
    CannotSwim,
    /// The [`Jumps`] option gives this lion or tiger no lengthwise jump.
    CannotJumpLengthwise,
    /// A rat is swimming in the way.
    JumpBlocked,
    /// Nothing takes between land and water, but for two rats under a house rule.
    AcrossBank,
    /// The elephant takes the rat only in a trap.
    ElephantVersusRat,
    /// The target has a higher rank.
    Outranked,
    /// The no-chasing option asks for another move.
    Chasing,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoPiece => "there is no piece to move",
            Self::NotYourTurn => "it is the other side's turn",
            Self::OutOfReach => "a piece moves one square up, down, left or right",
            Self::OwnPiece => "a piece cannot take one of its own side",
            Self::OwnDen => "a piece cannot enter its own den",
            Self::CannotSwim => "only the rat can swim",
            Self::CannotJumpLengthwise => "this animal cannot jump the river lengthwise",
            Self::JumpBlocked => "a rat blocks the jump",
            Self::AcrossBank => "this capture cannot cross the river bank",
            Self::ElephantVersusRat => "the elephant cannot take the rat",
            Self::Outranked => "a piece cannot take one of higher rank",
            Self::Chasing => "endless chasing is not allowed",
        })
    }
}

/// Why a move was refused, with the animals that a message may want to name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[error("{reason}")]
pub struct Refusal {
    pub reason: Reason,
    /// The animal on the move's first square.
    pub animal: Option<Animal>,
    /// The animal on its second square.
    pub target: Option<Animal>,
}

impl Refusal {
    /// The refusal of a move in a position, for a reason.
    pub fn new(reason: Reason, position: &Position, refused: Move) -> Self {
        let animal_at = |square| position.piece_at(square).map(|piece| piece.animal);
        Self { reason, animal: animal_at(refused.from), target: animal_at(refused.to) }
    }
}

/// What `attempt` would do in a position that is not yet won, or the rule that it breaks.
pub(crate) fn judge(position: &Position, options: Options, attempt: Move) -> Result<Ply, Reason> {
    let Move { from, to } = attempt;
    let piece = position.piece_at(from).ok_or(Reason::NoPiece)?;
    if piece.side != position.turn() {
        return Err(Reason::NotYourTurn);
    }
    let captured = position.piece_at(to);
    let is_step = to.is_in(steps(from.bit()));
    let attacks = captured.is_some_and(|target| target.side != piece.side);
    let is_rat = |piece: Piece| piece.animal == Animal::Rat;
    let may_cross = options.rats_cross_bank && is_rat(piece) && captured.is_some_and(is_rat);

    // Someone who sends a cat at a swimming rat is trying to take it, not to swim.
    if is_step && attacks && from.is_in(RIVER) != to.is_in(RIVER) && !may_cross {
        return Err(Reason::AcrossBank);
    }
    if to.is_in(RIVER) && !piece.animal.can_swim() {
        return Err(Reason::CannotSwim);
    }
    if !is_step {
        judge_jump(position, options.jumps, piece.animal, attempt)?;
    }
    if to.is_in(den(piece.side)) {
        return Err(Reason::OwnDen);
    }
    if let Some(target) = captured {
        judge_capture(piece, target, position.is_trapped(to), options)?;
    }
    Ok(Ply { from, to, piece, captured, jump: !is_step })
}

fn judge_jump(
    position: &Position,
    jumps: Jumps,
    animal: Animal,
    Move { from, to }: Move,
) -> Result<(), Reason> {
    let sideways_over = |water| to.is_in(sideways_jumps(from.bit(), water));
    let lengthwise_over = |water| to.is_in(lengthwise_jumps(from.bit(), water));
    let crosses = |water| sideways_over(water) || lengthwise_over(water);

    if !crosses(RIVER) || animal.can_swim() {
        Err(Reason::OutOfReach)
    } else if !animal.can_jump() {
        Err(Reason::CannotSwim)
    } else if lengthwise_over(RIVER) && !jumps.allows_lengthwise(animal) {
        Err(Reason::CannotJumpLengthwise)
    } else if !crosses(RIVER & !position.animals(Animal::Rat)) {
        Err(Reason::JumpBlocked)
    } else {
        Ok(())
    }
}

fn judge_capture(
    attacker: Piece,
    target: Piece,
    target_is_trapped: bool,
    options: Options,
) -> Result<(), Reason> {
    match (attacker.animal, target.animal) {
        _ if attacker.side == target.side => Err(Reason::OwnPiece),
        _ if target_is_trapped => Ok(()),
        (Animal::Rat, Animal::Elephant) => Ok(()),
        (Animal::Elephant, Animal::Rat) if !options.elephant_takes_rat => {
            Err(Reason::ElephantVersusRat)
        }
        (attacker, target) if options.rank(attacker) < options.rank(target) => {
            Err(Reason::Outranked)
        }
        _ => Ok(()),
    }
}
