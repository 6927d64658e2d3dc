//! One walk of a trail. It holds no level and no game: whoever plays one tells it the result.

use serde::{Deserialize, Serialize};

use super::offers::{offers, trade};
use super::plan::{Draw, Place, Prize, Stop, Trail};
use super::progress::{Phase, Progress, RunError};
use super::step::{Offer, Step, Trade};
use crate::journey::team::{Animal, TEAM_SIZE, Team};
use crate::journey::terms::Terms;

/// A trail and the steps taken on it. Loading one makes no level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Saved")]
pub struct Run {
    trail: Trail,
    steps: Vec<Step>,
    #[serde(skip)]
    progress: Progress,
}

#[derive(Deserialize)]
struct Saved {
    trail: Trail,
    steps: Vec<Step>,
}

/// A level and a team whose chance may have to be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Forecast {
    pub place: Place,
    pub terms: Terms,
}

impl Run {
    pub fn new(trail: Trail) -> Self {
        Self { trail, steps: Vec::new(), progress: Progress::default() }
    }

    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn phase(&self) -> Phase {
        self.progress.phase
    }

    pub fn is_over(&self) -> bool {
        self.progress.is_over()
    }

    pub fn team(&self) -> Team {
        self.progress.team
    }

    /// The stop that is being played or comes next, from 0.
    pub fn stop(&self) -> u8 {
        self.progress.stop()
    }

    /// The way that was passed at each stop before that.
    pub fn path(&self) -> &[u8] {
        &self.progress.path
    }

    pub fn losses(&self) -> u8 {
        self.progress.losses
    }

    pub fn picks_due(&self) -> u8 {
        self.progress.picks_due
    }

    /// What it has earned so far. No step takes any away.
    pub fn coins(&self) -> u32 {
        self.progress.coins
    }

    /// The scores of the levels that were won, added up.
    pub fn score(&self) -> u64 {
        self.progress.score
    }

    pub fn has_picnicked(&self) -> bool {
        self.trade_made() == Some(Trade::Picnic)
    }

    pub fn trade_made(&self) -> Option<Trade> {
        self.progress.trade
    }

    /// What the level at a place would be played with, as the run now stands.
    pub fn terms(&self, place: Place) -> Terms {
        let twist = match self.trail.stop(place) {
            Some(Stop::Level(level)) => level.twist,
            _ => None,
        };
        Terms { team: self.team(), twist, starts_charged: self.has_picnicked() }
    }

    /// The seed of the next game at a place. A second try has a new board.
    pub fn seed(&self, place: Place) -> u64 {
        self.trail.chance(Draw::Board { place, losses: self.losses() }).seed()
    }

    /// What winning at a place would give, as the run now stands.
    pub fn prize(&self, place: Place) -> Option<Prize> {
        let Stop::Level(level) = self.trail.stop(place)? else { return None };
        let coins =
            if self.has_picnicked() { level.prize.coins.div_ceil(2) } else { level.prize.coins };
        Some(Prize { coins, ..level.prize })
    }

    /// What there is to pick from. Nothing in any other phase.
    pub fn offers(&self) -> Vec<Offer> {
        if self.phase() == Phase::Picking {
            offers(&self.trail, &self.progress)
        } else {
            Vec::new()
        }
    }

    /// What the trail's trade is for this team.
    pub fn trade(&self) -> Trade {
        trade(&self.trail, &self.progress)
    }

    pub fn set_out(&mut self, animal: Animal) -> Result<(), RunError> {
        self.step(Step::SetOut(animal), self.trail.starters().contains(&animal))
    }

    /// Begins the level on a way of the fork, or makes its trade.
    pub fn take(&mut self, way: u8) -> Result<(), RunError> {
        match self.trail.stop(Place { stop: self.stop(), way }) {
            Some(Stop::Trade) => self.step(Step::Trade { way, trade: self.trade() }, true),
            stop => self.step(Step::Take(way), stop.is_some()),
        }
    }

    /// Ends the level that is being played: as a win with this score, or else as a loss.
    pub fn finish_level(&mut self, winning_score: Option<u64>) -> Result<(), RunError> {
        let Phase::Playing(place) = self.phase() else { return Err(RunError::OutOfTurn) };
        let step = winning_score.zip(self.prize(place)).map_or(Step::Lose, |(score, prize)| {
            Step::Win { score: score.try_into().unwrap_or(u32::MAX), prize }
        });
        self.step(step, true)
    }

    pub fn pick(&mut self, offer: Offer) -> Result<(), RunError> {
        self.step(Step::Pick(offer), self.offers().contains(&offer))
    }

    /// Ends the run where it stands. It keeps what it has earned.
    pub fn end(&mut self) -> Result<(), RunError> {
        self.step(Step::End, true)
    }

    /// The chances at the next fork, for each team that could come to it, the most urgent first.
    /// While a level is played, that is the fork after a win.
    pub fn forecasts_wanted(&self) -> Vec<Forecast> {
        let after = |step: &dyn Fn(&mut Self) -> Result<(), RunError>| {
            let mut next = self.clone();
            step(&mut next).map(|()| next.forecasts_wanted()).unwrap_or_default()
        };
        let mut wanted: Vec<_> = match self.phase() {
            // A whole zoo would be too many. The levels at least are then ready for any animal.
            Phase::SettingOut => (self.trail.starters().into_iter().take(TEAM_SIZE))
                .flat_map(|animal| after(&|run| run.set_out(animal)))
                .collect(),
            Phase::Fork => {
                let (trades, levels): (Vec<_>, Vec<_>) =
                    self.trail.ways(self.stop()).partition(|(_, stop)| *stop == Stop::Trade);
                let own =
                    levels.iter().map(|&(place, _)| Forecast { place, terms: self.terms(place) });
                own.chain(trades.iter().flat_map(|(place, _)| after(&|run| run.take(place.way))))
                    .collect()
            }
            Phase::Playing(_) => after(&|run| run.finish_level(Some(0))),
            Phase::Picking => {
                self.offers().into_iter().flat_map(|offer| after(&|run| run.pick(offer))).collect()
            }
            Phase::Won | Phase::Lost | Phase::Ended => Vec::new(),
        };
        wanted.sort_by_key(|forecast| forecast.place.stop);
        let mut seen = std::collections::BTreeSet::new();
        wanted.retain(|&forecast| seen.insert(forecast));
        wanted
    }

    fn step(&mut self, step: Step, is_offered: bool) -> Result<(), RunError> {
        let mut progress = self.progress.clone();
        progress.apply(step)?;
        if !is_offered {
            return Err(RunError::NotOffered);
        }
        self.progress = progress;
        self.steps.push(step);
        Ok(())
    }
}

impl TryFrom<Saved> for Run {
    type Error = RunError;

    fn try_from(Saved { trail, steps }: Saved) -> Result<Self, RunError> {
        let mut run = Self::new(trail);
        steps.into_iter().try_for_each(|step| run.step(step, true))?;
        Ok(run)
    }
}
