//! The zoo. It follows from the records, which never go down, so no animal is ever missed or lost.

mod animals;
mod coins;
mod grounds;
mod placed;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use self::animals::ANIMALS;
use self::grounds::{GroundsState, LIMITS, Purse};
use crate::games::{MOST_STARS, stars_to_come};
use crate::host::Now;
use crate::protocol::{
    DailyRecord, ErrorCode, Failure, Grounds, GroundsChange, Habitat, JourneySummary, Medal, Need,
    Records, Resident, Zoo, ZooAnimal,
};

/// The little that the records cannot tell.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Saved")]
pub struct ZooState {
    /// The animals that have been shown to the player. They stay, whatever a later release asks.
    met: BTreeSet<ZooAnimal>,
    companion: Option<ZooAnimal>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    grounds: BTreeMap<Habitat, GroundsState>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Saved {
    met: BTreeSet<ZooAnimal>,
    companion: Option<ZooAnimal>,
    grounds: BTreeMap<Habitat, GroundsState>,
}

impl From<Saved> for ZooState {
    fn from(Saved { mut met, companion, grounds }: Saved) -> Self {
        met.retain(|animal| ANIMALS.iter().any(|(name, ..)| *name == animal.0));
        Self { companion: companion.filter(|animal| met.contains(animal)), met, grounds }
    }
}

impl ZooState {
    pub fn view(&self, records: &Records, journey: &JourneySummary) -> Zoo {
        let animals = self.residents(records);
        let purse = self.purse(records);
        let grounds: Vec<_> = (animals.chunk_by(|one, other| one.habitat == other.habitat))
            .map(|neighbours| self.view_grounds(neighbours[0].habitat, neighbours, purse))
            .collect();
        Zoo {
            next: next(&animals, journey),
            companion: self.companion.clone(),
            animals,
            coins: purse.earned.saturating_sub(purse.spent),
            earned: purse.earned,
            owed: purse.spent.saturating_sub(purse.earned),
            affordable: affordable(&grounds),
            grounds,
            limits: LIMITS,
        }
    }

    pub fn change_grounds(
        &mut self,
        habitat: Habitat,
        change: GroundsChange,
        records: &Records,
        now: &mut Now,
    ) -> Result<(), Failure> {
        let view = self.view_grounds(habitat, &self.residents(records), self.purse(records));
        if !view.open {
            return Err(Failure::new(ErrorCode::Locked, "no animal lives in that habitat yet"));
        }
        let mut grounds = self.grounds.get(&habitat).cloned().unwrap_or_default();
        grounds.change(change, view.offer, now)?;
        self.grounds.insert(habitat, grounds);
        Ok(())
    }

    pub fn count_built(&self) -> usize {
        self.grounds.values().map(GroundsState::count_built).sum()
    }

    pub fn freed(&self, records: &Records) -> Vec<ZooAnimal> {
        self.residents(records).into_iter().filter(|one| one.freed).map(|one| one.animal).collect()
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
        for (habitat, theirs) in other.grounds {
            self.grounds.entry(habitat).or_default().merge(theirs);
        }
    }

    fn purse(&self, records: &Records) -> Purse {
        let spent = self.grounds.values().map(GroundsState::spent).sum();
        Purse { earned: coins::earned(records), spent }
    }

    fn view_grounds(&self, habitat: Habitat, animals: &[Resident], purse: Purse) -> Grounds {
        let has_animals = animals.iter().any(|one| one.habitat == habitat && one.freed);
        let bare = GroundsState::default();
        self.grounds.get(&habitat).unwrap_or(&bare).view(habitat, has_animals, purse)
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
            // A balloon is worth a level's every star, so a little one can free them all.
            of(&records.journey.region_stars) + MOST_STARS * of(&records.journey.region_balloons)
        }
        Need::Boss { region, .. } => records.journey.bosses_beaten.contains(&region).into(),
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

/// The first habitat whose next thing can be paid for. Only when no thing is left to save for is it
/// one with room for an ornament, and then the barest.
fn affordable(grounds: &[Grounds]) -> Option<Habitat> {
    let offers = || grounds.iter().filter_map(|one| Some((one, one.offer?)));
    let has_things_to_build = offers().any(|(_, offer)| offer.purpose.is_some());
    offers()
        .filter(|(_, offer)| offer.to_earn == 0 && offer.purpose.is_some() == has_things_to_build)
        .min_by_key(|(one, _)| one.ornaments.len())
        .map(|(one, _)| one.habitat)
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
        Need::Boss { region, .. } => region >= journey.region,
        _ => false,
    };
    let caged = || animals.iter().filter(|one| !one.freed);
    let percent_left = |one: &&Resident| 100 * (one.wanted - one.have) / one.wanted;
    let next = caged().find(is_on_the_way).or_else(|| caged().min_by_key(percent_left));
    next.map(|one| one.animal.clone())
}
