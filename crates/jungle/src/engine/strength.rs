//! What a rating means for the Parrot's play: how far it looks, and how often it lapses.

use super::ratings::rating_of;
use super::score::Score;
use crate::Animal;
use crate::rating::LOWEST;

/// The shares are percentages of its moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Strength {
    pub nodes: u64,
    /// The most by which it overrates a move that it has thought about.
    pub noise: Score,
    /// The share on which it forgets that rivers can be jumped and that a rat takes an elephant.
    pub forgetful: u32,
    /// The share that it makes without thinking of any reply.
    pub hasty: u32,
    /// The share of those in which it walks up to an animal that it cannot beat.
    pub rash: u32,
}

/// Each row stands at the rating that `cargo lab jungle parrot strength` measures for it. The last
/// three search as their levels do.
const ROWS: [(u16, Strength); 8] = [
    (LOWEST, Strength { nodes: 100, noise: 120, forgetful: 100, hasty: 100, rash: 50 }),
    (680, Strength { nodes: 100, noise: 120, forgetful: 100, hasty: 100, rash: 0 }),
    (930, Strength { nodes: 100, noise: 120, forgetful: 90, hasty: 55, rash: 0 }),
    (1170, Strength { nodes: 200, noise: 100, forgetful: 70, hasty: 22, rash: 0 }),
    (1390, Strength { nodes: 600, noise: 80, forgetful: 40, hasty: 6, rash: 0 }),
    (rating_of(Animal::Tiger), Strength::careful(5_000, 50)),
    (rating_of(Animal::Lion), Strength::careful(60_000, 20)),
    (rating_of(Animal::Elephant), Strength::careful(1_500_000, 0)),
];

/// The rating at which the Parrot plays someone of this rating. It goes no higher than the Elephant.
pub fn parrot_rating_for(player: u16) -> u16 {
    player.clamp(LOWEST, rating_of(Animal::Elephant))
}

impl Strength {
    const fn careful(nodes: u64, noise: Score) -> Self {
        Self { nodes, noise, forgetful: 0, hasty: 0, rash: 0 }
    }

    /// Lies between the two nearest rows.
    pub fn at(rating: u16) -> Self {
        let rating = parrot_rating_for(rating);
        let above = ROWS.partition_point(|&(row, _)| row < rating).max(1);
        let [(floor, low), (ceiling, high)] = [ROWS[above - 1], ROWS[above]];
        let part = f64::from(rating - floor) / f64::from(ceiling - floor);
        let mix = |low: f64, high: f64| low + part * (high - low);
        let share = |low: u32, high: u32| mix(low.into(), high.into()).round() as u32;
        Self {
            // Strength grows with the logarithm of the nodes.
            nodes: mix((low.nodes as f64).ln(), (high.nodes as f64).ln()).exp().round() as u64,
            noise: mix(low.noise.into(), high.noise.into()).round() as Score,
            forgetful: share(low.forgetful, high.forgetful),
            hasty: share(low.hasty, high.hasty),
            rash: share(low.rash, high.rash),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_higher_rating_is_never_weaker_in_any_way() {
        for rating in 0..3000 {
            let [low, high] = [rating, rating + 1].map(Strength::at);
            assert!(
                low.nodes <= high.nodes && high.nodes <= low.nodes + low.nodes / 20,
                "{rating}"
            );
            assert!(low.noise >= high.noise && low.forgetful >= high.forgetful, "{rating}");
            assert!(low.hasty >= high.hasty && low.rash >= high.rash, "{rating}");
        }
        assert!(ROWS.iter().all(|&(rating, row)| Strength::at(rating) == row));
    }
}
