//! The drawing of a board in a level's file: a word for each cell, the top row first.

use strum::IntoEnumIterator;

use super::entries::{Line, LineError};
use super::words::number;
use crate::board::Board;
use crate::cell::{Cell, MAX_SIDE};
use crate::cells::Cells;
use crate::journey::field::Field;
use crate::journey::field::fuse::MAX_FUSE;
use crate::journey::obstacle::{Obstacle, Placement};
use crate::text::{ParseError, symbol_of};
use crate::tile::{Colour, Tile};

const HOLE: &str = "-";
const EMPTY: &str = "_";
const ANY_COLOUR: &str = ".";
const FUSE: char = '!';

/// A field as it was drawn, with the `open` cells still waiting for a colour.
pub(super) struct Grid {
    pub field: Field,
    pub open: Cells,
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
            lines: rows.iter().rev().map(|line| line.number).collect(),
        };
        for (row, line) in (0..height).rev().zip(rows) {
            let words: Vec<_> = line.text.split_whitespace().collect();
            if words.len() != usize::from(width) {
                let problem =
                    format!("expected {width} cells, as in the top row, found {}", words.len());
                return Err(LineError::on(line.number, problem));
            }
            for (column, word) in (0..width).zip(words) {
                let cell = Cell::at(column, row);
                grid.add(cell, word, colours).map_err(|problem| grid.fault(cell, problem))?;
            }
        }
        Ok(grid)
    }

    pub fn fault(&self, cell: Cell, problem: impl std::fmt::Display) -> LineError {
        LineError::on(self.lines[usize::from(cell.row())], format!("{cell}: {problem}"))
    }

    fn add(&mut self, cell: Cell, word: &str, colours: u8) -> Result<(), ParseError> {
        let Self { field, open, .. } = self;
        if word == HOLE {
            field.board.cut_out(cell);
            return Ok(());
        }
        let (base, marks) = word.split_at(word.find(is_mark).unwrap_or(word.len()));
        let tile = match base {
            EMPTY => None,
            ANY_COLOUR => Some(Tile::Colour(Colour::FIRST)),
            _ => Some(tile_named(base, colours).ok_or_else(|| {
                let others: Vec<String> =
                    colourless().map(|tile| name_of(tile).collect()).collect();
                let known = format!("a cell (. - _ 1 to {colours} {})", others.join(" "));
                ParseError::expected(&known, word)
            })?),
        };
        let marks = Marks::parse(marks)?;
        let colour = tile.and_then(Tile::colour);
        let pinned = marks
            .obstacles
            .iter()
            .any(|mark| matches!(mark.properties().placement, Placement::Pin));
        if pinned && colour.is_none() && !tile.is_some_and(Tile::is_special) {
            return Err(ParseError::expected("a colour or a special under the vine", word));
        }
        let floors = marking().filter(|&mark| mark.properties().is_floor());
        let stays =
            matches!(tile, Some(Tile::Obstacle(tile)) if tile.obstacle().properties().is_source());
        let room = usize::from(!stays);
        if floors.filter(|&floor| marks.layers(floor) > 0).count() > room {
            return Err(ParseError::expected(
                "ice or grass, not both, and none under a hive",
                word,
            ));
        }
        let tile = match (marks.fuse, colour) {
            (None, _) => tile,
            (Some(count), Some(colour)) => Some(Tile::Fuse { colour, count }),
            (Some(_), None) => return Err(ParseError::expected("a colour on the fuse", word)),
        };

        if base == ANY_COLOUR {
            *open |= cell.into();
        }
        for &obstacle in &marks.obstacles {
            field.lay(obstacle, marks.layers(obstacle), cell.into());
        }
        if let Some(tile) = tile {
            field.board.put(tile, cell.into());
            field.board.remove_colours(*open);
        }
        Ok(())
    }
}

fn tile_named(name: &str, colours: u8) -> Option<Tile> {
    let colours = Colour::all().take(colours.into()).map(Tile::Colour);
    colours.chain(colourless()).find(|&tile| name.chars().eq(name_of(tile)))
}

