//! `journey tune`: finds the moves that give each level its target win rate.

use std::fmt::{self, Display, Formatter};
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::Args;
use menagerie_match3::journey::{Level, MAX_MOVES, Player, Tuning, WinLengths};
use rayon::prelude::*;

use super::batch::{Batch, game_count, points_off, print_each};
use super::selection::Selection;

const SOURCE_FOLDER: &str = "crates/match3/levels";
/// `check` allows 7, and chance can take 4 of them in its 1,000 games.
const MOST_POINTS_OFF: f64 = 3.0;
const SENSIBLE_MOVES: RangeInclusive<u32> = 10..=45;
const SENSIBLE_TEACHING_MOVES: RangeInclusive<u32> = 4..=30;
const LEAST_SKILL_GAP: f64 = 0.2;

#[derive(Args)]
#[command(mut_arg("folder", |arg| arg.help("The levels' folder").default_value(SOURCE_FOLDER)))]
pub struct Tune {
    #[command(flatten)]
    selection: Selection,
    /// How many games are in each of a level's three batches
    #[arg(long, default_value_t = 4000, value_parser = game_count())]
    games: u32,
    /// Decides every board, refill and choice
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Tune {
    pub fn run(self) -> Result<()> {
        let folder = self.selection.folder.as_deref().unwrap_or(Path::new(SOURCE_FOLDER));
        // The seed is inverted so that `check` with the same one still plays fresh games.
        let batch = Batch { games: self.games, seed: !self.seed };
        let mut never_won = Vec::new();
        print_each(&self.selection.load_from(folder)?, |level| {
            let name = Level::file_name(level.number());
            let Some(tuned) = tune(level, batch)? else {
                never_won.push(name.clone());
                return Ok(format!("{name}  never won in {MAX_MOVES} moves, and left as it was"));
            };
            if tuned.level.text() != level.text() {
                replace(&folder.join(&name), tuned.level.text())?;
            }
            Ok(format!("{name}  {tuned}"))
        })?;
        ensure!(never_won.is_empty(), "the casual player never won {}", never_won.join(", "));
        Ok(())
    }
}

struct Tuned {
    level: Level,
    win_rate: f64,
    random_win_rate: f64,
}

fn tune(level: &Level, batch: Batch) -> Result<Option<Tuned>> {
    let Some(moves) = best_move_count(level, batch)? else { return Ok(None) };
    // Scores depend on the moves to spare, so they need the games played again at that length.
    let trial = level.retuned(&Tuning::with_moves(moves))?;
    let wins: Vec<_> = batch.wins(Player::Casual, &trial).collect();
    let win_rate = batch.rate(wins.len());
    let Some(tuning) = Tuning::from_wins(moves, &wins) else { return Ok(None) };
    let random_win_rate = batch.win_rate(Player::Random, &trial);
    Ok(Some(Tuned { level: level.retuned(&tuning)?, win_rate, random_win_rate }))
}

fn best_move_count(level: &Level, batch: Batch) -> Result<Option<u32>> {
    let long = level.retuned(&Tuning::with_moves(MAX_MOVES))?;
    let lengths = batch.wins(Player::Casual, &long).map(|game| game.moves_played()).collect();
    Ok(WinLengths::new(lengths).best_moves(|wins| points_off(level, batch.rate(wins))))
}

/// Writes beside the file first, so that an interruption cannot leave half a level.
fn replace(path: &Path, text: &str) -> Result<()> {
    let draft = path.with_extension("new");
    let written = fs::write(&draft, text).and_then(|()| fs::rename(&draft, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}

impl Tuned {
    fn warnings(&self) -> impl Iterator<Item = &'static str> {
        let Self { level, win_rate, random_win_rate } = self;
        let teaching = level.teaches().is_some();
        let sensible = if teaching { SENSIBLE_TEACHING_MOVES } else { SENSIBLE_MOVES };
        let concerns = [
            ("no number of moves meets the target", points_off(level, *win_rate) > MOST_POINTS_OFF),
            ("too few moves", level.moves() < *sensible.start()),
            ("too many moves", level.moves() > *sensible.end()),
            ("skill matters too little", !teaching && win_rate - random_win_rate < LEAST_SKILL_GAP),
        ];
        concerns.into_iter().filter_map(|(warning, applies)| applies.then_some(warning))
    }
}

impl Display for Tuned {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (moves, target) = (self.level.moves(), self.level.target_percent());
        let (casual, random) = (100.0 * self.win_rate, 100.0 * self.random_win_rate);
        let [_, two, three] = self.level.star_scores();
        write!(
            f,
            "moves {moves:2}  target {target:3}%  casual {casual:5.1}%  random {random:5.1}%"
        )?;
        write!(f, "  stars {two} {three}")?;
        self.warnings().try_for_each(|warning| write!(f, "  warning: {warning}"))
    }
}
