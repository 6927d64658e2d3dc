//! The evaluation: a small network, which `menagerie-lab flip fit` trains.
//!
//! Each living animal adds up the rows of weights of its [`Inputs`], and keeps what is positive.
//! These are totalled for the mover and for the other side. One hidden layer turns the two totals
//! into the expected result.

use std::array;
use std::sync::{Arc, LazyLock};

pub use super::inputs::{INPUTS, Inputs};
use crate::Position;

pub const WIDTH: usize = 16;
pub type Row = [f32; WIDTH];

/// The hidden layer is this many rows wide.
pub const BLOCKS: usize = 2;
/// After the inputs' rows come the hidden layer's: [`BLOCKS`] for each number in the two totals.
pub const HIDDEN: usize = INPUTS;
pub const BIASES: usize = HIDDEN + 2 * WIDTH * BLOCKS;
pub const OUTPUTS: usize = BIASES + BLOCKS;
pub const ROWS: usize = OUTPUTS + BLOCKS;

/// A weight is stored as a signed byte, in which this stands for 1.
const ONE: f32 = 96.0;
pub const MAX_WEIGHT: f32 = i8::MAX as f32 / ONE;

#[derive(Clone)]
#[repr(align(64))]
pub struct Network {
    pub rows: [Row; ROWS],
}

/// What each layer makes of a position.
pub struct Layers {
    /// Of the mover's animals, and of the other side's.
    pub totals: [Row; 2],
    pub hidden: [Row; BLOCKS],
    /// The mover's chance of a win less that of a loss.
    pub expectation: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a network is {ROWS} rows of {WIDTH} bytes")]
pub struct NetworkError;

impl Network {
    pub fn built_in() -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let network = Network::from_bytes(include_bytes!("network.bin"));
            Arc::new(network.expect("the built-in network is valid"))
        });
        Arc::clone(&BUILT_IN)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        if bytes.len() != ROWS * WIDTH {
            return Err(NetworkError);
        }
        let mut rows = [[0.0; WIDTH]; ROWS];
        for (weight, byte) in rows.as_flattened_mut().iter_mut().zip(bytes) {
            *weight = f32::from(byte.cast_signed()) / ONE;
        }
        Ok(Self { rows })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let byte = |weight: &f32| ((weight * ONE).round() as i8).cast_unsigned();
        self.rows.as_flattened().iter().map(byte).collect()
    }

    /// Uses only arithmetic that every platform rounds alike.
    pub fn layers(&self, position: &Position) -> Layers {
        let mut totals = [[0.0; WIDTH]; 2];
        Inputs::new(position).fold(
            [0.0; WIDTH],
            |sum, input| add(sum, &self.rows[input], 1.0),
            |owner, sum| add(&mut totals[owner], &positive(sum), 1.0),
        );
        let mut hidden: [Row; BLOCKS] = array::from_fn(|block| self.rows[BIASES + block]);
        let (weights, _) = self.rows[HIDDEN..BIASES].as_chunks::<BLOCKS>();
        for (rows, &total) in weights.iter().zip(totals.as_flattened()) {
            hidden.iter_mut().zip(rows).for_each(|(sum, row)| add(sum, row, total));
        }
        let mut terms = [0.0; WIDTH];
        for (sum, weights) in hidden.iter_mut().zip(&self.rows[OUTPUTS..]) {
            *sum = positive(*sum);
            add(&mut terms, &array::from_fn(|at| sum[at] * weights[at]), 1.0);
        }
        let output: f32 = terms.iter().sum();
        Layers { totals, hidden, expectation: output / (1.0 + output * output).sqrt() }
    }
}

/// Adds a multiple of a row to a sum.
#[inline(always)]
pub fn add(sum: &mut Row, row: &Row, times: f32) {
    *sum = array::from_fn(|at| sum[at] + row[at] * times);
}

#[inline(always)]
fn positive(row: Row) -> Row {
    array::from_fn(|at| if row[at] > 0.0 { row[at] } else { 0.0 })
}
