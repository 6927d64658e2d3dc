//! One cell of a level's board, and the word that stands for it in the file.

use std::fmt::{self, Display, Formatter, Write};

use strum::IntoEnumIterator;

use super::words::number;
use crate::cell::Cell;
use crate::journey::field::Field;
use crate::journey::field::fuse::MAX_FUSE;
use crate::journey::obstacle::{Obstacle, Placement};
use crate::text::{ParseError, symbol_of};
use crate::tile::{Colour, Tile};

const HOLE: &str = "-";
const EMPTY: &str = "_";
const ANY_COLOUR: &str = ".";
const FUSE: char = '!';

/// All that a level says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub content: Content,
    /// The count of a fuse on its colour.
    pub fuse: Option<u8>,
    /// What holds its tile in place.
    pub pin: Option<Obstacle>,
    /// What lies under it, with its layers.
    pub floor: Option<(Obstacle, u8)>,
}

/// What a cell starts with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Hole,
    Empty,
    /// Each game deals it anew.
    AnyColour,
    /// Never a fuse, which is a mark on a colour.
    Tile(Tile),
}

impl Content {
    pub(in crate::journey) fn takes_fuse(self) -> bool {
        matches!(self, Self::AnyColour | Self::Tile(Tile::Colour(_)))
    }

    pub(in crate::journey) fn takes_pin(self) -> bool {
        self.takes_fuse() || matches!(self, Self::Tile(tile) if tile.is_special())
    }

    pub(in crate::journey) fn takes_floor(self) -> bool {
        match self {
            Self::Hole => false,
            Self::Tile(Tile::Obstacle(tile)) => !tile.obstacle().properties().is_source(),
            _ => true,
        }
    }
}

impl Square {
    pub(in crate::journey) const HOLE: Self = Self::bare(Content::Hole);
    pub(in crate::journey) const PLAIN: Self = Self::bare(Content::AnyColour);

    const fn bare(content: Content) -> Self {
        Self { content, fuse: None, pin: None, floor: None }
    }

    pub(super) fn parse(word: &str, colours: u8) -> Result<Self, ParseError> {
        if word == HOLE {
            return Ok(Self::HOLE);
        }
        let (base, marks) = word.split_at(word.find(is_mark).unwrap_or(word.len()));
        let content = match base {
            EMPTY => Content::Empty,
            ANY_COLOUR => Content::AnyColour,
            _ => Content::Tile(tile_named(base, colours).ok_or_else(|| {
                let others: Vec<String> =
                    colourless().map(|tile| name_of(tile).collect()).collect();
                let known = format!("a cell (. - _ 1 to {colours} {})", others.join(" "));
                ParseError::expected(&known, word)
            })?),
        };
        let marks = Marks::parse(marks)?;
        let pin = pins().find(|&pin| marks.layers(pin) > 0);
        if pin.is_some() && !content.takes_pin() {
            return Err(ParseError::expected("a colour or a special under the vine", word));
        }
        let laid = || floors().map(|floor| (floor, marks.layers(floor))).filter(|laid| laid.1 > 0);
        if laid().count() > usize::from(content.takes_floor()) {
            return Err(ParseError::expected(
                "ice or grass, not both, and none under a hive",
                word,
            ));
        }
        if marks.fuse.is_some() && !content.takes_fuse() {
            return Err(ParseError::expected("a colour on the fuse", word));
        }
        Ok(Self { content, fuse: marks.fuse, pin, floor: laid().next() })
    }

    /// A cell of a field in play.
    pub(super) fn of(field: &Field, cell: Cell) -> Self {
        if !field.board.area().contains(cell) {
            return Self::HOLE;
        }
        let (content, fuse) = match field.board.tile(cell) {
            Some(Tile::Fuse { colour, count }) => {
                (Content::Tile(Tile::Colour(colour)), Some(count))
            }
            tile => (tile.map_or(Content::Empty, Content::Tile), None),
        };
        let layers = |obstacle| field.layers(obstacle, cell.into()) as u8;
        let floor = floors().map(|floor| (floor, layers(floor))).find(|laid| laid.1 > 0);
        Self { content, fuse, pin: pins().find(|&pin| layers(pin) > 0), floor }
    }

    /// Its tile with any fuse. One of any colour has the first for now.
    pub(super) fn tile(self) -> Option<Tile> {
        let tile = match self.content {
            Content::Hole | Content::Empty => return None,
            Content::AnyColour => Tile::Colour(Colour::FIRST),
            Content::Tile(tile) => tile,
        };
        let lit = tile.colour().zip(self.fuse);
        Some(lit.map_or(tile, |(colour, count)| Tile::Fuse { colour, count }))
    }

    /// The obstacles that share the cell with its tile, from the top down, with their layers.
    pub(super) fn marks(self) -> impl Iterator<Item = (Obstacle, u8)> {
        self.pin.map(|pin| (pin, 1)).into_iter().chain(self.floor)
    }

    /// How many layers of an obstacle it has.
    pub fn layers(self, obstacle: Obstacle) -> u8 {
        match self.content {
            Content::Tile(Tile::Obstacle(tile)) if tile.obstacle() == obstacle => {
                tile.layers().unwrap_or(1)
            }
            _ => self.marks().find(|mark| mark.0 == obstacle).map_or(0, |(_, layers)| layers),
        }
    }
}

impl Display for Square {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.content {
            Content::Hole => f.write_str(HOLE),
            Content::Empty => f.write_str(EMPTY),
            Content::AnyColour => f.write_str(ANY_COLOUR),
            Content::Tile(tile) => name_of(tile).try_for_each(|symbol| f.write_char(symbol)),
        }?;
        if let Some(count) = self.fuse {
            write!(f, "{FUSE}{count}")?;
        }
        for (obstacle, layers) in self.marks() {
            (0..layers).try_for_each(|_| f.write_char(obstacle.properties().glyph))?;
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

fn pins() -> impl Iterator<Item = Obstacle> {
    Obstacle::iter().filter(|obstacle| matches!(obstacle.properties().placement, Placement::Pin))
}

fn floors() -> impl Iterator<Item = Obstacle> {
    Obstacle::iter().filter(|obstacle| obstacle.properties().is_floor())
}

/// The obstacles that can share a cell with its tile, from the top down.
fn marking() -> impl Iterator<Item = Obstacle> {
    pins().chain(floors())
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
