//! How many puzzles come of the mistakes in games that a weak level loses.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::Args;
use menagerie_jungle::engine::Engine;
use menagerie_jungle::{Move, Side};
use serde_json::json;

use super::reasons::WeakGames;
use super::{NEVER, progress};

#[derive(Args)]
pub struct Command {
    #[command(flatten)]
    games: WeakGames,
}

impl Command {
    /// Prints a JSON line for each of red's proved mistakes, and one for them all.
    pub fn run(self) -> Result<()> {
        let mut engine = Engine::new();
        let mut kinds = BTreeMap::<_, u32>::new();
        let (mut puzzles, mut games_with_puzzles) = (0, 0);
        let bar = progress(self.games.games, "games")?;
        for number in bar.wrap_iter(0..self.games.games) {
            let game = self.games.play(&mut engine, number)?;
            let found = engine.find_mistakes(&game, Side::Red, &NEVER).context("no search")?;
            for mistake in &found {
                *kinds.entry(mistake.kind).or_default() += 1;
                puzzles += u32::from(mistake.task.is_some());
                let line = json!({
                    "game": number,
                    "position": game.positions()[mistake.ply].to_string(),
                    "played": Move::from(game.history()[mistake.ply]).to_string(),
                    "kind": mistake.kind,
                    "task": mistake.task,
                });
                bar.suspend(|| writeln!(io::stdout(), "{line}"))?;
            }
            games_with_puzzles += u32::from(found.iter().any(|mistake| mistake.task.is_some()));
        }
        let mistakes: u32 = kinds.values().sum();
        let summary = json!({
            "mistakes": mistakes, "puzzles": puzzles, "gamesWithPuzzles": games_with_puzzles,
            "kinds": kinds,
        });
        Ok(writeln!(io::stdout(), "{summary}")?)
    }
}
