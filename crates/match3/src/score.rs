//! Points, levels and the milestone.

/// Scores stop here, at 2⁵³ − 1, the largest safe integer in JavaScript.
pub const MAX_SCORE: u64 = (1 << 53) - 1;

/// Level L starts at this many points times L × (L − 1).
const LEVEL_SCALE: u64 = 50;
pub(crate) const BASE_POINTS_PER_TILE: u64 = 10;
pub(crate) const POINTS_PER_TILE_PER_LEVEL: u64 = 5;

/// An Arcade level. It follows from the score alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ArcadeLevel(u32);

impl ArcadeLevel {
    pub(crate) const FIRST: Self = Self(1);

    /// The level that a score of at most [`MAX_SCORE`] has reached, which is below 14 million.
    pub(crate) fn at(score: u64) -> Self {
        // The largest L with L × (L − 1) ≤ n is ⌈√(4n + 1) ÷ 2⌉, for a root rounded down.
        let root = (4 * (score / LEVEL_SCALE) + 1).isqrt();
        Self(root.div_ceil(2) as u32)
    }

    /// Its number, from 1.
    pub fn number(self) -> u32 {
        self.0
    }

    pub fn starts_at(self) -> u64 {
        let number = u64::from(self.0);
        (LEVEL_SCALE * number * (number - 1)).min(MAX_SCORE)
    }

    /// The score at which the next level starts, or [`MAX_SCORE`] on the last.
    pub fn next_at(self) -> u64 {
        Self(self.0 + 1).starts_at()
    }

    pub fn points_per_tile(self) -> u64 {
        BASE_POINTS_PER_TILE + POINTS_PER_TILE_PER_LEVEL * u64::from(self.0 - 1)
    }
}

/// The score after a fixed number of moves, by which games that cannot be lost are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestone {
    pub at_move: u32,
    /// This game's score then, once it has got that far.
    pub score: Option<u64>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_level_starts_exactly_on_its_threshold() {
        let last = ArcadeLevel::at(MAX_SCORE);
        for level in (2..2000).chain(last.0 - 2000..=last.0).map(ArcadeLevel) {
            assert_eq!(ArcadeLevel::at(level.starts_at()), level);
            assert_eq!(ArcadeLevel::at(level.starts_at() - 1), ArcadeLevel(level.0 - 1));
        }
        assert_eq!(last.next_at(), MAX_SCORE);
    }
}
