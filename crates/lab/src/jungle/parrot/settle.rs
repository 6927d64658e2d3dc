//! How players fare who play only the Parrot, each with a rating that starts new.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, value_parser};
use menagerie_jungle::Side;
use menagerie_jungle::engine::parrot_rating_for;
use menagerie_jungle::rating::{Rating, Score};
use serde_json::json;

use crate::arena::progress;
use crate::jungle::players::{Player, Table};
use crate::jungle::{Rules, half_points};

/// The Parrot has settled once it has first come this near to its mean over the counted games.
const NEAR: f64 = 100.0;

#[derive(Args)]
pub struct Command {
    /// Any of beginner, the levels from rat to elephant, and counter1 to counter4
    #[arg(
        long,
        value_delimiter = ',',
        default_value = "beginner,rat,cat,dog,wolf,leopard,tiger,counter2,counter3"
    )]
    players: Vec<Player>,
    /// The first games, which do not count for the score
    #[arg(long, default_value_t = 60, value_parser = value_parser!(u32).range(0..=100_000))]
    warm_up: u32,
    /// The games that count
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    #[command(flatten)]
    rules: Rules,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Command {
    /// Prints a JSON line for each player.
    pub fn run(self) -> Result<()> {
        for &player in &self.players {
            let games = self.play(player)?;
            let counted = &games[self.warm_up as usize..];
            let mean = |of: fn(&(u16, usize)) -> f64| {
                counted.iter().map(of).sum::<f64>() / counted.len() as f64
            };
            let rating = mean(|&(parrot, _)| parrot.into());
            let is_near = |&(parrot, _): &(u16, _)| (f64::from(parrot) - rating).abs() <= NEAR;
            let line = json!({
                "player": player.to_string(),
                "games": self.games,
                "score": mean(|&(_, half_points)| half_points as f64 / 2.0),
                "draws": counted.iter().filter(|&&(_, half_points)| half_points == 1).count(),
                "rating": rating.round() as u16,
                "settled_after": games.iter().position(is_near),
            });
            writeln!(io::stdout(), "{line}")?;
        }
        Ok(())
    }

    /// For each game, the Parrot's rating and the player's half points. They take turns to start.
    fn play(&self, player: Player) -> Result<Vec<(u16, usize)>> {
        let (mut table, mut rating) = (Table::new(self.rules.options(), self.seed), Rating::NEW);
        let total = self.warm_up + self.games;
        let sides = [Side::Red, Side::Blue].into_iter().cycle().take(total as usize);
        let play = |side| {
            let parrot = parrot_rating_for(rating.value());
            let earned = half_points(&table.play(player, side, Player::Parrot(parrot))?, side);
            rating = rating.after(parrot, [Score::Loss, Score::Draw, Score::Win][earned]);
            Ok((parrot, earned))
        };
        progress(total, "games")?.wrap_iter(sides).map(play).collect()
    }
}
