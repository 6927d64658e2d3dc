//! How games end from positions that the search scores alike.

use crate::{Game, QUIET_PLY_LIMIT};

/// A score beyond this says no more than this does.
const LARGEST_SCORE: i32 = 2000;

/// In percent, for the side to move. They add up to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chances {
    pub win: u8,
    pub draw: u8,
    pub loss: u8,
}

impl Chances {
    pub(super) const WON: Self = Self { win: 100, draw: 0, loss: 0 };
    pub(super) const DRAWN: Self = Self { win: 0, draw: 100, loss: 0 };
    pub(super) const LOST: Self = Self { win: 0, draw: 0, loss: 100 };
}

/// What each weight multiplies, in the log-odds of a win, of a draw and of a loss.
pub type Terms = [[f64; 3]; 3];

/// The weights of a multinomial logistic model. A lead makes a win likelier, and plies without a
/// capture a draw. A higher score never has a lower chance, so the lines' figures are in order.
#[derive(Clone, Copy, Debug, Default)]
pub struct ChanceModel(pub [f64; 3]);

impl ChanceModel {
    /// As `menagerie-lab jungle calibrate` fitted it. `docs/dev/lines.md` gives its error.
    pub const BUILT_IN: Self = Self([1.403, 0.93, 0.97]);

    /// Only a forced result is certain, so a win and a loss each get at least 1.
    pub fn chances(&self, terms: &Terms) -> Chances {
        let [win, _, loss] = self.shares(terms);
        let [win, loss] = [win, loss].map(|share| ((100.0 * share).round() as u8).clamp(1, 99));
        Chances { win, draw: 100_u8.saturating_sub(win + loss), loss: loss.min(100 - win) }
    }

    /// For a score in a game's position.
    pub fn terms(game: &Game, score: i32) -> Terms {
        let lead = f64::from(score.clamp(-LARGEST_SCORE, LARGEST_SCORE)) / 200.0;
        let idle = 1.0 - game.plies_to_draw() as f64 / QUIET_PLY_LIMIT as f64;
        [[lead.max(0.0), 0.0, 0.0], [0.0, 1.0, idle], [(-lead).max(0.0), 0.0, 0.0]]
    }

    /// The shares of a win, a draw and a loss, which add up to 1.
    pub fn shares(&self, terms: &Terms) -> [f64; 3] {
        let weigh = |terms: &[f64; 3]| terms.iter().zip(self.0).map(|(x, w)| x * w).sum::<f64>();
        let odds = terms.each_ref().map(|terms| weigh(terms).exp());
        odds.map(|each| each / odds.iter().sum::<f64>())
    }
}
