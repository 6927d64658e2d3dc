//! The entries that add to a drawn board: hidden animals, burrows, streams, a boss and new fuses.
//!
//! Each is read by one function and checked against the board by another, since the Workshop
//! also opens levels that are refused.

use std::ops::RangeInclusive;

use super::check;
use super::definition::{FuseSchedule, MAX_MOVES};
use super::fault::{LevelCause, Problem};
use super::words::{self, number, split};
use crate::cell::{Cell, MAX_SIDE};
use crate::cells::Cells;
use crate::journey::boss::Boss;
use crate::journey::field::Field;
use crate::journey::field::burrows::Burrows;
use crate::journey::field::fuse::MAX_FUSE;
use crate::journey::patch::Patch;
use crate::journey::position::fight::Fight;
use crate::journey::position::hiding::Hidden;
use crate::random::Generator;
use crate::text::ParseError;

/// The sizes of animal that there are pictures for, as columns and rows.
pub const ANIMAL_SIZES: [(u8, u8); 6] = [(1, 2), (2, 1), (2, 2), (2, 3), (3, 2), (3, 3)];
pub const MOST_ANIMALS: usize = 8;
/// How many moves a boss may wait between strikes.
pub const BOSS_EVERY: RangeInclusive<u32> = 2..=MAX_MOVES;
pub const FUSE_COUNTS: RangeInclusive<u8> = 1..=MAX_FUSE;
pub(in crate::journey) const SHORTEST_STREAM: usize = 3;

/// Reads sizes like `2x2 1x2`.
pub(in crate::journey) fn animals(text: &str) -> Result<Vec<(u8, u8)>, Problem> {
    let animal = |word: &str| {
        let size =
            ANIMAL_SIZES.into_iter().find(|(width, height)| word == format!("{width}x{height}"));
        size.ok_or_else(|| ParseError::expected("1x2, 2x1, 2x2, 2x3, 3x2 or 3x3", word))
    };
    let sizes: Vec<_> = text.split_whitespace().map(animal).collect::<Result<_, _>>()?;
    if !(1..=MOST_ANIMALS).contains(&sizes.len()) {
        return Err(format!("a level hides 1 to {MOST_ANIMALS} animals").into());
    }
    Ok(sizes)
}

/// Finds one way to hide animals of these sizes under `cover`.
pub(in crate::journey) fn hide(sizes: &[(u8, u8)], cover: Cells) -> Result<Hidden, Problem> {
    let animal = |&(width, height)| Patch { corner: Cell::at(0, 0), width, height };
    let mut unseen: Vec<_> = sizes.iter().map(animal).collect();
    // The largest go first, while there is most room.
    unseen.sort_by_key(|animal| std::cmp::Reverse(animal.width * animal.height));
    let mut hidden = Hidden { unseen, glimpsed: Vec::new() };
    if !hidden.hide_anew(cover, &mut Generator::new(0)) {
        let words = "the grass has no room for these animals";
        return Err(Problem::new(LevelCause::NoRoomForAnimals, words).at(cover));
    }
    Ok(hidden)
}

/// Reads pairs of columns like `a>e b>f`.
pub(in crate::journey) fn links(text: &str, area: Cells) -> Result<Vec<(u8, u8)>, Problem> {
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
    Ok(text.split_whitespace().map(link).collect::<Result<_, _>>()?)
}

pub(super) fn burrows(links: &[(u8, u8)], area: Cells) -> Result<Burrows, Problem> {
    Burrows::new(links).ok_or_else(|| {
        let ends = links.iter().filter_map(|&link| Burrows::ends_of(link, area));
        let ends = Cells::union(ends.map(|ends| Cells::from(ends.from) | ends.to.into()));
        Problem::new(LevelCause::BadBurrows, "burrows cannot share an end, or form a ring").at(ends)
    })
}

/// Reads one stream like `b2 b6 g6`: where it starts, turns and ends.
pub(in crate::journey) fn stream(corners: &str) -> Result<Vec<Cell>, Problem> {
    let corners: Vec<Cell> =
        split(corners).into_iter().map(str::parse).collect::<Result<_, _>>()?;
    let mut cells: Vec<_> = corners.first().copied().into_iter().collect();
    for leg in corners.windows(2) {
        cells.extend(line(leg[0], leg[1]).ok_or("a stream runs along rows and columns")?);
    }
    Ok(cells)
}

/// Reads and checks streams like `a4 h4, b2 b6 g6`.
pub(super) fn streams(text: &str, field: &Field) -> Result<Vec<Vec<Cell>>, Problem> {
    let mut free = field.board.area() - field.fixed();
    let mut checked = |corners: &str| {
        let cells = stream(corners)?;
        if cells.len() < SHORTEST_STREAM {
            let words = format!("a stream has at least {SHORTEST_STREAM} cells");
            return Err(Problem::new(LevelCause::ShortStream, words).at(Cells::of(&cells)));
        }
        for &cell in &cells {
            if !free.contains(cell) {
                let words = format!("{cell} is a hole, is held fast, or is already on a stream");
                return Err(Problem::new(LevelCause::BlockedStream, words).at(cell.into()));
            }
            free -= cell.into();
        }
        Ok(cells)
    };
    text.split(',').map(&mut checked).collect()
}

/// The cells after `from` as far as `to`, if the two share a row or a column.
pub(in crate::journey) fn line(from: Cell, to: Cell) -> Option<impl Iterator<Item = Cell>> {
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
pub(in crate::journey) fn boss(text: &str) -> Result<(Boss, u32), ParseError> {
    let [boss, "every", every] = split(text)[..] else {
        return Err(ParseError::expected(
            "a boss and a number of moves, like `boar every 3`",
            text,
        ));
    };
    Ok((words::boss(boss)?, number(every, "a number of moves", BOSS_EVERY)?))
}

pub(super) fn fight((boss, every): (Boss, u32), field: &Field, streams: Cells) -> Fight {
    Fight { boss, every, range: check::matchable(field) - streams }
}

/// Reads new fuses like `9 every 4`.
pub(in crate::journey) fn fuse_schedule(text: &str) -> Result<FuseSchedule, ParseError> {
    let [count, "every", every] = split(text)[..] else {
        return Err(ParseError::expected("a count and a number of moves, like `9 every 4`", text));
    };
    Ok(FuseSchedule {
        count: number(count, "a fuse's count", FUSE_COUNTS)?,
        every: number(every, "a number of moves", 1..=MAX_MOVES)?,
    })
}
