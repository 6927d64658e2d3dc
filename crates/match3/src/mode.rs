//! The modes, as data. No other module asks which mode it is playing.

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::runs::Runs;
use crate::score::{BASE_POINTS_PER_TILE, POINTS_PER_TILE_PER_LEVEL};
use crate::tile::Tile;

/// A way to play, written `classic`, `arcade` or `endless`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Mode {
    /// Thirty moves on 8×8 with five colours.
    Classic,
    /// 8×8 with six colours, specials and levels. It cannot be lost.
    Arcade,
    /// 5×5 with three colours, from a fixed opening.
    Endless,
}

impl Mode {
    pub const ALL: &[Self] = &[Self::Classic, Self::Arcade, Self::Endless];

    /// Whether long runs leave stripes and bombs.
    pub fn has_specials(self) -> bool {
        self.rules().specials
    }

    /// How many moves a game has, unless it is the player who ends it.
    pub fn move_limit(self) -> Option<u32> {
        self.rules().move_limit
    }

    /// The move after which the score is noted, in a mode that notes it.
    pub fn milestone_move(self) -> Option<u32> {
        self.rules().milestone
    }

    /// What a tile scores at the start of a game.
    pub fn points_per_tile(self) -> u64 {
        BASE_POINTS_PER_TILE
    }

    /// What each level adds to a tile's points. 0 in a mode without levels.
    pub fn points_per_level(self) -> u64 {
        if self.rules().levels { POINTS_PER_TILE_PER_LEVEL } else { 0 }
    }

    pub(crate) fn rules(self) -> &'static Rules {
        match self {
            Self::Classic => &CLASSIC,
            Self::Arcade => &ARCADE,
            Self::Endless => &ENDLESS,
        }
    }
}

pub(crate) struct Rules {
    pub name: &'static str,
    pub width: u8,
    pub height: u8,
    pub colours: u8,
    /// The first board in text form, where it is not dealt at random.
    pub opening: Option<&'static str>,
    /// Whether long runs leave stripes and bombs.
    pub specials: bool,
    /// Whether tiles are worth more as the score rises.
    pub levels: bool,
    /// Whether a board with no legal swap is reshuffled instead of ending the game.
    pub reshuffles: bool,
    /// Without a limit, it is the player who ends the game.
    pub move_limit: Option<u32>,
    /// The move after which the score is noted, so that games of any length can be compared.
    pub milestone: Option<u32>,
    /// Whether the seed and the swaps are kept. This needs a move limit, to keep saves small.
    pub keeps_history: bool,
}

const CLASSIC: Rules = Rules {
    name: "classic",
    width: 8,
    height: 8,
    colours: 5,
    opening: None,
    specials: false,
    levels: false,
    reshuffles: false,
    move_limit: Some(30),
    milestone: None,
    keeps_history: true,
};

const ARCADE: Rules = Rules {
    name: "arcade",
    width: 8,
    height: 8,
    colours: 6,
    opening: None,
    specials: true,
    levels: true,
    reshuffles: true,
    move_limit: None,
    milestone: Some(50),
    keeps_history: false,
};

const ENDLESS: Rules = Rules {
    name: "endless",
    width: 5,
    height: 5,
    colours: 3,
    opening: Some("12321/31232/23123/12321/31232"),
    specials: false,
    levels: false,
    reshuffles: false,
    move_limit: None,
    milestone: None,
    keeps_history: false,
};

/// Why a board cannot stand between two moves of a mode. The message is one line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BoardError(String);

impl Rules {
    pub fn allows(&self, tile: Tile) -> bool {
        match tile {
            Tile::Colour(colour) => colour.number() <= self.colours,
            Tile::Stripe | Tile::Bomb => self.specials,
            _ => false,
        }
    }

    /// Checks a board that came from outside the engine.
    pub fn check(&self, board: &Board) -> Result<(), BoardError> {
        let Self { name, width, height, .. } = *self;
        if (board.width(), board.height()) != (width, height) {
            let found = format!("{}×{}", board.width(), board.height());
            return Err(BoardError(format!("{name} is played on {width}×{height}, not {found}")));
        }
        if let Some((cell, _)) = board.tiles().find(|&(_, tile)| !self.allows(tile)) {
            return Err(BoardError(format!("the tile on {cell} does not exist in {name}")));
        }
        if let Some(cell) = Runs::on(board).cells().pop_first() {
            return Err(BoardError(format!("the board already has a run, at {cell}")));
        }
        Ok(())
    }
}
