//! How often the coach can say what was wrong with a move, in games that a weak level loses.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::Args;
use menagerie_jungle::coach::{Coach, Why};
use menagerie_jungle::engine::{Engine, Fault};
use menagerie_jungle::{Animal, Game, Move, Side};
use serde_json::json;

use super::{NEVER, Rules, progress};

/// Red is one of the five weakest levels in turn, and blue is this many levels above it.
const GAP: usize = 2;

#[derive(Args)]
pub struct Command {
    #[command(flatten)]
    games: WeakGames,
}

#[derive(Args)]
pub struct WeakGames {
    #[arg(long, default_value_t = 50)]
    pub games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    rules: Rules,
}

impl Command {
    /// Prints a JSON line for each of red's mistakes and blunders, and one for them all.
    pub fn run(self) -> Result<()> {
        let mut engine = Engine::new();
        let mut counts = BTreeMap::<String, u32>::new();
        let (mut faults, mut explained) = (0, 0);
        let bar = progress(self.games.games, "games")?;
        for number in bar.wrap_iter(0..self.games.games) {
            let game = self.games.play(&mut engine, number)?;
            let steps = engine.review(&game, &NEVER, |_, _| {}).context("no review")?;
            for (index, step) in steps.iter().enumerate().step_by(2) {
                let marked = step.fault.filter(|&(fault, _)| fault >= Fault::Mistake);
                let Some((played, (_, better))) = step.played.zip(marked) else { continue };
                let (played, better) = (Move::from(played), Move::from(better));
                let told = (game.after(index))
                    .and_then(|then| Coach::new(&mut engine, &NEVER).blame(&then, played, better))
                    .context("no explanation")?;
                let why = json!(told.why);
                faults += 1;
                explained += u32::from(told.why != Why::LongTerm);
                *counts.entry(why["code"].as_str().unwrap_or_default().into()).or_default() += 1;
                let moves: Vec<_> =
                    told.line.iter().map(|&ply| Move::from(ply).to_string()).collect();
                let line = json!({
                    "position": step.position.to_string(),
                    "played": played.to_string(),
                    "better": better.to_string(),
                    "why": why,
                    "line": moves.join(" "),
                });
                bar.suspend(|| writeln!(io::stdout(), "{line}"))?;
            }
        }
        let summary = json!({"faults": faults, "explained": explained, "reasons": counts});
        Ok(writeln!(io::stdout(), "{summary}")?)
    }
}

impl WeakGames {
    pub fn play(&self, engine: &mut Engine, number: u32) -> Result<Game> {
        let mut game = Game::new(self.rules.options());
        let (weaker, seed) = (number as usize % 5, self.seed << 32 | u64::from(number));
        loop {
            let level = weaker + if game.position().turn() == Side::Red { 0 } else { GAP };
            let Some(next) = engine.reply(&game, Animal::ALL[level], seed, &NEVER) else {
                return Ok(game);
            };
            game.play(next)?;
        }
    }
}
