//! A match between two engine commands. Each deal is played from both seats.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use menagerie_flip::{Game, Seat};
use serde_json::{Value, json};

use super::half_points;
use super::protocol::{position_line, write_turn};
use crate::arena::program::{MoveLimit, Program};
use crate::arena::progress;
use crate::arena::tally::Tally;

#[derive(Args)]
pub struct Command {
    /// The command of the engine whose results are told
    first: String,
    /// The command of its opponent
    second: String,
    /// Each is played twice
    #[arg(long, default_value_t = 500, value_parser = value_parser!(u32).range(1..))]
    deals: u32,
    /// The seed of the first deal. The others count up from it
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Milliseconds for each turn
    #[arg(long, default_value_t = 50, value_parser = value_parser!(u32).range(1..))]
    movetime: u32,
    /// Nodes for each turn of FIRST, instead of the time
    #[arg(long, value_name = "NODES")]
    first_nodes: Option<u64>,
    /// Nodes for each turn of SECOND, instead of the time
    #[arg(long, value_name = "NODES")]
    second_nodes: Option<u64>,
}

struct Contestant {
    program: Program,
    move_limit: MoveLimit,
    turns: u32,
    thought: Duration,
}

impl Command {
    /// Prints a JSON line for each game, and one for the match. An illegal turn ends the match,
    /// since it shows that the engines differ about the rules.
    pub fn run(self) -> Result<()> {
        let mut contestants = [
            self.start(&self.first, self.first_nodes)?,
            self.start(&self.second, self.second_nodes)?,
        ];
        let (bar, mut tally) = (progress(self.deals, "deals")?, Tally::default());
        for seed in bar.wrap_iter(0..self.deals).map(|deal| self.seed.wrapping_add(deal.into())) {
            let mut game = |seat| {
                let game = play(Game::new(seed), &mut contestants, seat)?;
                bar.suspend(|| writeln!(io::stdout(), "{}", log_line(&game, seat)))?;
                anyhow::Ok(half_points(game.record(), seat))
            };
            tally.add_pair([game(Seat::First)?, game(Seat::Second)?]);
            bar.set_message(tally.to_string());
        }
        drop(bar);
        let mut summary = tally.summary();
        for (name, Contestant { turns, thought, .. }) in ["first", "second"].iter().zip(contestants)
        {
            let mean_ms = (thought / turns.max(1)).as_micros() as f64 / 1000.0;
            summary[name] = json!({ "turns": turns, "mean_ms": mean_ms });
        }
        Ok(writeln!(io::stdout(), "{summary}")?)
    }

    fn start(&self, command: &str, nodes: Option<u64>) -> Result<Contestant> {
        let time = MoveLimit::Time(Duration::from_millis(self.movetime.into()));
        let move_limit = nodes.map_or(time, MoveLimit::Nodes);
        Ok(Contestant {
            program: Program::start(command)?,
            move_limit,
            turns: 0,
            thought: Duration::ZERO,
        })
    }
}

fn play(mut game: Game, contestants: &mut [Contestant; 2], seat_of_first: Seat) -> Result<Game> {
    for contestant in &mut *contestants {
        contestant.program.ask("ucinewgame\nisready", "readyok", Duration::ZERO)?;
    }
    while game.record().outcome().is_none() {
        let (record, position) = (game.record(), game.record().position());
        let mover = &mut contestants[usize::from(record.seat_to_move() != seat_of_first)];
        let (answer, took) = mover.program.best_move(&position_line(record), mover.move_limit)?;
        mover.turns += 1;
        mover.thought += took;
        let turn = position.turns().find(|&turn| write_turn(turn) == answer);
        game.play(turn.with_context(|| format!("`{answer}` is illegal in {position}"))?)?;
    }
    Ok(game)
}

fn log_line(game: &Game, seat_of_first: Seat) -> Value {
    json!({
        "first_sits": seat_of_first,
        "result": (["loss", "draw", "win"][half_points(game.record(), seat_of_first)]),
        "ending": game.record().outcome().map(|outcome| outcome.ending),
        "last": game.record().position().to_string(),
        "game": game,
    })
}