fn colourless() -> impl Iterator<Item = Tile> {
    let obstacles = Obstacle::iter().flat_map(|obstacle| {
        (1..=obstacle.properties().most_layers).filter_map(move |layers| obstacle.tile(layers))
    });
    Tile::SPECIALS.into_iter().chain([Tile::Coconut]).chain(obstacles.map(Tile::Obstacle))
}

fn name_of(tile: Tile) -> impl Iterator<Item = char> {
    std::iter::repeat_n(symbol_of(tile), tile.layers().unwrap_or(1).into())
}

/// The obstacles that share a cell with its tile, from the top down.
fn marking() -> impl Iterator<Item = Obstacle> {
    let with_body = |wanted: fn(Placement) -> bool| {
        Obstacle::iter().filter(move |obstacle| wanted(obstacle.properties().placement))
    };
    with_body(|placement| matches!(placement, Placement::Pin))
        .chain(with_body(|placement| matches!(placement, Placement::Floor(_))))
}

fn marked_by(glyph: char) -> Option<Obstacle> {
    marking().find(|obstacle| obstacle.properties().glyph == glyph)
}

fn is_mark(glyph: char) -> bool {
    glyph == FUSE || marked_by(glyph).is_some()
}

/// What follows a cell's tile, in any order: a glyph for each layer of an obstacle, and `!9`.
#[derive(Default)]
struct Marks {
    /// Each once for every layer.
    obstacles: Vec<Obstacle>,
    fuse: Option<u8>,
}

impl Marks {
    fn parse(text: &str) -> Result<Self, ParseError> {
        let mut marks = Self::default();
        let mut rest = text;
        while let Some(mark) = rest.chars().next() {
            rest = &rest[mark.len_utf8()..];
            match marked_by(mark) {
                Some(obstacle) if marks.layers(obstacle) < obstacle.properties().most_layers => {
                    marks.obstacles.push(obstacle);
                }
                None if mark == FUSE && marks.fuse.is_none() => {
                    let (count, after) = rest.split_at(rest.find(is_mark).unwrap_or(rest.len()));
                    marks.fuse = Some(number(count, "a fuse's count", 1..=MAX_FUSE)?);
                    rest = after;
                }
                _ => return Err(Self::refusal(text)),
            }
        }
        Ok(marks)
    }

    fn layers(&self, obstacle: Obstacle) -> u8 {
        self.obstacles.iter().filter(|&&marked| marked == obstacle).count() as u8
    }

    fn refusal(text: &str) -> ParseError {
        let thickest = marking().map(Obstacle::properties);
        let words: Vec<_> =
            thickest.map(|most| most.glyph.to_string().repeat(most.most_layers.into())).collect();
        ParseError::expected(&format!("at most {} and !9 after a tile", words.join(", ")), text)
    }
}

/// The rows of a field, lined up in columns.
pub(in crate::journey) fn draw(field: &Field) -> String {
    let board = &field.board;
    let words = |row| (0..board.width()).map(move |column| word_for(field, Cell::at(column, row)));
    let widest = (0..board.height()).flat_map(words).map(|word| word.len()).max().unwrap_or(0);
    let line = |row| {
        let padded: Vec<_> = words(row).map(|word| format!("{word:widest$}")).collect();
        padded.join(" ").trim_end().to_owned()
    };
    (0..board.height()).rev().map(line).collect::<Vec<_>>().join("\n")
}

fn word_for(field: &Field, cell: Cell) -> String {
    if !field.board.area().contains(cell) {
        return HOLE.to_owned();
    }
    let tile = field.board.tile(cell);
    let mut word = tile.map_or(EMPTY.to_owned(), |tile| name_of(tile).collect());
    if let Some(Tile::Fuse { count, .. }) = tile {
        word += &format!("{FUSE}{count}");
    }
    for obstacle in marking() {
        let layers = field.layers(obstacle, cell.into());
        word.extend(std::iter::repeat_n(obstacle.properties().glyph, layers as usize));
    }
    word
}
