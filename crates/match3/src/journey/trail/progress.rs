//! Where a run's steps have brought it.

use super::plan::{Place, Prize, STOPS};
use super::step::{Offer, Step, Trade};
use crate::journey::team::Team;

pub const LOSSES_THAT_END_A_RUN: u8 = 2;

/// No stop gives more, so a saved step that claims to is refused.
const MOST_COINS_IN_A_STEP: u32 = 100;
const MOST_PICKS: u8 = 2;
const WAYS: u8 = 2;

/// What a run waits for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    SettingOut,
    /// The choice of a way, or at the last stop the word to face the boss.
    Fork,
    Playing(Place),
    Picking,
    Won,
    Lost,
    /// The player has ended it.
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RunError {
    #[error("that cannot be done at this point of the trail")]
    OutOfTurn,
    #[error("that is not on offer")]
    NotOffered,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Progress {
    pub phase: Phase,
    pub team: Team,
    /// The way that was passed at each stop so far.
    pub path: Vec<u8>,
    pub losses: u8,
    pub picks_due: u8,
    pub coins: u32,
    pub score: u64,
    /// A trail has one at most.
    pub trade: Option<Trade>,
}

impl Progress {
    pub fn stop(&self) -> u8 {
        self.path.len() as u8
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost | Phase::Ended)
    }

    /// Takes any step that makes sense here, whether or not today's trail would offer it.
    pub fn apply(&mut self, step: Step) -> Result<(), RunError> {
        let team = |team: Option<Team>| team.ok_or(RunError::NotOffered);
        let is_a_fork = self.stop() < STOPS - 1;
        self.phase = match (self.phase, step) {
            (Phase::SettingOut, Step::SetOut(animal)) => {
                self.team = team(Offer::Recruit(animal).applied_to(self.team))?;
                Phase::Fork
            }
            (Phase::Fork, Step::Take(way)) if way == 0 || (is_a_fork && way < WAYS) => {
                Phase::Playing(Place { stop: self.stop(), way })
            }
            (Phase::Fork, Step::Trade { way, trade }) if is_a_fork && way < WAYS => {
                self.team = team(trade.applied_to(self.team))?;
                self.trade = Some(trade);
                self.path.push(way);
                Phase::Fork
            }
            (Phase::Playing(place), Step::Win { score, prize: Prize { coins, picks } })
                if picks <= MOST_PICKS =>
            {
                self.earn(coins)?;
                self.score += u64::from(score);
                self.path.push(place.way);
                self.picks_due = picks;
                if is_a_fork { self.after_a_pick() } else { Phase::Won }
            }
            (Phase::Playing(_), Step::Lose) => {
                self.losses += 1;
                if self.losses < LOSSES_THAT_END_A_RUN { Phase::Fork } else { Phase::Lost }
            }
            (Phase::Picking, Step::Pick(offer)) => {
                self.team = team(offer.applied_to(self.team))?;
                if let Offer::Coins(coins) = offer {
                    self.earn(coins)?;
                }
                self.picks_due -= 1;
                self.after_a_pick()
            }
            (_, Step::End) if !self.is_over() => Phase::Ended,
            _ => return Err(RunError::OutOfTurn),
        };
        Ok(())
    }

    fn after_a_pick(&self) -> Phase {
        if self.picks_due > 0 { Phase::Picking } else { Phase::Fork }
    }

    fn earn(&mut self, coins: u32) -> Result<(), RunError> {
        if coins > MOST_COINS_IN_A_STEP {
            return Err(RunError::NotOffered);
        }
        self.coins += coins;
        Ok(())
    }
}
