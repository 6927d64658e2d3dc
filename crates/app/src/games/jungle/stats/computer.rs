//! The results against each of the computer's levels, and the ladder that follows from them.

use std::collections::BTreeSet;

use menagerie_jungle::engine::rating_of;
use serde::{Deserialize, Serialize};

use crate::games::jungle::terms::Terms;
use crate::games::wins_and_losses::WinsAndLosses;
use crate::protocol::{Animal, JungleLevel, LevelRecord, Opponent, Rung, Side, Verdict};
use crate::store::Finish;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ComputerStats {
    counts: WinsAndLosses,
    /// It stays even if the win is taken back, since an animal of the zoo may rest on it.
    #[serde(default, rename = "bestBeaten", skip_serializing_if = "Option::is_none")]
    best_beaten: Option<Animal>,
    /// A crown stays even if the game that won it is taken back.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    crowns: BTreeSet<Animal>,
}

impl ComputerStats {
    /// The wins of formats 1 and 2.
    pub fn old_wins(&self, level: JungleLevel, terms: Terms) -> u64 {
        self.counts.old(terms.key(level), Verdict::Win)
    }

    pub fn note_finish(
        &mut self,
        opponent: Opponent,
        terms: Terms,
        winner: Option<Side>,
        finish: Finish,
    ) {
        let result = verdict(opponent, winner);
        self.counts.add(terms.key(opponent.level), result, finish);
        if result == Verdict::Win && terms != Terms::OddsReceived {
            self.best_beaten = self.best_beaten.max(opponent.level.on_ladder());
        }
    }

    pub fn take_back(
        &mut self,
        opponent: Opponent,
        terms: Terms,
        winner: Option<Side>,
        finish: Finish,
    ) {
        self.counts.take_back(terms.key(opponent.level), verdict(opponent, winner), finish);
    }

    pub fn note_crown(&mut self, level: Animal) {
        self.crowns.insert(level);
    }

    pub fn ladder(&self) -> Vec<Rung> {
        let rung = |level| {
            let crowned = self.crowns.contains(&level);
            Rung {
                level,
                rating: rating_of(level),
                beaten: self.has_beaten(level) || crowned,
                crowned,
            }
        };
        Animal::ALL.map(rung).into()
    }

    /// The one above the strongest that has been beaten. After the last, the first with no crown.
    pub fn next_opponent(&self) -> Animal {
        let ladder = self.ladder();
        let above = ladder.iter().rposition(|rung| rung.beaten).map_or(0, |index| index + 1);
        let next = ladder.get(above).or_else(|| ladder.iter().find(|rung| !rung.crowned));
        next.map_or(Animal::Elephant, |rung| rung.level)
    }

    fn has_beaten(&self, level: Animal) -> bool {
        [Terms::Even, Terms::OddsGiven]
            .iter()
            .any(|terms| self.counts.against(terms.key(JungleLevel::Ladder(level)))[0] > 0)
    }

    pub(super) fn view(&self, terms: Terms) -> Vec<LevelRecord> {
        let view = |level: JungleLevel| {
            let [wins, draws, losses] = self.counts.against(terms.key(level));
            let crowned = level.on_ladder().is_some_and(|level| self.crowns.contains(&level));
            LevelRecord { level, wins, draws, losses, crowned }
        };
        JungleLevel::all().map(view).collect()
    }

    /// Format 1 has only the tallies.
    pub(super) fn best_beaten(&self) -> Option<Animal> {
        let beaten = Animal::ALL.into_iter().filter(|&level| self.has_beaten(level));
        beaten.max().max(self.best_beaten)
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.best_beaten = self.best_beaten.max(other.best_beaten);
        self.crowns.extend(&other.crowns);
        self.counts.merge(&other.counts);
    }
}

fn verdict(opponent: Opponent, winner: Option<Side>) -> Verdict {
    Verdict::for_side(opponent.side.opponent(), winner)
}
