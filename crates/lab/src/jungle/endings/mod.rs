//! `menagerie-lab jungle endings …`

mod play;
mod times;

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use anyhow::{Context, Result, anyhow, ensure};
use clap::{Subcommand, value_parser};
use menagerie_jungle::endings::plain::PlainEnding;
use menagerie_jungle::endings::{Census, MOST_ANIMALS, WholeEnding};
use menagerie_jungle::{Animal, Options, Piece, Side};
use rayon::prelude::*;
use serde_json::json;

use super::{Rules, progress};

/// As a position writes them: red's animals in rank order, and then blue's.
const LETTERS: &str = "RCDWPTLErcdwptle";

#[derive(Subcommand)]
pub enum Command {
    /// Solve every ending of so many animals, and count red's wins, losses and draws when to move
    Census {
        #[arg(long, value_parser = value_parser!(u32).range(2..=MOST_ANIMALS as i64))]
        animals: u32,
        #[command(flatten)]
        rules: Rules,
    },
    /// Compare every position of some endings with a plain solver
    Check {
        /// The animals of each, with red's in capitals, such as RLre
        #[arg(required = true)]
        endings: Vec<String>,
        #[command(flatten)]
        rules: Rules,
    },
    /// Play hard endings against perfect play, and count those that are thrown away
    Play(play::Command),
    /// Print how long the slowest endings keep a player waiting, and their memory
    Times,
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Census { animals, rules } => census(animals, rules.options()),
            Self::Check { endings, rules } => {
                endings.iter().try_for_each(|letters| check(letters, rules.options()))
            }
            Self::Play(command) => command.run(),
            Self::Times => times::run(),
        }
    }
}

fn census(animals: u32, options: Options) -> Result<()> {
    let endings: Vec<_> = endings_of(animals).iter().map(|it| simplest(it, options)).collect();
    let distinct = BTreeSet::from_iter(endings.iter().cloned());
    let bar = progress(distinct.len() as u32, "endings")?;
    let count = |letters: String| {
        let census = solve(&pieces(&letters)?, options)?.census();
        bar.inc(1);
        Ok((letters, census))
    };
    let counts = distinct.into_par_iter().map(count).collect::<Result<BTreeMap<_, _>>>()?;
    bar.finish_and_clear();
    let Census { wins, losses, draws, stuck, longest } =
        endings.iter().map(|letters| counts[letters]).fold(Census::default(), Census::and);
    let slowest = counts.iter().filter(|(_, count)| count.longest == longest);
    let report = json!({
        "positions": wins + losses + draws,
        "wins": wins,
        "losses": losses,
        "draws": draws,
        "losses_without_a_move": stuck,
        "longest_plies": longest,
        "longest_in": slowest.map(|(letters, _)| letters).collect::<Vec<_>>(),
    });
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn check(letters: &str, options: Options) -> Result<()> {
    let pieces = pieces(letters)?;
    let real = solve(&pieces, options)?;
    let positions = (PlainEnding::solve(&pieces, options).compare(&real))
        .map_err(|position| anyhow!("the solvers differ on {position}"))?;
    Ok(writeln!(io::stdout(), "{}", json!({"ending": letters, "equal_positions": positions}))?)
}

fn solve(pieces: &[Piece], options: Options) -> Result<WholeEnding> {
    WholeEnding::solve(pieces, options).context("an ending has at most four animals")
}

/// The letters of every ending of so many animals in which both sides have some.
fn endings_of(animals: u32) -> Vec<String> {
    let is_ending = |set: &u16| set.count_ones() == animals && !set.to_le_bytes().contains(&0);
    let letters = |set: u16| {
        let chosen = LETTERS.char_indices().filter(|(index, _)| set >> index & 1 == 1);
        chosen.map(|(_, letter)| letter).collect()
    };
    (0..=u16::MAX).filter(is_ending).map(letters).collect()
}

/// The same ending with the weakest animals that can stand in, since the cat, the dog, the wolf
/// and the leopard differ only in rank.
fn simplest(letters: &str, options: Options) -> String {
    let ranked = if options.dog_beats_wolf { "cwdp" } else { "cdwp" };
    let present = ranked.chars().filter(|&letter| letters.to_lowercase().contains(letter));
    present.zip(ranked.chars()).fold(letters.into(), |letters: String, (old, new)| {
        let red = letters.replace(old.to_ascii_uppercase(), &new.to_uppercase().to_string());
        red.replace(old, &new.to_string())
    })
}

fn pieces(letters: &str) -> Result<Vec<Piece>> {
    let piece = |letter: char| {
        let index = LETTERS.find(letter).with_context(|| format!("{letter:?} is no animal"))?;
        ensure!(letters.matches(letter).count() == 1, "there is more than one {letter}");
        Ok(Piece { side: [Side::Red, Side::Blue][index / 8], animal: Animal::ALL[index % 8] })
    };
    letters.chars().map(piece).collect()
}
