//! What a player can do, and a record of what one did.

use std::fmt::{self, Debug, Display, Formatter};
use std::str::FromStr;

use crate::cell::{Cell, Swap};
use crate::text::ParseError;

const EXTENSION: &str = "+";
const LITTLE_ONE: &str = "*";
const POWER: char = '@';

/// One move, written as its cells: `a4b4` or `a4`. The second teammate's power is `2@a4`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    Swap(Swap),
    /// Fire the special on a cell by itself.
    Fire(Cell),
    /// Use the power of the teammate with this place in the team, from 0. It costs no move.
    Power {
        teammate: u8,
        aim: Aim,
    },
}

/// Where a power is aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Aim {
    pub at: Cell,
    /// Where that tile is sent, by a power that takes two cells.
    pub to: Option<Cell>,
}

/// All that it takes to play a level the same way again, written `7 a4b4 c2`, with a `+` where the
/// extra moves were taken, and a `*` where it became a little one's game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub seed: u64,
    pub moves: Vec<Move>,
    /// How many of them had been played when [`Game::extend`](super::Game::extend) was called.
    pub extended_at: Option<u32>,
    /// The same for [`Game::hand_to_little_one`](super::Game::hand_to_little_one).
    pub little_one_from: Option<u32>,
}

impl History {
    pub(super) fn new(seed: u64) -> Self {
        Self { seed, moves: Vec::new(), extended_at: None, little_one_from: None }
    }
}

impl Move {
    /// The cell touched first, and for a swap the cell touched second.
    pub fn cells(self) -> (Cell, Option<Cell>) {
        match self {
            Self::Swap(swap) => (swap.from, Some(swap.to)),
            Self::Fire(cell) => (cell, None),
            Self::Power { aim, .. } => (aim.at, aim.to),
        }
    }

    /// The teammate whose power it is, if it is one.
    pub fn teammate(self) -> Option<u8> {
        match self {
            Self::Power { teammate, .. } => Some(teammate),
            Self::Swap(_) | Self::Fire(_) => None,
        }
    }
}

impl From<Swap> for Move {
    fn from(swap: Swap) -> Self {
        Self::Swap(swap)
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let plain = |text: &str| {
            text.parse().map(Self::Swap).or_else(|_| text.parse().map(Self::Fire)).ok()
        };
        let power = || {
            let (number, cells) = text.split_once(POWER)?;
            let (at, to) = plain(cells)?.cells();
            let teammate = number.parse::<u8>().ok()?.checked_sub(1)?;
            Some(Self::Power { teammate, aim: Aim { at, to } })
        };
        plain(text)
            .or_else(power)
            .ok_or_else(|| ParseError::expected("a move like a4b4 or a4", text))
    }
}

impl Display for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Swap(swap) => write!(f, "{swap}"),
            Self::Fire(cell) => write!(f, "{cell}"),
            Self::Power { teammate, aim } => {
                write!(f, "{}{POWER}{}", u32::from(*teammate) + 1, aim.at)?;
                aim.to.map_or(Ok(()), |to| write!(f, "{to}"))
            }
        }
    }
}

impl Debug for Move {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl FromStr for History {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut words = text.split_whitespace();
        let seed = words.next().unwrap_or_default();
        let seed = seed.parse().map_err(|_| ParseError::expected("a 64-bit seed", seed))?;
        let mut history = Self::new(seed);
        for word in words {
            if word == EXTENSION && history.extended_at.is_none() {
                history.extended_at = Some(history.moves.len() as u32);
            } else if word == LITTLE_ONE && history.little_one_from.is_none() {
                history.little_one_from = Some(history.moves.len() as u32);
            } else {
                history.moves.push(word.parse()?);
            }
        }
        Ok(history)
    }
}

impl Display for History {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut words: Vec<_> = self.moves.iter().map(Move::to_string).collect();
        // A little one's game takes no extra moves, so its mark is the later, and goes in first.
        for (at, mark) in [(self.little_one_from, LITTLE_ONE), (self.extended_at, EXTENSION)] {
            if let Some(at) = at {
                words.insert(words.len().min(at as usize), mark.to_owned());
            }
        }
        write!(f, "{}", self.seed)?;
        words.iter().try_for_each(|word| write!(f, " {word}"))
    }
}
