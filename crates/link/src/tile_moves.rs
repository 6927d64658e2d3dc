//! Match-3 moves. Each is a cell, and the way that it is swapped or else that it is fired.

use menagerie_match3::journey::Move;
use menagerie_match3::{Cell, Swap};

use crate::Fault;
use crate::bits::{Reader, Writer};

const SIDE_BITS: u32 = 3;
/// As steps in columns and rows. No step fires the cell's special.
const STEPS: [(i8, i8); 5] = [(0, 1), (1, 0), (0, -1), (-1, 0), (0, 0)];

pub fn write(moves: &[Move], out: &mut Writer) {
    out.count(moves.len());
    for played in moves {
        let (from, to) = played.cells();
        let step = |of: fn(Cell) -> u8| of(to.unwrap_or(from)) as i8 - of(from) as i8;
        out.bits(SIDE_BITS, from.column().into()).bits(SIDE_BITS, from.row().into());
        out.choice(&STEPS, &(step(Cell::column), step(Cell::row)));
    }
}

pub fn read(input: &mut Reader) -> Result<Vec<Move>, Fault> {
    let count = input.count()?;
    let read_one = |number| {
        let (column, row) = (input.bits(SIDE_BITS)? as u8, input.bits(SIDE_BITS)? as u8);
        let (across, up) = input.choice(&STEPS)?;
        let to = Cell::new(column.wrapping_add_signed(across), row.wrapping_add_signed(up));
        let (from, to) = Cell::new(column, row).zip(to).ok_or(Fault::IllegalMove(number))?;
        Ok(if from == to { Move::Fire(from) } else { Move::Swap(Swap { from, to }) })
    };
    (1..=count).map(read_one).collect()
}
