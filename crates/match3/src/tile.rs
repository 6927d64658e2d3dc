//! What a cell can hold.

use crate::journey::ObstacleTile;

/// The most colours that a board can have.
pub(crate) const MAX_COLOURS: u8 = 6;

/// One of six colours. The default is the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(u8);

impl Colour {
    pub(crate) const FIRST: Self = Self(0);

    /// The colour with this number, if it is from 1 to 6.
    pub fn new(number: u8) -> Option<Self> {
        (1..=MAX_COLOURS).contains(&number).then(|| Self(number - 1))
    }

    /// Its number, from 1 to 6.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..MAX_COLOURS).map(Self)
    }

    pub(crate) fn from_index(index: u32) -> Self {
        Self(index as u8)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A piece on the board. Specials have no colour and never match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Colour(Colour),
    /// The special left by a run of four. It clears lines.
    Stripe,
    /// The special left by a run of five or more. It clears a colour.
    Bomb,
    /// Journey's special from two runs that cross. It clears an area.
    Burst,
    /// Journey's special from a 2×2 square. It flies to something that a goal needs.
    Bee,
    /// An ordinary tile that loses a Journey level if its count runs out.
    Fuse {
        /// The colour that it matches.
        colour: Colour,
        /// How many moves remain to clear it.
        count: u8,
    },
    /// A Journey tile that nothing clears. It leaves at the bottom of a column.
    Coconut,
    /// A Journey obstacle that fills its cell.
    Obstacle(ObstacleTile),
}

impl Tile {
    pub(crate) const SPECIALS: [Self; 4] = [Self::Stripe, Self::Bomb, Self::Burst, Self::Bee];

    /// The tiles of Classic, Arcade and Endless.
    pub(crate) fn basic() -> impl Iterator<Item = Self> {
        Colour::all().map(Self::Colour).chain([Self::Stripe, Self::Bomb])
    }

    pub(crate) fn colour(self) -> Option<Colour> {
        match self {
            Self::Colour(colour) | Self::Fuse { colour, .. } => Some(colour),
            _ => None,
        }
    }

    /// How many layers it has left, if it is an obstacle that can have several.
    pub(crate) fn layers(self) -> Option<u8> {
        match self {
            Self::Obstacle(tile) => tile.layers(),
            _ => None,
        }
    }

    pub(crate) fn is_special(self) -> bool {
        Self::SPECIALS.contains(&self)
    }
}
