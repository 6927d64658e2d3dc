//! The drawing of a board in a level's file: a word for each cell, the top row first.

use super::entries::Line;
use super::fault::{LevelCause, LineError, Problem};
use super::square::{Content, Square};
use crate::board::Board;
use crate::cell::{Cell, MAX_SIDE};
use crate::cells::Cells;
use crate::journey::field::Field;

/// A field as it was drawn, with the `open` cells still waiting for a colour.
pub(in crate::journey) struct Grid {
    pub field: Field,
    pub open: Cells,
    pub squares: Vec<(Cell, Square)>,
    /// The line of each row, from the bottom.
    lines: Vec<usize>,
}

impl Grid {
    pub fn parse(heading: Line, rows: &[Line], colours: u8) -> Result<Self, LineError> {
        let side = |length: usize, unit: &str, line: Line| match u8::try_from(length) {
            Ok(side @ 1..=MAX_SIDE) => Ok(side),
            _ => Err(LineError::on(
                line.number,
                format!("a board has 1 to {MAX_SIDE} {unit}, not {length}"),
            )),
        };
        if !heading.text.is_empty() {
            return Err(LineError::on(heading.number, "the rows start on the line after `board:`"));
        }
        let height = side(rows.len(), "rows", heading)?;
        let width = side(rows[0].text.split_whitespace().count(), "columns", rows[0])?;
        let mut grid = Self {
            field: Field::bare(Board::empty(width, height)),
            open: Cells::NONE,
            squares: Vec::new(),
            lines: rows.iter().rev().map(|line| line.number).collect(),
        };
        for (row, line) in (0..height).rev().zip(rows) {
            let words: Vec<_> = line.text.split_whitespace().collect();
            if words.len() != usize::from(width) {
                let problem =
                    format!("expected {width} cells, as in the top row, found {}", words.len());
                return Err(LineError::on(
                    line.number,
                    Problem::new(LevelCause::UnevenRow, problem),
                ));
            }
            for (column, word) in (0..width).zip(words) {
                let cell = Cell::at(column, row);
                let square = Square::parse(word, colours).map_err(|error| {
                    grid.fault(Problem::new(LevelCause::BadCell, error.to_string()), cell)
                })?;
                grid.add(cell, square);
            }
        }
        Ok(grid)
    }

    /// The words name one cell, whichever others the problem is about.
    pub fn fault(&self, problem: Problem, cell: Cell) -> LineError {
        let (words, cells) = (format!("{cell}: {}", problem.words), problem.cells | cell.into());
        LineError::on(self.lines[usize::from(cell.row())], Problem { words, cells, ..problem })
    }

    fn add(&mut self, cell: Cell, square: Square) {
        let Self { field, open, .. } = self;
        match square.content {
            Content::Hole => field.board.cut_out(cell),
            Content::AnyColour => *open |= cell.into(),
            Content::Empty | Content::Tile(_) => {}
        }
        for (obstacle, layers) in square.marks() {
            field.lay(obstacle, layers, cell.into());
        }
        if let Some(tile) = square.tile() {
            field.board.put(tile, cell.into());
            field.board.remove_colours(*open);
        }
        self.squares.push((cell, square));
    }
}

/// The rows of a field, lined up in columns.
pub(in crate::journey) fn draw(field: &Field) -> String {
    rows(field.board.width(), field.board.height(), &|cell| Square::of(field, cell)).join("\n")
}

/// The rows of any board, lined up in columns.
pub(in crate::journey) fn rows(
    width: u8,
    height: u8,
    square: &dyn Fn(Cell) -> Square,
) -> Vec<String> {
    let words = |row| (0..width).map(move |column| square(Cell::at(column, row)).to_string());
    let widest = (0..height).flat_map(words).map(|word| word.len()).max().unwrap_or(0);
    let line = |row| {
        let padded: Vec<_> = words(row).map(|word| format!("{word:widest$}")).collect();
        padded.join(" ").trim_end().to_owned()
    };
    (0..height).rev().map(line).collect()
}
