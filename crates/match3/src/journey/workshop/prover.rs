//! Finding a win of a level, and how often the casual player has one.
//!
//! The work comes in rounds, so that a first figure is quick. Each is bounded by simulated moves
//! and reads no clock, so every device finds the same.

use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

use super::text::TARGET_PERCENT;
use crate::coach::{Coachable, rank};
use crate::journey::game::Game;
use crate::journey::game::player::Player;
use crate::journey::game::tuning::{WinLengths, star_score};
use crate::journey::level::parse::MOST_STAR_SCORE;
use crate::journey::level::{Level, MAX_MOVES, Tuning};
use crate::journey::moves::{History, Move};
use crate::random::Generator;

/// Each round of measuring ends at so many games, or once it has simulated so many moves.
const BATCHES: [(u32, u32); 3] = [(100, 4_000), (500, 25_000), (2_000, 120_000)];
/// The rounds before this one measure. The rest only search, for a level that still has no win.
pub const MEASURING_ROUNDS: u32 = BATCHES.len() as u32;
pub const ROUNDS: u32 = MEASURING_ROUNDS + 1 + BEAMS.len() as u32;
/// The first round of searching plays so many moves without the casual player's mistakes, and so many by
/// the coach, which has a small part of the time that it takes for a hint.
const CAREFUL_MOVES: u32 = 25_000;
const COACHED_MOVES: u32 = 120;
const COACHS_BUDGET: u32 = 8_000;
/// The coach is slow, so it plays only if some game has left at most half of each goal, or this many.
const NEAR: u32 = 10;
/// Each later round is a beam search of so many seeds, with so many moves for each.
const BEAMS: [(u32, u32); 2] = [(10, 6_000), (4, 40_000)];
/// Dealing a board counts as this many moves, so that the shortest games are bounded too.
const WORK_OF_A_DEAL: u32 = 4;

type Chooser<'a> = &'a dyn Fn(&Game) -> Option<Move>;

/// How the casual player has fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub games: u32,
    pub wins: u32,
    /// The moves that come nearest to 6 wins in 10. `None` if no game of any length was won.
    pub best_moves: Option<u32>,
    /// The scores for two and three stars that suit its wins.
    pub stars: Option<[u64; 2]>,
}

impl Tally {
    /// The win rate. Only no win at all gives 0, and only no loss gives 100.
    pub fn percent(self) -> u32 {
        let Self { games, wins, .. } = self;
        let rounded = (100 * wins + games / 2) / games;
        rounded.clamp(u32::from(wins > 0), 100 - u32::from(wins < games))
    }

    /// Whether a round could have found it. One that comes from a file may be anything.
    pub fn is_possible(&self) -> bool {
        let (most_games, _) = BATCHES[BATCHES.len() - 1];
        (self.wins.max(1)..=most_games).contains(&self.games)
            && self.best_moves.is_none_or(|moves| (1..=MAX_MOVES).contains(&moves))
            && self.stars.is_none_or(are_star_scores)
    }
}

/// Whether a level can have these scores for two and three stars.
pub fn are_star_scores([two, three]: [u64; 2]) -> bool {
    two <= three && three <= MOST_STAR_SCORE
}

/// What one round has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// It takes the place of any earlier round's. A round of searching has none.
    pub tally: Option<Tally>,
    pub win: Option<History>,
}

/// Does the round with this number, from 0, unless `cancel` is raised.
pub fn measure(level: &Level, round: u32, cancel: &AtomicBool) -> Option<Round> {
    let seeds = Generator::new(round.into());
    let win = match round.checked_sub(MEASURING_ROUNDS) {
        None => return tally(level, BATCHES[round as usize], cancel),
        Some(0) => play_better(level, seeds, cancel),
        Some(search) => {
            BEAMS.get(search as usize - 1).and_then(|&beam| look_ahead(level, beam, seeds, cancel))
        }
    };
    ensure_wanted(cancel)?;
    Some(Round { tally: None, win: win.map(|game| game.history().clone()) })
}

/// Star scores for a level of which only one win is known. That win has three.
pub fn stars_from_one_win(score: u64) -> [u64; 2] {
    spaced([star_score(score); 2])
}

/// Few wins may give two stars the same score as three, and then nobody could earn two.
fn spaced(stars: [u64; 2]) -> [u64; 2] {
    let [two, three] = stars.map(|score| score.min(star_score(MOST_STAR_SCORE)));
    [if two < three { two } else { star_score(three * 4 / 5) }, three]
}

fn tally(level: &Level, (most_games, most_work): (u32, u32), cancel: &AtomicBool) -> Option<Round> {
    // Only a text that is a few bytes short of the limit has no room for these lines.
    let long = level.retuned(&Tuning::with_moves(MAX_MOVES)).unwrap_or_else(|_| level.clone());
    let (mut seeds, mut games, mut work) = (Generator::new(0), 0, 0);
    let (mut lengths, mut wins) = (Vec::new(), Vec::new());
    while games < most_games && work < most_work {
        ensure_wanted(cancel)?;
        let game = Player::Casual.play(&long, short_seed(&mut seeds));
        (games, work) = (games + 1, work + WORK_OF_A_DEAL + game.moves_played());
        if game.is_won() {
            lengths.push(game.moves_played());
        }
        if game.is_won() && game.moves_played() <= level.moves() {
            // A score depends on the moves to spare, so the win is played again at the real length.
            wins.extend(level.proof(game.history()));
        }
    }
    let off = |wins| (100.0 * wins as f64 - f64::from(TARGET_PERCENT * games)).abs();
    let tuning = Tuning::from_wins(level.moves(), &wins);
    let tally = Tally {
        games,
        wins: wins.len() as u32,
        best_moves: WinLengths::new(lengths).best_moves(off),
        stars: tuning.as_ref().map(|tuning| spaced(tuning.stars)),
    };
    Some(Round { tally: Some(tally), win: tuning.and_then(|tuning| tuning.win) })
}

/// A win by a better player than the casual one, who also does not see the refill.
fn play_better(level: &Level, mut seeds: Generator, cancel: &AtomicBool) -> Option<Game> {
    let coach = |game: &Game| rank(game, COACHS_BUDGET, cancel).ok().map(|ranking| ranking.best());
    let players: [(u32, Chooser); 2] =
        [(CAREFUL_MOVES, &Game::move_to_show), (COACHED_MOVES, &coach)];
    for (most_work, choose) in players {
        let (mut work, mut came_near) = (0, false);
        while work < most_work {
            let mut game = Game::new(level, short_seed(&mut seeds));
            while let Some(chosen) = choose(&game) {
                game.make(chosen);
            }
            ensure_wanted(cancel)?;
            if game.is_won() {
                return Some(game);
            }
            work += WORK_OF_A_DEAL + game.moves_played();
            came_near |= game.goals().iter().all(|goal| goal.left <= NEAR.max(goal.total / 2));
        }
        if !came_near {
            break;
        }
    }
    None
}

/// A win that would take a person great luck, but is legal all the same.
fn look_ahead(
    level: &Level,
    (games, budget): (u32, u32),
    mut seeds: Generator,
    cancel: &AtomicBool,
) -> Option<Game> {
    (0..games).find_map(|_| Game::new(level, short_seed(&mut seeds)).beam_search(budget, cancel))
}

/// A win goes into a link with its seed.
fn short_seed(seeds: &mut Generator) -> u64 {
    seeds.seed() >> u32::BITS
}

fn ensure_wanted(cancel: &AtomicBool) -> Option<()> {
    (!cancel.load(Ordering::Relaxed)).then_some(())
}
