//! Journey: levels with shapes, obstacles and goals. `docs/journey.md` gives the rules.
//!
//! ```
//! use menagerie_match3::journey::{self, Ending, Game, Player};
//!
//! let level = journey::level(1).expect("the first level is built in");
//! let mut game = Game::new(level, 7);
//! let swap = game.wiggle().expect("a new board has a legal swap");
//! game.play(swap.into())?;
//! assert_eq!(game.moves_left(), level.moves() - 1);
//!
//! // A seed and its moves replay to the same game, whoever chose them.
//! let played = Player::Casual.play(level, 7);
//! assert_eq!(Game::replay(level, played.history())?, played);
//!
//! let win = level.recorded_win().expect("every built-in level has one");
//! assert_eq!(Game::replay(level, win)?.ending(), Some(Ending::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Each module imports only those above it in this table, and a test finds any cycle. To read the
//! source, start at `game/mod.rs`, then `game/advance.rs` and `game/turn.rs`, which play a move.
//!
//! | Modules | Job |
//! |---|---|
//! | `vocabulary`, `rules`, `moves`, `patch` | Plain data |
//! | `obstacle`, `boss` | The tables of obstacles and of bosses |
//! | `event`, `goal` | What a move reports, and what it counts towards |
//! | `field` | A board with its obstacles: matching, dealing and falling |
//! | `power`, `team`, `terms` | The animals' powers, a team of them, and what a trail adds to a level |
//! | `position` | A field with its goals: clearing, powers, a boss's attacks, the companion's gifts, and how good a move looks |
//! | `level` | Reading and checking a level's text |
//! | `game` | An attempt at a level, with its saved form, its coach and the simulated players |
//! | `catalogue` | The built-in levels |
//! | `expedition` | Levels that are designed on the device |
//! | `trail` | A run of such levels that forks, with a team |
//! | `workshop` | Levels that a player paints, and measuring them |

mod boss;
mod catalogue;
mod event;
mod expedition;
mod field;
mod game;
mod goal;
mod level;
mod moves;
mod obstacle;
mod patch;
mod position;
mod power;
mod rules;
mod team;
mod terms;
pub mod trail;
mod vocabulary;
pub mod workshop;

pub use boss::{Attack, Boss, Pattern};
pub use catalogue::{LEVELS_PER_REGION, level, level_count, mechanics_up_to};
pub use event::{
    Burn, Charge, Collected, Deliver, Finale, Flow, Hit, PowerUse, Spread, Strike, Transform,
    Uncover,
};
pub use game::player::Player;
pub use game::tuning::WinLengths;
pub use game::{EXTRA_MOVES, Ending, Game};
pub use goal::Goal;
pub use level::{Expedition, Level, LevelCause, LevelError, MAX_MOVES, Tuning};
pub use moves::{Aim, History, Move};
pub use obstacle::{Obstacle, ObstacleTile};
pub use patch::Patch;
pub use power::ability::MOST_STRENGTH;
pub use team::{Animal, TEAM_SIZE, Team, TeamError, Teammate};
pub use terms::{ENCORE_CHAIN, Terms, Twist};
pub use vocabulary::{Mechanic, Power, Target};
