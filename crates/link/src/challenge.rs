//! A board with somebody's game on it. No score travels: it follows from the moves.

use menagerie_match3::journey::{self, Level, Move};
use menagerie_match3::{Game, Mode, daily};

use crate::bits::{Reader, Writer};
use crate::{Fault, level, tile_moves};

const BOARD_BITS: u32 = 2;
const HINT_BITS: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// The same in the challenge and in every answer to it.
    pub id: u32,
    pub board: Board,
    /// The sender's.
    pub run: Run,
    /// In an answer, the challenger's id and their run, so that this link needs no other.
    pub answers: Option<(u32, Run)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    Classic {
        seed: u64,
    },
    /// The `day` counts from 1970-01-01.
    Daily {
        day: i32,
    },
    Level {
        level: Level,
        seed: u64,
    },
}

/// One player's game on a board. It may stop before the game's end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub moves: Vec<Move>,
    /// How many moves had been played when a level's extra moves were taken.
    pub extended_at: Option<u32>,
    /// At most three. It is the player's word, since no replay can tell.
    pub hints: u8,
}

impl Challenge {
    pub(crate) fn write(&self, out: &mut Writer) {
        out.id(self.id);
        match &self.board {
            Board::Classic { seed } => _ = out.bits(BOARD_BITS, 0).bits(u64::BITS, *seed),
            Board::Daily { day } => out.bits(BOARD_BITS, 1).id(day.cast_unsigned()),
            Board::Level { level, seed } => {
                level::write(level, out.bits(BOARD_BITS, 2).bits(u64::BITS, *seed))
            }
        }
        self.run.write(out);
        out.optional(self.answers.as_ref(), |out, (challenger, run)| {
            out.id(*challenger);
            run.write(out);
        });
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, Fault> {
        let id = input.id()?;
        let board = match input.bits(BOARD_BITS)? {
            0 => Board::Classic { seed: input.bits(u64::BITS)? },
            1 => Board::Daily { day: input.id()?.cast_signed() },
            2 => Board::Level { seed: input.bits(u64::BITS)?, level: level::read(input)? },
            _ => return Err(Fault::Altered),
        };
        let run = Run::read(&board, input)?;
        let answers = input.optional(|input| Ok((input.id()?, Run::read(&board, input)?)))?;
        Ok(Self { id, board, run, answers })
    }
}

impl Board {
    /// The seed from which its tiles come.
    pub fn seed(&self) -> u64 {
        match *self {
            Self::Classic { seed } | Self::Level { seed, .. } => seed,
            Self::Daily { day } => daily::seed(day),
        }
    }

    /// What a run scores on this board, if all of it can be played.
    pub fn score(&self, run: &Run) -> Result<u64, Fault> {
        Ok(match self {
            Self::Level { level, seed } => run.replay_level(level, *seed)?.score(),
            Self::Classic { .. } | Self::Daily { .. } => run.replay_classic(self.seed())?.score(),
        })
    }
}

impl Run {
    pub fn replay_classic(&self, seed: u64) -> Result<Game, Fault> {
        if self.extended_at.is_some() {
            return Err(Fault::Altered);
        }
        let mut game = Game::new(Mode::Classic, seed);
        for (&played, number) in self.moves.iter().zip(1..) {
            let Move::Swap(swap) = played else { return Err(Fault::IllegalMove(number)) };
            game.play(swap).map_err(|_| Fault::IllegalMove(number))?;
        }
        Ok(game)
    }

    pub fn replay_level(&self, level: &Level, seed: u64) -> Result<journey::Game, Fault> {
        let mut game = journey::Game::new(level, seed);
        let mut moves = self.moves.iter();
        loop {
            let illegal = Fault::IllegalMove(game.moves_played() + 1);
            let step = if self.extended_at == Some(game.moves_played()) && !game.is_extended() {
                game.extend()
            } else if let Some(&played) = moves.next() {
                game.play(played)
            } else {
                let is_whole = game.history().extended_at == self.extended_at;
                return is_whole.then_some(game).ok_or(Fault::Altered);
            };
            step.map_err(|_| illegal)?;
        }
    }

    fn write(&self, out: &mut Writer) {
        tile_moves::write(&self.moves, out);
        out.optional(self.extended_at, |out, moves| out.count(moves as usize));
        out.bits(HINT_BITS, self.hints.into());
    }

    fn read(board: &Board, input: &mut Reader) -> Result<Self, Fault> {
        let run = Self {
            moves: tile_moves::read(input)?,
            extended_at: input.optional(Reader::count)?,
            hints: input.bits(HINT_BITS)? as u8,
        };
        board.score(&run).map(|_| run)
    }
}
