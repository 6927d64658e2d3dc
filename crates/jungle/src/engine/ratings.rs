//! How strong each level is.

use crate::Animal;

/// From the Rat to the Elephant: what `cargo lab jungle ratings` fits to `matches.jsonl`, to the
/// nearest ten.
const RATINGS: [u16; 8] = [540, 790, 1010, 1270, 1530, 1750, 1920, 2150];

/// A level's rating, which comes from matches between the levels. It is not on a human scale.
pub const fn rating_of(level: Animal) -> u16 {
    RATINGS[level as usize]
}
