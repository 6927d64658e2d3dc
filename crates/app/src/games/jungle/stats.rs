//! Jungle's records: games between friends, games against each level, puzzles and lessons.

use std::collections::BTreeSet;

use menagerie_jungle::lessons::Lesson;
use menagerie_jungle::puzzles;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use crate::host::LATEST_TIME;
use crate::protocol::{
    Animal, GameId, JungleFinish, JungleRecord, LevelRecord, Opponent, Records, Rung, Side, Verdict,
};
use crate::store::{Counts, Finished, Recent, Stats, WinsAndLosses, at_most};

pub const HIGHEST_PUZZLE: u32 = 999;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct JungleStats {
    pub friend: FriendStats,
    #[serde(default)]
    pub computer: ComputerStats,
    #[serde(default)]
    pub puzzle: PuzzleStats,
    /// Those that have been finished.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub lessons: BTreeSet<Lesson>,
}

impl JungleStats {
    pub fn ended_at(&self, game: GameId) -> Option<u64> {
        self.friend.recent.ended_at(game).or_else(|| self.computer.results.ended_at(game))
    }
}

impl Stats for JungleStats {
    fn fill_records(&self, records: &mut Records) {
        records.jungle = self.friend.view();
        records.jungle_levels = self.computer.view();
        records.jungle_best_beaten = self.computer.best_beaten();
        records.puzzles_solved = self.puzzle.count_solved();
    }

    fn take_back(&mut self, game: GameId) {
        if let Some(finish) = self.friend.recent.remove(game) {
            let tally = self.friend.tally(finish.winner);
            *tally = tally.saturating_sub(1);
        }
        self.computer.results.take_back(game);
    }

    fn merge(&mut self, other: &Self) {
        self.friend.merge(&other.friend);
        self.computer.merge(&other.computer);
        self.puzzle.solved.extend(&other.puzzle.solved);
        self.lessons.extend(&other.lessons);
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FriendStats {
    red_wins: u32,
    blue_wins: u32,
    draws: u32,
    recent: Recent<Finish>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Finish {
    #[serde(deserialize_with = "at_most::<LATEST_TIME, _>")]
    at: u64,
    /// Null for a draw. Serde would otherwise read a missing winner as one too.
    #[serde(deserialize_with = "Option::deserialize")]
    winner: Option<Side>,
    plies: u32,
    game: GameId,
}

impl Finished for Finish {
    fn game(&self) -> GameId {
        self.game
    }

    fn at(&self) -> u64 {
        self.at
    }
}

impl FriendStats {
    pub fn note_finish(&mut self, game: GameId, winner: Option<Side>, plies: u32, at: u64) {
        self.recent.add(Finish { at, winner, plies, game });
        let tally = self.tally(winner);
        *tally = tally.saturating_add(1);
    }

    fn tally(&mut self, winner: Option<Side>) -> &mut u32 {
        match winner {
            Some(Side::Red) => &mut self.red_wins,
            Some(Side::Blue) => &mut self.blue_wins,
            None => &mut self.draws,
        }
    }

    fn merge(&mut self, other: &Self) {
        self.recent.merge(&other.recent);
        let listed = |winner| self.recent.count(|finish| finish.winner == winner);
        self.red_wins = self.red_wins.max(other.red_wins).max(listed(Some(Side::Red)));
        self.blue_wins = self.blue_wins.max(other.blue_wins).max(listed(Some(Side::Blue)));
        self.draws = self.draws.max(other.draws).max(listed(None));
    }

    fn view(&self) -> JungleRecord {
        let view = |&Finish { winner, plies, at, .. }| JungleFinish { winner, plies, at };
        JungleRecord {
            played: self.red_wins.saturating_add(self.blue_wins).saturating_add(self.draws),
            red_wins: self.red_wins,
            blue_wins: self.blue_wins,
            draws: self.draws,
            recent: self.recent.iter().map(view).collect(),
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ComputerStats {
    #[serde(flatten)]
    results: WinsAndLosses<Animal>,
    /// It stays even if the win is taken back, since an animal of the zoo may rest on it.
    #[serde(default, rename = "bestBeaten", skip_serializing_if = "Option::is_none")]
    best_beaten: Option<Animal>,
    /// A crown stays even if the game that won it is taken back.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    crowns: BTreeSet<Animal>,
}

impl ComputerStats {
    pub fn note_finish(&mut self, game: GameId, opponent: Opponent, winner: Option<Side>, at: u64) {
        let result = match winner {
            None => Verdict::Draw,
            Some(side) if side == opponent.side => Verdict::Loss,
            Some(_) => Verdict::Win,
        };
        self.results.add(game, opponent.level, result, at);
        if result == Verdict::Win {
            self.best_beaten = self.best_beaten.max(Some(opponent.level));
        }
    }

    pub fn note_crown(&mut self, level: Animal) {
        self.crowns.insert(level);
    }

    pub fn ladder(&self) -> Vec<Rung> {
        let rung = |LevelRecord { level, wins, crowned, .. }| Rung {
            level,
            beaten: wins > 0 || crowned,
            crowned,
        };
        self.view().into_iter().map(rung).collect()
    }

    /// The one above the strongest that has been beaten. After the last, the first with no crown.
    pub fn next_opponent(&self) -> Animal {
        let ladder = self.ladder();
        let above = ladder.iter().rposition(|rung| rung.beaten).map_or(0, |index| index + 1);
        let next = ladder.get(above).or_else(|| ladder.iter().find(|rung| !rung.crowned));
        next.map_or(Animal::Elephant, |rung| rung.level)
    }

    fn view(&self) -> Vec<LevelRecord> {
        let view = |level| {
            let Counts { wins, draws, losses } = self.results.against(level);
            LevelRecord { level, wins, draws, losses, crowned: self.crowns.contains(&level) }
        };
        Animal::ALL.map(view).into()
    }

    /// Format 1 has only the tallies.
    fn best_beaten(&self) -> Option<Animal> {
        let beaten = Animal::ALL.into_iter().filter(|&level| self.results.against(level).wins > 0);
        beaten.max().max(self.best_beaten)
    }

    fn merge(&mut self, other: &Self) {
        self.best_beaten = self.best_beaten.max(other.best_beaten);
        self.crowns.extend(&other.crowns);
        self.results.merge(&other.results);
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PuzzleStats {
    /// Puzzles that only a later release has are kept, but not counted.
    #[serde(deserialize_with = "puzzle_numbers")]
    solved: BTreeSet<u32>,
}

impl PuzzleStats {
    pub fn is_solved(&self, number: u32) -> bool {
        self.solved.contains(&number)
    }

    pub fn count_solved(&self) -> u32 {
        self.solved.range(..=puzzles::book().len() as u32).count() as u32
    }

    pub fn note_solved(&mut self, number: u32) {
        self.solved.insert(number);
    }
}

fn puzzle_numbers<'de, D: Deserializer<'de>>(input: D) -> Result<BTreeSet<u32>, D::Error> {
    let numbers = BTreeSet::deserialize(input)?;
    match numbers.iter().find(|number| !(1..=HIGHEST_PUZZLE).contains(*number)) {
        Some(number) => Err(D::Error::custom(format!("{number} is not a puzzle's number"))),
        None => Ok(numbers),
    }
}
