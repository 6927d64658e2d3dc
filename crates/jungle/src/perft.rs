//! Counts move sequences, to check and time the move generator.

use crate::{Options, Position};

/// A position has at most 32 moves, so up to this depth the count fits in 64 bits.
const MAX_DEPTH: u32 = 12;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the depth can be at most {MAX_DEPTH}")]
pub struct TooDeep;

/// The number of move sequences of exactly `depth` plies. A won game has no moves, and the draw
/// rules are ignored.
///
/// ```
/// use menagerie_jungle::{Options, Position, perft};
///
/// assert_eq!(perft(&Position::start(), Options::default(), 3), Ok(12_240));
/// ```
pub fn perft(position: &Position, options: Options, depth: u32) -> Result<u64, TooDeep> {
    match depth {
        0 => Ok(1),
        1..=MAX_DEPTH if options.house_rules().next().is_none() => {
            Ok(count_leaves(position, options.jumps, depth))
        }
        1..=MAX_DEPTH => Ok(count_leaves(position, options, depth)),
        _ => Err(TooDeep),
    }
}

/// It is compiled apart for plain [`Jumps`](crate::Jumps), so that counting by them never asks about house rules.
fn count_leaves(position: &Position, rules: impl Into<Options> + Copy, depth: u32) -> u64 {
    if depth == 1 {
        return position.count_moves(rules.into()).into();
    }
    let mut leaves = 0;
    position.for_each_move(rules.into(), |animal, legal| {
        leaves += count_leaves(&position.after(animal, legal), rules, depth - 1);
    });
    leaves
}
