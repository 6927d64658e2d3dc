//! One Classic board for each date, with three scores to aim for.
//!
//! A date is given as its `day`: the days since 1970-01-01. Every device and every version must
//! agree on a day's board and targets, so all here is whole numbers, and a golden test pins it.
//!
//! ```
//! use menagerie_match3::{Game, Mode, daily};
//!
//! let game = Game::new(Mode::Classic, daily::seed(20_812));
//! let targets = daily::targets(20_812);
//! assert!(game.score() < targets.bronze && targets.silver < targets.gold);
//! ```

use crate::board::Board;
use crate::cell::Swap;
use crate::event::Unrecorded;
use crate::foresight::{first_tiles, sure_tiles};
use crate::game::Game;
use crate::mode::Mode;
use crate::random::Generator;

/// Sets the days' seeds apart from small numbers, which tests and people choose.
const SALT: u64 = u64::from_be_bytes(*b"daily\0\0\0");
/// How many games each simulated player plays.
const GAMES: usize = 200;
/// Targets are multiples of this, and at least this far apart.
const STEP: u64 = 50;

/// The least scores that earn a day's medals, in rising order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Targets {
    /// A casual player reaches it in about three games of four.
    pub bronze: u64,
    /// A casual player reaches it in about one game of five.
    pub silver: u64,
    /// A player who foresees cascades reaches it in about every other game.
    pub gold: u64,
}

/// The seed of a day's Classic game.
pub fn seed(day: i32) -> u64 {
    Generator::new(SALT.wrapping_add_signed(day.into())).seed()
}

/// A day's targets, from games on its opening board with other refills than the real one.
pub fn targets(day: i32) -> Targets {
    targets_for(&Game::new(Mode::Classic, seed(day)), Generator::new(!seed(day)))
}

/// The casual player's swaps on a day's real board. The `player_seed` decides which ones it notices.
pub fn casual_swaps(day: i32, player_seed: u64) -> Vec<Swap> {
    let (mut game, mut chance) = (Game::new(Mode::Classic, seed(day)), Generator::new(player_seed));
    let play = || {
        let swap = CASUAL.choose(&game, &mut chance)?;
        game.play_into(swap, &mut Unrecorded).expect("the swap is a legal one");
        Some(swap)
    };
    std::iter::from_fn(play).collect()
}

fn targets_for(opening: &Game, mut chance: Generator) -> Targets {
    let casual = CASUAL.scores(opening, &mut chance);
    let keen = KEEN.scores(opening, &mut chance);
    let percentile = |scores: &[u64], percent: usize| scores[GAMES * percent / 100] / STEP * STEP;
    let bronze = percentile(&casual, 25);
    let silver = percentile(&casual, 80).max(bronze + STEP);
    let gold = percentile(&keen, 50).max(silver + STEP);
    Targets { bronze, silver, gold }
}

/// A simulated player, who takes the best of the swaps that it notices.
struct Player {
    judge: fn(&Board, Swap) -> u32,
    notices_one_in: u32,
}

const CASUAL: Player = Player { judge: first_tiles, notices_one_in: 4 };
const KEEN: Player = Player { judge: sure_tiles, notices_one_in: 3 };

impl Player {
    /// The scores of many games, lowest first.
    fn scores(&self, opening: &Game, chance: &mut Generator) -> Vec<u64> {
        let mut scores: Vec<_> = (0..GAMES).map(|_| self.score(opening, chance)).collect();
        scores.sort_unstable();
        scores
    }

    fn score(&self, opening: &Game, chance: &mut Generator) -> u64 {
        let mut game = Game { generator: Generator::new(chance.seed()), ..opening.clone() };
        while let Some(swap) = self.choose(&game, chance) {
            game.play_into(swap, &mut Unrecorded).expect("the swap is a legal one");
        }
        game.score()
    }

    fn choose(&self, game: &Game, chance: &mut Generator) -> Option<Swap> {
        game.legal_swaps().max_by_key(|&swap| {
            let noticed = chance.below(self.notices_one_in) == 0;
            // Chance settles ties, or the player would favour one side of the board.
            (noticed.then(|| (self.judge)(game.board(), swap)), chance.seed())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn targets_know_nothing_of_the_real_refill() {
        let opening = Game::new(Mode::Classic, seed(1));
        let twin = Game { generator: Generator::new(2), ..opening };
        assert_eq!(targets_for(&twin, Generator::new(!seed(1))), targets(1));
    }

    #[test]
    fn bronze_is_in_a_casual_players_reach_and_gold_needs_good_play() {
        let mut chance = Generator::new(1);
        let mut scores = Vec::new();
        for day in 20_800..20_820 {
            let (opening, targets) = (Game::new(Mode::Classic, seed(day)), targets(day));
            let [casual, keen] = [CASUAL, KEEN].map(|player| player.scores(&opening, &mut chance));
            scores
                .extend(casual.into_iter().zip(keen).map(|(casual, keen)| (targets, casual, keen)));
        }
        let percent = |earns: fn(&(Targets, u64, u64)) -> bool| {
            100 * scores.iter().filter(|game| earns(game)).count() / scores.len()
        };
        let found = [
            percent(|(targets, casual, _)| *casual >= targets.bronze),
            percent(|(targets, casual, _)| *casual >= targets.silver),
            percent(|(targets, casual, _)| *casual >= targets.gold),
            percent(|(targets, _, keen)| *keen >= targets.gold),
        ];
        assert!(matches!(found, [70..=82, 16..=26, 0..=4, 45..=58]), "{found:?}");
    }
}
