//! Whether the Parrot's mistakes are a person's. Each is sorted by what is on the board, with no
//! word from the Parrot on why it moved.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use menagerie_jungle::engine::network::expected_result;
use menagerie_jungle::engine::{Analysis, Engine, Limits, rating_of};
use menagerie_jungle::{Animal, Ending, Game, Move, Ply, Side};
use serde::Serialize;
use serde_json::json;

use super::levels_near;
use crate::arena::{NEVER, progress};
use crate::jungle::Rules;
use crate::jungle::counter::steps_to_win;
use crate::jungle::players::{Player, Table};

/// A move that gives up this much of the expected result is a mistake, as in a review.
const MISTAKE: f32 = 0.15;
const JUDGE_NODES: u64 = 5_000;

#[derive(Args)]
pub struct Command {
    #[arg(long, value_delimiter = ',', default_value = "400,700,1000,1300,1600")]
    ratings: Vec<u16>,
    /// Games at each rating, against the nearest level
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// Judge that nearest level in the Parrot's place, for comparison
    #[arg(long)]
    level: bool,
    #[command(flatten)]
    rules: Rules,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// A mistake has the first of these that fits it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
enum Cause {
    /// It could have entered the den. This counts even if it still wins.
    LateDen,
    /// The best move took an animal that nothing guarded, and it took nothing.
    RefusedGift,
    /// It put back the animal that it had just moved, which nothing attacked.
    Shuffle,
    /// The answer takes an animal by a jump over the river.
    Jump,
    /// The answer takes its elephant with the rat.
    Rat,
    /// It took an animal.
    Bait,
    /// The answer takes an animal, or comes within two steps of the den.
    Reply,
    /// It went forward, fled, or was nearly as good as any other move for two plies.
    ShortSight,
    Aimless,
}

impl Cause {
    fn is_a_persons(self) -> bool {
        !matches!(self, Self::LateDen | Self::RefusedGift | Self::Shuffle | Self::Aimless)
    }
}

impl Command {
    /// Prints a JSON line for each rating.
    pub fn run(self) -> Result<()> {
        let mut judge = Judge(Engine::new().without_endings());
        for &rating in &self.ratings {
            let level = levels_near(rating)[0];
            let (player, rating) = match self.level {
                true => (Player::Level(level), rating_of(level)),
                false => (Player::Parrot(rating), rating),
            };
            let mut table = Table::new(self.rules.options(), self.seed);
            let (mut moves, mut causes) = (0, BTreeMap::<Cause, u32>::new());
            let sides = [Side::Red, Side::Blue].into_iter().cycle().take(self.games as usize);
            for side in progress(self.games, "games")?.wrap_iter(sides) {
                let mut game = table.play(player, side, Player::Level(level))?;
                while let Some(&played) = game.history().last() {
                    game.undo();
                    if played.piece.side == side {
                        moves += 1;
                        if let Some(cause) = judge.cause(&game, played)? {
                            *causes.entry(cause).or_default() += 1;
                        }
                    }
                }
            }
            let odd = causes.iter().filter(|(cause, _)| !cause.is_a_persons());
            let line = json!({
                "player": player.to_string(), "rating": rating, "moves": moves, "causes": causes,
                "mistakes": causes.values().sum::<u32>(),
                "unlike_a_person": odd.map(|(_, count)| count).sum::<u32>(),
            });
            writeln!(io::stdout(), "{line}")?;
        }
        Ok(())
    }
}

struct Judge(Engine);

impl Judge {
    /// `None` if the move is no mistake.
    fn cause(&mut self, game: &Game, played: Ply) -> Result<Option<Cause>> {
        let (side, (after, _)) = (played.piece.side, sequel(game, played.into())?);
        if game.legal_moves().iter().any(|legal| steps_to_win(legal.to, side) == 0) {
            let has_entered = after.outcome().is_some_and(|end| end.ending == Ending::Den);
            return Ok((!has_entered).then_some(Cause::LateDen));
        }
        let deeply = Limits::nodes(JUDGE_NODES);
        let Some((best, answer)) = self.fault(game, &after, [deeply; 2]) else { return Ok(None) };
        let ((_, best), (_, answer)) = (sequel(game, best)?, sequel(&after, answer)?);
        let is_gift = best.captured.is_some() && game.hunters_after(best.into()).is_empty();
        let flees = game.threats().iter().any(|threat| threat.to == played.from);
        let last = game.history().iter().nth_back(1);
        let returns = last.is_some_and(|last| (last.to, last.from) == (played.from, played.to));
        let advances = steps_to_win(played.to, side) < steps_to_win(played.from, side);
        let taken = answer.captured.map(|piece| piece.animal);
        Ok(Some(match () {
            () if is_gift && played.captured.is_none() => Cause::RefusedGift,
            () if returns && !flees && played.captured.is_none() => Cause::Shuffle,
            () if taken.is_some() && answer.jump => Cause::Jump,
            () if (answer.piece.animal, taken) == (Animal::Rat, Some(Animal::Elephant)) => {
                Cause::Rat
            }
            () if played.captured.is_some() => Cause::Bait,
            () if taken.is_some() || steps_to_win(answer.to, side.opponent()) <= 2 => Cause::Reply,
            () if advances || flees || self.looks_sound(game, &after) => Cause::ShortSight,
            () => Cause::Aimless,
        }))
    }

    fn looks_sound(&mut self, before: &Game, after: &Game) -> bool {
        self.0.forget();
        self.fault(before, after, [2, 1].map(Limits::depth)).is_none()
    }

    /// If the move between two games is a mistake, a better move and the best answer to it.
    fn fault(&mut self, before: &Game, after: &Game, limits: [Limits; 2]) -> Option<(Move, Move)> {
        let answer = self.0.search(after, limits[1], &NEVER)?;
        let Analysis { best, score, .. } = self.0.search(before, limits[0], &NEVER)?;
        let is_other = after.history().last().is_some_and(|&played| best != played.into());
        let given_up = expected_result(score) - expected_result(-answer.score);
        (is_other && given_up >= MISTAKE).then_some((best, answer.best))
    }
}

fn sequel(game: &Game, played: Move) -> Result<(Game, Ply)> {
    let mut game = game.clone();
    let ply = game.play(played).context("a move is illegal")?;
    Ok((game, ply))
}
