//! The zoo. It follows from the records, which never go down, so no animal is ever missed or lost.

mod animals;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use self::animals::ANIMALS;
use crate::games::{MOST_STARS, stars_to_come};
use crate::protocol::{
    DailyRecord, ErrorCode, Failure, JourneySummary, Medal, Need, Records, Resident, Zoo, ZooAnimal,
};

/// The little that the records cannot tell.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Saved")]
pub struct ZooState {
    /// The animals that have been shown to the player. They stay, whatever a later release asks.
    met: BTreeSet<ZooAnimal>,
    companion: Option<ZooAnimal>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Saved {
    met: BTreeSet<ZooAnimal>,
    companion: Option<ZooAnimal>,
}

impl From<Saved> for ZooState {
    fn from(Saved { mut met, companion }: Saved) -> Self {
        met.retain(|animal| ANIMALS.iter().any(|(name, ..)| *name == animal.0));
        Self { companion: companion.filter(|animal| met.contains(animal)), met }
    }
}

impl ZooState {
    pub fn view(&self, records: &Records, journey: &JourneySummary) -> Zoo {
        let animals = self.residents(records);
        Zoo { next: next(&animals, journey), companion: self.companion.clone(), animals }
    }

    pub fn meet(&mut self, animals: Vec<ZooAnimal>, records: &Records) -> Result<(), Failure> {
        let residents = self.residents(records);
        let is_free =
            |animal: &ZooAnimal| residents.iter().any(|one| one.freed && one.animal == *animal);
        if let Some(ZooAnimal(name)) = animals.iter().find(|animal| !is_free(animal)) {
            return Err(Failure::new(ErrorCode::Locked, format!("{name:?} has not been freed")));
        }
        self.met.extend(animals);
        Ok(())
    }

    pub fn choose(
        &mut self,
        companion: Option<ZooAnimal>,
        records: &Records,
    ) -> Result<(), Failure> {
        self.meet(Vec::from_iter(companion.clone()), records)?;
        self.companion = companion;
        Ok(())
    }

    pub fn merge(&mut self, other: Self) {
        self.met.extend(other.met);
        self.companion = self.companion.take().or(other.companion);
    }

    fn residents(&self, records: &Records) -> Vec<Resident> {
        let resident = |&(name, habitat, need, wanted): &(&str, _, _, u64)| {
            let animal = ZooAnimal(name.to_owned());
            let is_met = self.met.contains(&animal);
            let have = if is_met { wanted } else { count(need, records).min(wanted) };
            let freed = have == wanted;
            Resident { animal, habitat, freed, is_new: freed && !is_met, need, have, wanted }
        };
        ANIMALS.iter().map(resident).collect()
    }
}

fn count(need: Need, records: &Records) -> u64 {
    let DailyRecord { bronze, silver, gold, best_streak, .. } = records.daily;
    match need {
        Need::Stars { region } => {
            let of = |regions: &[u32]| regions.get(region as usize).map_or(0, |&had| had.into());
            // A balloon is worth a level's every star, so a little one can free all five.
            of(&records.journey.region_stars) + MOST_STARS * of(&records.journey.region_balloons)
        }
        Need::Score { mode } => {
            records.modes[mode].best_scores.first().map_or(0, |best| best.score)
        }
        Need::Medals { medal: Medal::Bronze } => (bronze + silver + gold).into(),
        Need::Medals { medal: Medal::Silver } => (silver + gold).into(),
        Need::Medals { medal: Medal::Gold } => gold.into(),
        Need::Streak => best_streak.into(),
        Need::Opponent { level } => (records.jungle_best_beaten >= Some(level)).into(),
        Need::Puzzles => records.puzzles_solved.into(),
        Need::Wins { game } => (records.tallies.iter())
            .filter(|tally| tally.game == game && tally.level.is_some())
            .map(|tally| u64::from(tally.wins))
            .sum(),
    }
}

/// The first animal that the levels still to be played can free, or else the nearest to freedom.
fn next(animals: &[Resident], journey: &JourneySummary) -> Option<ZooAnimal> {
    let stars_left_in_region = stars_to_come(journey.current);
    let is_on_the_way = |one: &&Resident| match one.need {
        _ if journey.finished => false,
        Need::Stars { region } if region == journey.region => {
            one.wanted - one.have <= stars_left_in_region
        }
        Need::Stars { region } => region > journey.region,
        _ => false,
    };
    let caged = || animals.iter().filter(|one| !one.freed);
    let percent_left = |one: &&Resident| 100 * (one.wanted - one.have) / one.wanted;
    let next = caged().find(is_on_the_way).or_else(|| caged().min_by_key(percent_left));
    next.map(|one| one.animal.clone())
}
