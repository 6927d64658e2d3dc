//! How often the engine throws away a hard ending, against an opponent that never errs.

use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::Args;
use menagerie_jungle::endings::Verdict;
use menagerie_jungle::engine::{Engine, Limits};
use menagerie_jungle::{Game, Position, Side, Square};
use rand::SeedableRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::json;

use super::super::{NEVER, Random, Rules, half_points, progress};
use super::endings_of;

/// A win is hard if it takes this many moves, and a draw if some move would lose as slowly.
const HARD: u32 = 15;

/// An ending with no hard position among this many is passed over.
const TRIES: usize = 300;

/// The opponent searches only to choose among its perfect moves.
const OPPONENT_NODES: u64 = 2_000;

#[derive(Args)]
pub struct Command {
    #[arg(long, default_value_t = 100)]
    games: u32,
    /// For each move
    #[arg(long, default_value_t = 60_000)]
    nodes: u64,
    /// Play without solving the ending
    #[arg(long)]
    search_only: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    rules: Rules,
}

impl Command {
    /// Prints a JSON line for each ending that red throws away, and one for them all.
    pub fn run(self) -> Result<()> {
        let (mut random, endings) = (Random::seed_from_u64(self.seed), endings_of(4));
        let mut opponent = Engine::new();
        let mut player =
            if self.search_only { Engine::new().without_endings() } else { Engine::new() };
        let (mut wins, mut thrown) = (0, 0);
        let bar = progress(self.games, "games")?;
        for _ in bar.wrap_iter(0..self.games) {
            let (mut game, is_won) = loop {
                let letters = endings.choose(&mut random).context("no endings")?;
                if let Some(found) = self.hard_start(letters, &mut opponent, &mut random) {
                    break found;
                }
            };
            player.forget();
            while let Some(found) = match game.position().turn() {
                Side::Red => player.search(&game, Limits::nodes(self.nodes), &NEVER),
                Side::Blue => opponent.search(&game, Limits::nodes(OPPONENT_NODES), &NEVER),
            } {
                game.play(found.best)?;
            }
            wins += u32::from(is_won);
            if half_points(&game, Side::Red) < 1 + usize::from(is_won) {
                thrown += 1;
                let line = json!({"was_won": is_won, "game": game.to_string()});
                bar.suspend(|| writeln!(io::stdout(), "{line}"))?;
            }
        }
        let summary = json!({"wins": wins, "draws": self.games - wins, "thrown_away": thrown});
        Ok(writeln!(io::stdout(), "{summary}")?)
    }

    /// A hard position of these animals with red to move, and whether red has a win or a draw.
    fn hard_start(
        &self,
        letters: &str,
        judge: &mut Engine,
        random: &mut Random,
    ) -> Option<(Game, bool)> {
        (0..TRIES).find_map(|_| {
            let game = Game::from_position(scatter(letters, random)?, self.rules.options());
            let solution = judge.solve_ending(&game, &NEVER)?;
            let is_slow_loss = |verdict| matches!(verdict, Verdict::Loss(HARD..));
            match solution.verdict() {
                Verdict::Win(HARD..) => Some((game, true)),
                Verdict::Draw if solution.moves.iter().any(|it| is_slow_loss(it.1)) => {
                    Some((game, false))
                }
                _ => None,
            }
        })
    }
}

/// The animals on random squares, if that makes a valid position.
pub fn scatter(letters: &str, random: &mut Random) -> Option<Position> {
    let mut rows = [['1'; 7]; 9];
    for letter in letters.chars() {
        let square = Square::all().choose(random)?;
        let cell = &mut rows[8 - usize::from(square.row())][usize::from(square.column())];
        (std::mem::replace(cell, letter) == '1').then_some(())?;
    }
    format!("{} w", rows.map(String::from_iter).join("/")).parse().ok()
}
