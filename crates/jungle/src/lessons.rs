//! Ten short lessons that lead from nothing to a first game. The learner plays red.
//!
//! ```
//! use menagerie_jungle::lessons::{Lesson, Standing};
//!
//! let mut game = Lesson::Jumps.game();
//! game.play("a5d5".parse()?)?;
//! assert_eq!(Lesson::Jumps.judge(&game), Standing::Next("g6g5".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use serde::{Deserialize, Serialize};

use crate::{Game, Move, Options};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JungleLesson"))]
#[serde(rename_all = "camelCase")]
pub enum Lesson {
    Den,
    Ranks,
    RatAndElephant,
    River,
    Jumps,
    Blocking,
    Traps,
    Guarding,
    Raiding,
    Race,
}

/// How far a game has followed a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The move that the lesson asks of red, or plays for blue.
    Next(Move),
    /// The last move is not what the lesson asked for.
    Astray,
    Done,
}

impl Lesson {
    /// In the order that they are taught.
    pub const ALL: &[Self] = &[
        Self::Den,
        Self::Ranks,
        Self::RatAndElephant,
        Self::River,
        Self::Jumps,
        Self::Blocking,
        Self::Traps,
        Self::Guarding,
        Self::Raiding,
        Self::Race,
    ];

    /// The start, and the moves of both sides. Each of red's is the only one that does what the
    /// lesson asks.
    const fn script(self) -> (&'static str, &'static str) {
        match self {
            Self::Den => ("7/7/7/3D2c/7/7/7/7/7 w", "d6d7 g6g5 d7d8 g5g4 d8d9"),
            Self::Ranks => ("7/t6/7/T6/7/7/2cWp2/7/7 w", "d3c3 a8a7 a6a7"),
            Self::RatAndElephant => ("7/7/7/e5r/R6/6E/7/7/7 w", "a5a6 g6g5 g4g3"),
            Self::River => ("7/7/7/1r5/c6/R6/7/7/7 w", "a4b4 b6b5 b4b5"),
            Self::Jumps => ("7/1c5/7/6d/L2w3/7/7/7/7 w", "a5d5 g6g5 d5g5"),
            Self::Blocking => ("7/7/7/D6/W2l3/1R5/7/7/7 w", "b4b5 d5d6 b5b6"),
            Self::Traps => ("7/5w1/7/7/7/7/3l3/4R2/1Ce4 w", "b1c1 d3d2 e2d2"),
            Self::Guarding => ("7/5c1/7/7/7/7/3t3/1D5/7 w", "b2c2 d3d2 c2d2"),
            Self::Raiding => ("7/2c1L2/7/7/7/7/7/1D5/7 w", "e8e9 c8d8 e9d9"),
            Self::Race => ("7/7/7/3P3/6d/3w2E/7/7/7 w", "d6d7 d4d3 d7d8 d3d2 d8d9"),
        }
    }

    /// A game at the lesson's start.
    pub fn game(self) -> Game {
        let start = self.script().0.parse().expect("a lesson's position is valid");
        Game::from_position(start, Options::default())
    }

    /// How many moves the learner makes.
    pub fn turns(self) -> u32 {
        self.moves().count().div_ceil(2) as u32
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.iter().copied().find(|&later| later > self)
    }

    /// Judges a game that began as [`game`](Self::game).
    pub fn judge(self, game: &Game) -> Standing {
        let mut moves = self.moves();
        if !game.history().iter().all(|&ply| moves.next() == Some(ply.into())) {
            return Standing::Astray;
        }
        moves.next().map_or(Standing::Done, Standing::Next)
    }

    fn moves(self) -> impl Iterator<Item = Move> {
        self.script().1.split(' ').map(|text| text.parse().expect("a lesson's moves are valid"))
    }
}
