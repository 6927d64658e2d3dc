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
    moves.iter().for_each(|&played| write_one(played, out));
}

pub fn read(input: &mut Reader) -> Result<Vec<Move>, Fault> {
    (1..=input.count()?).map(|number| read_one(input, number)).collect()
}

pub fn write_one(played: Move, out: &mut Writer) {
    let (from, to) = played.cells();
    let step = |of: fn(Cell) -> u8| of(to.unwrap_or(from)) as i8 - of(from) as i8;
    write_cell(out, from);
    out.choice(&STEPS, &(step(Cell::column), step(Cell::row)));
}

pub fn read_one(input: &mut Reader, number: u32) -> Result<Move, Fault> {
    let (from, (across, up)) = (read_cell(input)?, input.choice(&STEPS)?);
    let to =
        Cell::new(from.column().wrapping_add_signed(across), from.row().wrapping_add_signed(up));
    let to = to.ok_or(Fault::IllegalMove(number))?;
    Ok(if from == to { Move::Fire(from) } else { Move::Swap(Swap { from, to }) })
}

pub fn write_cell(out: &mut Writer, cell: Cell) {
    out.bits(SIDE_BITS, cell.column().into()).bits(SIDE_BITS, cell.row().into());
}

pub fn read_cell(input: &mut Reader) -> Result<Cell, Fault> {
    Cell::new(input.bits(SIDE_BITS)? as u8, input.bits(SIDE_BITS)? as u8).ok_or(Fault::Altered)
}
