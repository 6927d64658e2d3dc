//! A Jungle engine in another process.

use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;
use menagerie_jungle::{Game, Move, Options, Square};

use crate::arena::program::{MoveLimit, Program};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Dialect {
    /// As `jungle engine` speaks
    Uci,
    /// No options, `newgame`, and moves as column,row,column,row with row 0 at the top
    Grid,
}

impl Dialect {
    fn write(self, played: Move) -> String {
        let grid = |square: Square| format!("{},{}", square.index() % 7, 8 - square.index() / 7);
        match self {
            Self::Uci => played.to_string(),
            Self::Grid => format!("{},{}", grid(played.from), grid(played.to)),
        }
    }
}

pub struct Contestant {
    program: Program,
    dialect: Dialect,
}

impl Contestant {
    pub fn start(command: &str, dialect: Dialect, options: Options) -> Result<Self> {
        let mut program = Program::start(command)?;
        if dialect == Dialect::Uci {
            program.ask("uci", "uciok", Duration::ZERO)?;
            let mut settings = format!("setoption name Jumps value {}\n", options.jumps);
            if options.no_chasing {
                settings += "setoption name NoChasing value true\n";
            }
            for rule in options.house_rules() {
                settings += &format!("setoption name {} value true\n", rule.name());
            }
            program.ask(&(settings + "isready"), "readyok", Duration::ZERO)?;
        }
        Ok(Self { program, dialect })
    }

    pub fn new_game(&mut self) -> Result<()> {
        let word = if self.dialect == Dialect::Uci { "ucinewgame" } else { "newgame" };
        self.program.ask(&format!("{word}\nisready"), "readyok", Duration::ZERO).map(drop)
    }

    /// Its move in a game from the usual start, or `None` if that is illegal, and the time taken.
    pub fn choose(
        &mut self,
        game: &Game,
        move_limit: MoveLimit,
    ) -> Result<(Option<Move>, Duration)> {
        let dialect = self.dialect;
        let moves: Vec<_> = game.history().iter().map(|&ply| dialect.write(ply.into())).collect();
        let position = format!("position startpos moves {}", moves.join(" "));
        let (answer, took) = self.program.best_move(&position, move_limit)?;
        let mut legal = game.legal_moves().into_iter().map(Move::from);
        Ok((legal.find(|&legal| dialect.write(legal) == answer), took))
    }
}
