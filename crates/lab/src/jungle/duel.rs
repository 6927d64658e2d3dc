//! A match between two engine commands. Each random opening is played from both sides.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Args, value_parser};
use menagerie_jungle::{Game, Move, Options, Side};
use rand::SeedableRng;
use serde::Serialize;
use serde_json::json;

use super::contestant::{Contestant, Dialect};
use super::openings::random_opening;
use super::{Random, Rules, progress};
use crate::arena::program::MoveLimit;
use crate::arena::tally::{Sprt, Tally};

#[derive(Args)]
pub struct Command {
    /// The command of the engine whose results are told
    first: String,
    /// The command of its opponent
    second: String,
    #[arg(long, value_enum, default_value = "uci")]
    first_dialect: Dialect,
    #[arg(long, value_enum, default_value = "uci")]
    second_dialect: Dialect,
    /// An even number
    #[arg(long, default_value_t = 400, value_parser = value_parser!(u32).range(2..))]
    games: u32,
    /// Milliseconds for each move
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..))]
    movetime: u32,
    /// Nodes for each move, instead of a time
    #[arg(long, conflicts_with = "movetime", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    #[command(flatten)]
    rules: Rules,
    #[arg(long)]
    no_chasing: bool,
    /// Random plies at the start of each pair of games
    #[arg(long, default_value_t = 6, value_parser = value_parser!(u32).range(1..=40))]
    opening: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop once it is clear whether FIRST is LOW or HIGH Elo stronger
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
}

/// How an engine has behaved.
#[derive(Default, Serialize)]
struct MoveStats {
    moves: u64,
    /// Each one loses its game.
    illegal_moves: u32,
    /// Answers that arrived later than `movetime` after the question was sent.
    overruns: u64,
    slowest_ms: f64,
}

struct Seat {
    contestant: Contestant,
    conduct: MoveStats,
}

impl Command {
    /// Prints a JSON line for each game, and one for the match.
    pub fn run(self) -> Result<()> {
        ensure!(self.games.is_multiple_of(2), "games come in pairs, so --games must be even");
        let options = Options { no_chasing: self.no_chasing, ..self.rules.options() };
        let seat = |command, dialect| {
            let contestant = Contestant::start(command, dialect, options)?;
            anyhow::Ok(Seat { contestant, conduct: MoveStats::default() })
        };
        let mut seats =
            [seat(&self.first, self.first_dialect)?, seat(&self.second, self.second_dialect)?];
        let (mut random, mut tally) = (Random::seed_from_u64(self.seed), Tally::default());
        let bar = progress(self.games, "games")?;
        for _ in 0..self.games / 2 {
            let opening = random_opening(options, self.opening, &mut random);
            let mut pair = [0; 2];
            for (half_points, first) in pair.iter_mut().zip([Side::Red, Side::Blue]) {
                let game = self.play(opening.clone(), &mut seats, first)?;
                *half_points = super::half_points(&game, first);
                bar.suspend(|| writeln!(io::stdout(), "{}", log_line(&game, first)))?;
                bar.inc(1);
            }
            tally.add_pair(pair);
            bar.set_message(tally.to_string());
            if self.sprt.is_some_and(|sprt| sprt.verdict(&tally).is_some()) {
                break;
            }
        }
        drop(bar);
        let mut summary = tally.summary();
        summary["first"] = json!(seats[0].conduct);
        summary["second"] = json!(seats[1].conduct);
        if let Some(sprt) = self.sprt {
            summary["sprt"] =
                json!({"llr": sprt.log_ratio(&tally), "passed": sprt.verdict(&tally)});
        }
        Ok(writeln!(io::stdout(), "{summary}")?)
    }

    fn play(&self, mut game: Game, seats: &mut [Seat; 2], first: Side) -> Result<Game> {
        let time = Duration::from_millis(self.movetime.into());
        let move_limit = self.nodes.map_or(MoveLimit::Time(time), MoveLimit::Nodes);
        seats.iter_mut().try_for_each(|seat| seat.contestant.new_game())?;
        while game.outcome().is_none() {
            let mover = game.position().turn();
            let Seat { contestant, conduct } = &mut seats[usize::from(mover != first)];
            let (chosen, took) = contestant.choose(&game, move_limit)?;
            conduct.moves += 1;
            conduct.overruns += u64::from(self.nodes.is_none() && took > time);
            conduct.slowest_ms = conduct.slowest_ms.max(took.as_micros() as f64 / 1000.0);
            if let Some(chosen) = chosen {
                game.play(chosen)?;
            } else {
                conduct.illegal_moves += 1;
                game.resign(mover)?;
            }
        }
        Ok(game)
    }
}

fn log_line(game: &Game, first: Side) -> serde_json::Value {
    let moves: Vec<_> = game.history().iter().map(|&ply| Move::from(ply).to_string()).collect();
    json!({
        "first_plays": first,
        "result": (["loss", "draw", "win"][super::half_points(game, first)]),
        "ending": game.outcome().map(|outcome| format!("{:?}", outcome.ending)),
        "plies": moves.len(),
        "moves": moves.join(" "),
    })
}
