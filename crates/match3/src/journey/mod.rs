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
//! source, start at `game/mod.rs`, which decides endings, then `game/turn.rs`, which plays a move.
//!
//! | Modules | Job |
//! |---|---|
//! | `vocabulary`, `rules`, `moves`, `patch` | Plain data |
//! | `obstacle`, `boss` | The tables of obstacles and of bosses |
//! | `event`, `goal` | What a move reports, and what it counts towards |
//! | `field` | A board with its obstacles: matching, dealing and falling |
//! | `position` | A field with its goals: clearing, a boss's attacks, the companion's gifts, and how good a move looks |
//! | `level` | Reading and checking a level's text |
//! | `game` | An attempt at a level, with its saved form, its coach and the simulated players |
//! | `catalogue` | The built-in levels |
//! | `expedition` | Levels that are designed on the device |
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
mod rules;
mod vocabulary;
pub mod workshop;

pub use boss::{Attack, Boss};
pub use catalogue::{LEVELS_PER_REGION, level, level_count, mechanics_up_to};
pub use event::{Burn, Collected, Deliver, Finale, Flow, Hit, Spread, Strike, Transform, Uncover};
pub use game::player::Player;
pub use game::tuning::WinLengths;
pub use game::{EXTRA_MOVES, Ending, Game};
pub use goal::Goal;
pub use level::{Expedition, Level, LevelCause, LevelError, MAX_MOVES, Tuning};
pub use moves::{History, Move};
pub use obstacle::{Obstacle, ObstacleTile};
pub use patch::Patch;
pub use vocabulary::{Mechanic, Target};
