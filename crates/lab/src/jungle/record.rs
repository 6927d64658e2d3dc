//! A self-play game as a line of text: `JUMPS;START;a3a4 12,a7a6 -9,…`, with the movers' scores.

use std::path::PathBuf;
use std::{fmt, str::FromStr};

use anyhow::{Context, Result, bail};
use menagerie_jungle::{Game, Options, Position};

use crate::input::each_line_of_file;

pub struct Record {
    pub game: Game,
    /// What the search thought before each ply.
    pub scores: Vec<i32>,
}

impl Record {
    /// Calls `visit` with each game in the files.
    pub fn read_all(files: &[PathBuf], mut visit: impl FnMut(Self)) -> Result<()> {
        files
            .iter()
            .try_for_each(|path| each_line_of_file(path, |line| line.parse().map(&mut visit)))
    }

    /// The position before each ply, with its index and whether the ply captures, last first.
    pub fn rewind(&self) -> impl Iterator<Item = (usize, Position, bool)> {
        let mut game = self.game.clone();
        self.game.history().iter().enumerate().rev().map(move |(index, ply)| {
            game.undo();
            (index, *game.position(), ply.captured.is_some())
        })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plies = self.game.history().iter().zip(&self.scores);
        let plies: Vec<_> =
            plies.map(|(ply, score)| format!("{}{} {score}", ply.from, ply.to)).collect();
        write!(f, "{};{};{}", self.game.options().jumps, self.game.start(), plies.join(","))
    }
}

impl FromStr for Record {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<Self> {
        let [jumps, start, plies] = line.split(';').collect::<Vec<_>>()[..] else {
            bail!("a game is its jumps, its start and its moves, with semicolons between");
        };
        let options = Options { jumps: jumps.parse()?, ..Options::default() };
        let mut record =
            Self { game: Game::from_position(start.parse()?, options), scores: vec![] };
        for ply in plies.split_terminator(',') {
            let (played, score) = ply.split_once(' ').context("a move has no score")?;
            record.game.play(played.parse()?)?;
            record.scores.push(score.parse::<i16>().context("a score is not a number")?.into());
        }
        Ok(record)
    }
}
