//! The evaluation: a small network of whole numbers, which `menagerie-lab jungle fit` trains.
//!
//! An *input* is one kind of piece, friend or foe, on one square. The board is seen in four
//! *views*: from each side's end, straight and in a mirror. Each view adds up its inputs' weights
//! into [`HIDDEN`] sums, and the score is a weighted total of their clipped squares. The views
//! share their weights, so mirrored or colour-swapped positions score exactly alike.

use std::array;
use std::sync::{Arc, LazyLock};

use super::score::{MAX_ESTIMATE, Score};
use crate::board::{COLUMNS, ROWS, SQUARES};
use crate::{Animal, Jumps, Options, Piece, Position, Side, Square};

/// The eight animals by rank, and then the tiger and the lion that can also jump lengthwise.
pub const KINDS: usize = 10;
/// An input's number is `(kind + KINDS if a foe) * 63 + square`, with the viewer's den on `d1`.
pub const INPUTS: usize = 2 * KINDS * SQUARES;
pub const HIDDEN: usize = 64;
/// Stands for 1.0 in the input weights and the biases.
pub const HIDDEN_ONE: i16 = 255;
/// Stands for 1.0 in the output weights.
pub const OUTPUT_ONE: i16 = 64;
/// Larger output weights would overflow.
pub const MAX_OUTPUT_WEIGHT: i16 = 127;
/// The score at which the odds of the expected result are e to 1.
const SCALE: i32 = 200;

/// The share of the point, from 0 to 1, that a side with this score can expect.
pub fn expected_result(score: i32) -> f32 {
    1.0 / (1.0 + (-(score as f32) / SCALE as f32).exp())
}

/// The inputs of each piece in four views: two from the mover's end, then two from the other.
pub fn inputs(position: &Position, jumps: Jumps) -> impl Iterator<Item = [usize; 4]> {
    let kinds = PieceKinds::new(jumps.into());
    position.pieces().map(move |(square, piece)| {
        let mut views = views(piece, square, kinds);
        views.rotate_left(2 * position.turn() as usize);
        views
    })
}

/// Each animal's kind under some rules: the network knows a piece by its rank and its jumps.
#[derive(Clone, Copy)]
pub(super) struct PieceKinds([u8; 8]);

impl PieceKinds {
    pub fn new(options: Options) -> Self {
        Self(Animal::ALL.map(|animal| {
            let long_jumper = Animal::ALL.len() as u8 - Animal::Tiger as u8;
            let jumps_far = options.jumps.allows_lengthwise(animal);
            options.counterpart(animal) as u8 + if jumps_far { long_jumper } else { 0 }
        }))
    }
}

/// A piece's input as red sees it, straight and mirrored, and then as blue does.
#[inline(always)]
fn views(piece: Piece, square: Square, kinds: PieceKinds) -> [usize; 4] {
    let kind = usize::from(kinds.0[piece.animal as usize]);
    let base = |viewer| (kind + KINDS * usize::from(piece.side != viewer)) * SQUARES;
    let (red, blue) = (base(Side::Red), base(Side::Blue) + SQUARES - 1);
    let (straight, mirrored) = (square.index(), usize::from(MIRRORED[square.index()]));
    [red + straight, red + mirrored, blue - straight, blue - mirrored]
}

