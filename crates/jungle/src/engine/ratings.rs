//! How strong each level is.

use crate::Animal;

/// From the Rat to the Elephant.
const RATINGS: [u16; 8] = [500, 775, 985, 1275, 1550, 1760, 1920, 2160];

/// A level's rating, which comes from matches between the levels. It is not on a human scale.
pub const fn rating_of(level: Animal) -> u16 {
    RATINGS[level as usize]
}
