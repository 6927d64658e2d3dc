//! A player's rating, by Glicko-2, on the scale of the [levels](crate::engine::rating_of).
//!
//! ```
//! use menagerie_jungle::rating::{Rating, Score};
//!
//! let rating = Rating::NEW.after(500, Score::Win).after(775, Score::Draw);
//! assert!(rating.value() > Rating::NEW.value() && rating.is_provisional());
//! ```

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

/// Everyone starts here and nobody falls below it, so a beginner's rating has only one way to go.
pub const LOWEST: u16 = 400;
/// Far above every opponent and puzzle.
pub const HIGHEST: u16 = 4000;

/// A rating whose deviation is above this is provisional.
const SETTLED_DEVIATION: f64 = 110.0;
/// An opponent's or a puzzle's rating is measured, so it is in little doubt.
const MEASURED_DEVIATION: f64 = 40.0;
/// Half as much again as Glicko-2's usual figure, since people who are learning change quickly.
const VOLATILITY: f64 = 0.09;
/// A longer rest counts as this long, which bounds what a wrong clock can do.
const LONGEST_REST_IN_WEEKS: u64 = 52;

/// The player's result, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    Loss,
    Draw,
    Win,
}

/// How strong a player seems to be, and how sure that is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating(Glicko2Rating);

impl Rating {
    /// That of a player with no result.
    pub const NEW: Self =
        Self(Glicko2Rating { rating: LOWEST as f64, deviation: 350.0, volatility: VOLATILITY });

    pub fn value(self) -> u16 {
        self.0.rating.round() as u16
    }

    /// The standard error of the value.
    pub fn deviation(self) -> u16 {
        self.0.deviation.round() as u16
    }

    /// Whether it still rests on too few close results to be trusted.
    pub fn is_provisional(self) -> bool {
        self.0.deviation > SETTLED_DEVIATION
    }

    /// After one result against an opponent or a puzzle of this rating. Each is a rating period.
    #[must_use]
    pub fn after(self, opponent: u16, score: Score) -> Self {
        let opponent = Glicko2Rating {
            rating: opponent.min(HIGHEST).into(),
            deviation: MEASURED_DEVIATION,
            volatility: VOLATILITY,
        };
        let outcome = match score {
            Score::Loss => Outcomes::LOSS,
            Score::Draw => Outcomes::DRAW,
            Score::Win => Outcomes::WIN,
        };
        let new = glicko2_rating_period(&self.0, &[(opponent, outcome)], &Glicko2Config::new());
        // A long run of upsets would otherwise feed on itself, until the numbers overflow.
        Self(Glicko2Rating {
            rating: new.rating.clamp(LOWEST.into(), HIGHEST.into()),
            deviation: new.deviation.min(Self::NEW.0.deviation),
            volatility: new.volatility.min(2.0 * VOLATILITY),
        })
    }

    /// After so many weeks with no result, each of which makes it less sure.
    #[must_use]
    pub fn after_resting(self, weeks: u64) -> Self {
        Self((0..weeks.min(LONGEST_REST_IN_WEEKS)).fold(self.0, |old, _| decay_deviation(&old)))
    }
}
