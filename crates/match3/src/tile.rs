//! What a cell can hold.

/// The most colours that a board can have.
pub(crate) const MAX_COLOURS: u8 = 6;

/// One of six colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
#[non_exhaustive]
pub enum Tile {
    /// An ordinary tile.
    Colour(Colour),
    /// The special left by a run of four. It clears lines.
    Stripe,
    /// The special left by a run of five or more. It clears a colour.
    Bomb,
}

impl Tile {
    /// How many different tiles there are.
    pub(crate) const KINDS: usize = MAX_COLOURS as usize + 2;

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Colour::all().map(Self::Colour).chain([Self::Stripe, Self::Bomb])
    }

    /// Its place in [`Tile::all`].
    pub(crate) fn index(self) -> usize {
        match self {
            Self::Colour(colour) => colour.index(),
            Self::Stripe => usize::from(MAX_COLOURS),
            Self::Bomb => usize::from(MAX_COLOURS) + 1,
        }
    }
}
