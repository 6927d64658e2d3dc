//! One move with a known refill, for checking the rules against recorded cases.

use crate::board::Board;
use crate::cascade::Cascade;
use crate::cell::Swap;
use crate::event::Unrecorded;
use crate::game::PlayError;
use crate::mode::{BoardError, Mode};
use crate::random::Generator;
use crate::score::ArcadeLevel;
use crate::swaps::LegalSwaps;
use crate::tile::{Colour, Tile};

/// The outcome of [`step`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stepped {
    /// The settled board, before any reshuffle.
    pub board: Board,
    pub tiles: u32,
    /// How many steps the move took.
    pub chain: u32,
}

/// Why [`step`] has no outcome.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StepError {
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Refused(#[from] PlayError),
    #[error("colour {} of the refill does not exist in this mode", .0.number())]
    RefillColour(Colour),
    #[error("the refill runs out before the board settles")]
    RefillTooShort,
}

/// Plays one swap on a settled board, taking new tiles from the front of `refill`.
pub fn step(
    mode: Mode,
    board: &Board,
    swap: Swap,
    refill: &[Colour],
) -> Result<Stepped, StepError> {
    let rules = mode.rules();
    rules.check(board)?;
    if let Some(&stranger) = refill.iter().find(|&&colour| !rules.allows(Tile::Colour(colour))) {
        return Err(StepError::RefillColour(stranger));
    }
    LegalSwaps::on(board).check(board, swap)?;

    // A cascade cannot be interrupted, so random tiles bring it to rest if the list runs out.
    let mut spare = Generator::new(0);
    let mut drawn = 0;
    let mut board = board.clone();
    let cascade = Cascade {
        rules,
        board: &mut board,
        points_per_tile: ArcadeLevel::FIRST.points_per_tile(),
        refill: || {
            drawn += 1;
            refill.get(drawn - 1).copied().unwrap_or_else(|| spare.colour(rules.colours))
        },
        recorder: &mut Unrecorded,
    };
    let tally = cascade.play(swap);
    if drawn > refill.len() {
        return Err(StepError::RefillTooShort);
    }
    Ok(Stepped { board, tiles: tally.tiles, chain: tally.chain })
}
