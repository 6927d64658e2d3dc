//! The entries that add to a drawn board: hidden animals, burrows, streams and a boss.

use super::check;
use super::definition::MAX_MOVES;
use super::words::{self, Problem, number, split};
use crate::cell::{Cell, MAX_SIDE};
use crate::cells::Cells;
use crate::journey::field::Field;
use crate::journey::field::burrows::Burrows;
use crate::journey::patch::Patch;
use crate::journey::position::fight::Fight;
use crate::journey::position::hiding::Hidden;
use crate::random::Generator;
use crate::text::ParseError;

/// The sizes of animal that there are pictures for, as columns and rows.
const ANIMAL_SIZES: [(u8, u8); 6] = [(1, 2), (2, 1), (2, 2), (2, 3), (3, 2), (3, 3)];
const MOST_ANIMALS: usize = 8;
const SHORTEST_STREAM: usize = 3;

/// Reads sizes like `2x2 1x2`, and finds one way to hide them all.
pub(super) fn hidden(text: &str, field: &Field) -> Result<Hidden, Problem> {
    let animal = |word: &str| {
        let size =
            ANIMAL_SIZES.into_iter().find(|(width, height)| word == format!("{width}x{height}"));
        let (width, height) =
            size.ok_or_else(|| ParseError::expected("1x2, 2x1, 2x2, 2x3, 3x2 or 3x3", word))?;
        Ok::<_, ParseError>(Patch { corner: Cell::at(0, 0), width, height })
    };
    let mut unseen: Vec<_> = text.split_whitespace().map(animal).collect::<Result<_, _>>()?;
    if !(1..=MOST_ANIMALS).contains(&unseen.len()) {
        return Err(format!("a level hides 1 to {MOST_ANIMALS} animals").into());
    }
    // The largest go first, while there is most room.
    unseen.sort_by_key(|animal| std::cmp::Reverse(animal.width * animal.height));
    let mut hidden = Hidden { unseen, glimpsed: Vec::new() };
    if !hidden.hide_anew(field.cover(), &mut Generator::new(0)) {
        return Err("the grass has no room for these animals".into());
    }
    Ok(hidden)
}

/// Reads pairs of columns like `a>e b>f`.
pub(super) fn burrows(text: &str, area: Cells) -> Result<Burrows, Problem> {
    let column = |letter: u8| {
        let column = letter.checked_sub(b'a').filter(|&column| column < MAX_SIDE)?;
        area.intersects(Cells::column_of(Cell::at(column, 0))).then_some(column)
    };
    let link = |word: &str| {
        let columns = match *word.as_bytes() {
            [from, b'>', to] => column(from).zip(column(to)),
            _ => None,
        };
        columns.ok_or_else(|| ParseError::expected("two columns of the board, like `a>e`", word))
    };
    let links: Vec<_> = text.split_whitespace().map(link).collect::<Result<_, _>>()?;
    Ok(Burrows::new(&links).ok_or("burrows cannot share an end, or form a ring")?)
}

/// Reads streams like `a4 h4, b2 b6 g6`: where each starts, turns and ends.
pub(super) fn streams(text: &str, field: &Field) -> Result<Vec<Vec<Cell>>, Problem> {
    let mut free = field.board.area() - field.fixed();
    let mut stream = |corners: &str| {
        let corners: Vec<Cell> =
            split(corners).into_iter().map(str::parse).collect::<Result<_, _>>()?;
        let mut cells: Vec<_> = corners.first().copied().into_iter().collect();
        for leg in corners.windows(2) {
            cells.extend(line(leg[0], leg[1]).ok_or("a stream runs along rows and columns")?);
        }
        if cells.len() < SHORTEST_STREAM {
            return Err(format!("a stream has at least {SHORTEST_STREAM} cells").into());
        }
        for &cell in &cells {
            if !free.contains(cell) {
                return Err(
                    format!("{cell} is a hole, is held fast, or is already on a stream").into()
                );
            }
            free -= cell.into();
        }
        Ok(cells)
    };
    text.split(',').map(&mut stream).collect()
}

/// The cells after `from` as far as `to`, if the two share a row or a column.
fn line(from: Cell, to: Cell) -> Option<impl Iterator<Item = Cell>> {
    let (across, up) = (from.column().abs_diff(to.column()), from.row().abs_diff(to.row()));
    let towards = |start: u8, end: u8, steps: u8| {
        if end < start { start - steps } else { (start + steps).min(end) }
    };
    let cell = move |steps| {
        Cell::at(towards(from.column(), to.column(), steps), towards(from.row(), to.row(), steps))
    };
    (across == 0 || up == 0).then(|| (1..=across + up).map(cell))
}

/// Reads a boss like `crocodile every 3`.
pub(super) fn fight(text: &str, field: &Field, streams: Cells) -> Result<Fight, ParseError> {
    let [boss, "every", every] = split(text)[..] else {
        return Err(ParseError::expected(
            "a boss and a number of moves, like `boar every 3`",
            text,
        ));
    };
    Ok(Fight {
        boss: words::boss(boss)?,
        every: number(every, "a number of moves", 2..=MAX_MOVES)?,
        range: check::matchable(field) - streams,
    })
}
