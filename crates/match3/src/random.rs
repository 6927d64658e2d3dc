//! The only source of chance. Changing what it draws breaks every recorded game, so the golden
//! replays pin it.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::cell::Cell;
use crate::cells::Cells;
use crate::tile::Colour;

/// Xoshiro256++, which gives the same numbers on every platform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Generator(Xoshiro256PlusPlus);

pub(crate) type GeneratorState = [u8; 32];

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Carries on from a saved state, unless it is all zeros, which no generator reaches.
    pub fn resume(state: GeneratorState) -> Option<Self> {
        (state != GeneratorState::default()).then(|| Self(Xoshiro256PlusPlus::from_seed(state)))
    }

    pub fn state(&self) -> GeneratorState {
        self.0.state()
    }

    /// A seed for another generator.
    pub fn seed(&mut self) -> u64 {
        self.0.random()
    }

    /// A number from 0 up to, but not including, a positive `bound`.
    pub fn below(&mut self, bound: u32) -> u32 {
        self.0.random_range(0..bound)
    }

    /// One of the first `colours` colours.
    pub fn colour(&mut self, colours: u8) -> Colour {
        Colour::from_index(self.below(colours.into()))
    }

    /// One of `cells`, all equally likely.
    pub fn cell(&mut self, cells: Cells) -> Option<Cell> {
        if cells.is_empty() {
            return None;
        }
        cells.iter().nth(self.below(cells.count()) as usize)
    }

    /// One of `options`, of which there is at least one.
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len() as u32) as usize]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}