const MIRRORED: [u8; SQUARES] = {
    let mut mirrored = [0; SQUARES];
    let mut square = 0;
    while square < COLUMNS * ROWS {
        mirrored[square as usize] = square / COLUMNS * COLUMNS + (COLUMNS - 1 - square % COLUMNS);
        square += 1;
    }
    mirrored
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Row([i16; HIDDEN]);

/// The hidden sums of each view. A move changes them by two or three rows of weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sums([Row; 4]);

pub struct Network {
    inputs: Vec<Row>,
    biases: Row,
    /// For the mover's views, and for the other side's.
    outputs: [Row; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a network of {INPUTS} inputs and {HIDDEN} hidden sums")]
pub struct NetworkError;

impl Network {
    pub fn built_in() -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let network = Network::from_bytes(include_bytes!("network.bin"));
            Arc::new(network.expect("the built-in network is valid"))
        });
        Arc::clone(&BUILT_IN)
    }

    /// Reads rows of [`HIDDEN`] little-endian 16-bit numbers: one for each input, the biases, the
    /// output weights of the mover's views, and those of the other side's.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        if bytes.len() != (INPUTS + 3) * HIDDEN * 2 {
            return Err(NetworkError);
        }
        let (numbers, _) = bytes.as_chunks();
        let row =
            |row: usize| Row(array::from_fn(|at| i16::from_le_bytes(numbers[row * HIDDEN + at])));
        let outputs = [row(INPUTS + 1), row(INPUTS + 2)];
        let allowed = -MAX_OUTPUT_WEIGHT..=MAX_OUTPUT_WEIGHT;
        if !outputs.iter().flat_map(|row| &row.0).all(|weight| allowed.contains(weight)) {
            return Err(NetworkError);
        }
        Ok(Self { inputs: (0..INPUTS).map(row).collect(), biases: row(INPUTS), outputs })
    }

    /// What a position is worth to the side to move, without looking ahead.
    pub fn evaluate(&self, position: &Position, jumps: Jumps) -> i32 {
        self.score(&self.sums(position, PieceKinds::new(jumps.into())), position.turn())
    }

    pub(super) fn sums(&self, position: &Position, kinds: PieceKinds) -> Sums {
        let mut sums = Sums([self.biases; 4]);
        for (square, piece) in position.pieces() {
            self.apply(&mut sums, views(piece, square, kinds), i16::wrapping_add);
        }
        sums
    }

    /// Sets `after` to the sums that follow from `before` when a piece moves.
    #[inline]
    pub(super) fn shift(
        &self,
        (before, after): (&Sums, &mut Sums),
        piece: Piece,
        (from, to): (Square, Square),
        kinds: PieceKinds,
    ) {
        let (left, entered) = (views(piece, from, kinds), views(piece, to, kinds));
        for view in 0..4 {
            let (left, entered) = (&self.inputs[left[view]].0, &self.inputs[entered[view]].0);
            for (at, sum) in after.0[view].0.iter_mut().enumerate() {
                *sum = before.0[view].0[at].wrapping_sub(left[at]).wrapping_add(entered[at]);
            }
        }
    }

    pub(super) fn remove(&self, sums: &mut Sums, piece: Piece, square: Square, kinds: PieceKinds) {
        self.apply(sums, views(piece, square, kinds), i16::wrapping_sub);
    }

    fn apply(&self, sums: &mut Sums, inputs: [usize; 4], change: impl Fn(i16, i16) -> i16) {
        for (view, input) in sums.0.iter_mut().zip(inputs) {
            for (sum, &weight) in view.0.iter_mut().zip(&self.inputs[input].0) {
                *sum = change(*sum, weight);
            }
        }
    }

    pub(super) fn score(&self, sums: &Sums, mover: Side) -> Score {
        let view = |view: usize| weigh(&sums.0[view], &self.outputs[(view / 2) ^ mover as usize]);
        let total = (0..4).map(view).sum::<i32>() / i32::from(HIDDEN_ONE);
        let one = i32::from(HIDDEN_ONE) * i32::from(OUTPUT_ONE);
        (total * SCALE / one).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }
}

/// Nothing here can wrap. Saying that it may, and keeping the first product to 16 bits, lets the
/// compiler use the multiply-and-add vector instructions that every processor has.
#[inline(never)]
fn weigh(sums: &Row, weights: &Row) -> i32 {
    sums.0.iter().zip(&weights.0).fold(0, |total: i32, (&sum, &weight)| {
        let clipped = sum.clamp(0, HIDDEN_ONE);
        total.wrapping_add(i32::from(clipped.wrapping_mul(weight)).wrapping_mul(clipped.into()))
    })
}
