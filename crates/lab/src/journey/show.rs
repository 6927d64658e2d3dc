//! `journey show`: levels as a player first sees them, and as the casual player plays them.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use menagerie_match3::journey::{Game, Level, Player};

use super::selection::Selection;

#[derive(Args)]
pub struct Show {
    #[command(flatten)]
    selection: Selection,
    /// Decides the board
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Also draw the board after each of the casual player's moves
    #[arg(long)]
    play: bool,
}

impl Show {
    pub fn run(self) -> Result<()> {
        let mut output = io::stdout().lock();
        for level in self.selection.load()? {
            let mut game = Game::new(&level, self.seed);
            writeln!(output, "{}\n{}\n", heading(&level), picture(&game))?;
            if self.play {
                for &played in &Player::Casual.play(&level, self.seed).history().moves {
                    game.play(played)?;
                    writeln!(
                        output,
                        "Move {}: {played}\n{}\n",
                        game.moves_played(),
                        picture(&game)
                    )?;
                }
            }
        }
        Ok(())
    }
}

fn heading(level: &Level) -> String {
    let mut facts = vec![
        format!("{} colours", level.colours()),
        format!("{} moves", level.moves()),
        format!("target {}%", level.target_percent()),
    ];
    facts.extend(level.is_hard().then(|| "hard".to_owned()));
    let lesson = level.teaches().zip(level.opening_swap());
    facts.extend(lesson.map(|(mechanic, swap)| format!("teaches {mechanic} by {swap}")));
    format!("Level {}: {}\n{}", level.number(), level.idea(), facts.join(", "))
}

fn picture(game: &Game) -> String {
    let goals: Vec<_> =
        game.goals().iter().map(|goal| format!("{} {}", goal.left, goal.target)).collect();
    let ending = game.ending().map(|how| format!("\nEnding: {how:?}, {} points", game.score()));
    format!("Needs {}\n{}{}", goals.join(", "), game.diagram(), ending.unwrap_or_default())
}
