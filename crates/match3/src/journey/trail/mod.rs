//! Trails: six stops that fork and end at a boss, walked with a team. `docs/trails.md` gives the
//! rules, and `docs/dev/trails.md` how they are tuned.
//!
//! ```
//! use std::sync::atomic::AtomicBool;
//!
//! use menagerie_match3::journey::trail::{self, Phase, Place, Run, Trail};
//! use menagerie_match3::journey::Player;
//!
//! let cancel = AtomicBool::new(false);
//! let mut run = Run::new(Trail::of_week(1));
//! run.set_out(run.trail().starters()[0])?;
//!
//! let place = Place { stop: 0, way: 0 };
//! let level = run.trail().level(place, &cancel).expect("it was not cancelled");
//! assert!(level.is_proven());
//! let level = level.with_terms(run.terms(place));
//! assert!(trail::chance(&level, &cancel) > Some(0));
//!
//! run.take(place.way)?;
//! let game = Player::Casual.play(&level, run.seed(place));
//! run.finish_level(game.is_won().then(|| game.score()))?;
//! assert_eq!(run.phase(), if game.is_won() { Phase::Picking } else { Phase::Fork });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Modules | Job |
//! |---|---|
//! | `plan` | A trail, and the map that follows from its seed |
//! | `design`, `trial` | Drafting a stop's level, tuning it, and measuring a team's chance in it |
//! | `step`, `progress` | What can happen in a run, and where that leaves it |
//! | `offers` | The picks and the trade that are put to the player |
//! | `run` | A trail and its steps |
//! | `walker` | A simulated player of whole trails |
//!
//! Only whole numbers and the portable generator decide, so every device agrees.

mod design;
mod offers;
mod plan;
mod progress;
mod run;
mod step;
mod trial;
mod walker;

pub use plan::{LevelStop, Place, Prize, RANKS, STOPS, Stop, Trail};
pub use progress::{LOSSES_THAT_END_A_RUN, Phase, RunError};
pub use run::{Forecast, Run};
pub use step::{Offer, Step, Trade};
pub use trial::{chance, wins_in};
pub use walker::{Forks, Walker};
