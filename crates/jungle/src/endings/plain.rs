//! A slow and simple solver, to check the real one by. The two share only the move generator.
//!
//! It keeps a byte for each position, and visits the undecided ones once for each ply.

use super::{Forced, WholeEnding};
use crate::{Options, Piece, Position, Side, Square};

/// An animal is on one of the 63 squares, or else it has been taken.
const PLACES: usize = 64;
const UNDECIDED: u8 = u8::MAX;

pub struct PlainEnding {
    pieces: Vec<Piece>,
    options: Options,
    /// The plies to the end with best play, which are odd if the mover wins.
    plies: Vec<u8>,
}

impl PlainEnding {
    /// Solves every position of some or all of these animals, with no draw rules.
    pub fn solve(pieces: &[Piece], options: Options) -> Self {
        let size = 2 * PLACES.pow(pieces.len() as u32);
        let mut ending = Self { pieces: pieces.to_vec(), options, plies: vec![UNDECIDED; size] };
        let mut open: Vec<_> = ending.positions().map(|it| ending.index(&it) as u32).collect();
        for length in 0..UNDECIDED {
            let before = open.len();
            open.retain(|&index| !ending.decide(index as usize, length));
            if open.len() == before {
                break;
            }
        }
        ending
    }

    /// `None` for a draw.
    pub fn result(&self, position: &Position) -> Option<Forced> {
        let plies = self.plies[self.index(position)];
        (plies != UNDECIDED).then_some(Forced { wins: plies % 2 == 1, plies: plies.into() })
    }

    /// Compares every position with the real solver. Gives their number, or the first that differs.
    pub fn compare(&self, real: &WholeEnding) -> Result<u64, Position> {
        self.positions().try_fold(0, |count, position| {
            let is_equal = self.result(&position) == real.result(&position);
            if is_equal { Ok(count + 1) } else { Err(position) }
        })
    }

    /// Records that the game ends in just so many plies from a position, if it does.
    fn decide(&mut self, index: usize, length: u8) -> bool {
        let position = self.position(index).expect("only valid positions are open");
        let (mut wins, mut loses) = (false, true);
        position.for_each_move(self.options, |animal, each| {
            let plies = self.plies[self.index(&position.after(animal, each))];
            wins |= plies < length && plies.is_multiple_of(2);
            loses &= plies < length && !plies.is_multiple_of(2);
        });
        if wins || loses {
            self.plies[index] = length;
        }
        wins || loses
    }

    fn positions(&self) -> impl Iterator<Item = Position> {
        (0..self.plies.len()).filter_map(|index| self.position(index))
    }

    fn index(&self, position: &Position) -> usize {
        let place = |&piece: &Piece| position.find(piece).map_or(PLACES - 1, Square::index);
        let places = self.pieces.iter().rev().fold(0, |index, piece| index * PLACES + place(piece));
        2 * places + position.turn() as usize
    }

    fn position(&self, index: usize) -> Option<Position> {
        let (turn, mut places) = (Side::BOTH[index % 2], index / 2);
        let mut layout: Vec<(Square, Piece)> = Vec::with_capacity(self.pieces.len());
        for &piece in &self.pieces {
            if places % PLACES < PLACES - 1 {
                let square = Square::first_of(1 << (places % PLACES));
                layout.iter().all(|&(other, _)| other != square).then_some(())?;
                layout.push((square, piece));
            }
            places /= PLACES;
        }
        Position::new(&layout, turn).ok()
    }
}
