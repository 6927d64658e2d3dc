//! What a stroke does to the cells that it passes.

use super::painting::Painting;
use crate::cell::Cell;
use crate::cells::Cells;
use crate::journey::level::features::FUSE_COUNTS;
use crate::journey::level::square::{Content, Square};
use crate::journey::obstacle::{Obstacle, Placement};
use crate::tile::Tile;

/// It replaces whatever cannot share a cell with it, and any but `Hole` fills a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// Leaves a plain cell, with no stream or burrow.
    Eraser,
    Hole,
    Empty,
    /// A colour, a special or a coconut.
    Tile(Tile),
    /// With its layers.
    Obstacle(Obstacle, u8),
    /// With its count.
    Fuse(u8),
    Stream,
    /// From the first cell's column to the last one's.
    Burrow,
}

impl Brush {
    /// Whether a level can have what it paints.
    pub fn is_possible(self) -> bool {
        match self {
            Self::Tile(tile) => !matches!(tile, Tile::Fuse { .. } | Tile::Obstacle(_)),
            Self::Obstacle(obstacle, layers) => {
                (1..=obstacle.properties().most_layers).contains(&layers)
            }
            Self::Fuse(count) => FUSE_COUNTS.contains(&count),
            Self::Eraser | Self::Hole | Self::Empty | Self::Stream | Self::Burrow => true,
        }
    }

    /// What it puts in the place of a tile, if it does.
    fn content(self) -> Option<Content> {
        match self {
            Self::Hole => Some(Content::Hole),
            Self::Empty => Some(Content::Empty),
            Self::Tile(tile) => Some(Content::Tile(tile)),
            Self::Obstacle(obstacle, layers) => {
                obstacle.tile(layers).map(|tile| Content::Tile(Tile::Obstacle(tile)))
            }
            Self::Eraser | Self::Fuse(_) | Self::Stream | Self::Burrow => None,
        }
    }

    fn painted(self, square: Square) -> Square {
        let keep_if = |fits: bool| if fits { square.content } else { Content::AnyColour };
        let old = square.content;
        let new = match (self, self.content()) {
            (_, Some(content)) => Square { content, ..square },
            (Self::Fuse(count), _) => {
                Square { content: keep_if(old.takes_fuse()), fuse: Some(count), ..square }
            }
            (Self::Obstacle(floor, layers), _) if floor.properties().is_floor() => Square {
                content: keep_if(old.takes_floor()),
                floor: Some((floor, layers)),
                ..square
            },
            (Self::Obstacle(pin, _), _) => {
                Square { content: keep_if(old.takes_pin()), pin: Some(pin), ..square }
            }
            (Self::Stream, _) => Square { content: keep_if(flows(old)), pin: None, ..square },
            (Self::Burrow, _) => Square { content: keep_if(old != Content::Hole), ..square },
            _ => Square::PLAIN,
        };
        Square {
            content: new.content,
            fuse: new.fuse.filter(|_| new.content.takes_fuse()),
            pin: new.pin.filter(|_| new.content.takes_pin()),
            floor: new.floor.filter(|_| new.content.takes_floor()),
        }
    }

    /// The square without this kind of paint, whatever its layers or its count.
    fn wiped(self, square: Square) -> Square {
        let plain_if = |has_it: bool| Square {
            content: if has_it { Content::AnyColour } else { square.content },
            ..square
        };
        match (self, self.content()) {
            (Self::Obstacle(obstacle, _), Some(_)) => plain_if(square.layers(obstacle) > 0),
            (_, Some(content)) => plain_if(square.content == content),
            (Self::Obstacle(obstacle, _), None) => Square {
                pin: square.pin.filter(|&pin| pin != obstacle),
                floor: square.floor.filter(|&(floor, _)| floor != obstacle),
                ..square
            },
            (Self::Fuse(_), _) => Square { fuse: None, ..square },
            _ => Square::PLAIN,
        }
    }
}

/// Whether a stream can run through a cell that starts with this.
fn flows(content: Content) -> bool {
    match content {
        Content::Hole => false,
        Content::Tile(Tile::Obstacle(tile)) => {
            matches!(tile.obstacle().properties().placement, Placement::Loose(_))
        }
        _ => true,
    }
}

impl Painting {
    /// Paints one whole stroke, and with `mirror` its image across the middle of the shape. A stroke
    /// that begins on a cell which has that very paint wipes it off instead.
    ///
    /// A brush that is not [possible](Brush::is_possible) does nothing.
    pub fn paint(&mut self, brush: Brush, cells: &[Cell], mirror: bool) {
        let Some(&first) = cells.first().filter(|_| brush.is_possible()) else { return };
        let (frame, before) = (self.frame(), self.square(first));
        let image = |cell| frame.mirrored(cell).filter(|_| mirror);
        let touched = match brush {
            Brush::Stream => self.paint_stream(cells, &image),
            Brush::Burrow => self.paint_burrow(first, cells[cells.len() - 1], &image),
            _ => {
                Cells::of(cells)
                    | Cells::union(cells.iter().filter_map(|&cell| image(cell)).map(Cells::from))
            }
        };
        let is_course = matches!(brush, Brush::Stream | Brush::Burrow);
        let wipes = !is_course && brush.painted(before) == before;
        if brush == Brush::Eraser {
            self.cut_streams(touched);
            self.close_burrows_at(touched);
        }
        for cell in touched.iter() {
            let square = self.square_mut(cell);
            *square = if wipes { brush.wiped(*square) } else { brush.painted(*square) };
        }
        if let Brush::Tile(Tile::Colour(colour)) = brush {
            self.colours = self.colours.max(colour.number());
        }
        let blocked = self.cells_where(|square| !flows(square.content) || square.pin.is_some());
        self.cut_streams(blocked & touched);
        self.drop_burrows_without_ends();
    }
}
