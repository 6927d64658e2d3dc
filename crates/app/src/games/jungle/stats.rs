//! Jungle's records: games between friends, games against each level, puzzles and lessons.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use menagerie_jungle::engine::rating_of;
use menagerie_jungle::lessons::Lesson;
use menagerie_jungle::puzzles;
use menagerie_jungle::rating::Rating;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::ratings::RatingLog;
use super::terms::Terms;
use crate::games::wins_and_losses::WinsAndLosses;
use crate::protocol::{
    Animal, GameId, JungleFinish, JungleLevel, JungleRecord, LevelRecord, Opponent, Records, Rung,
    Side, Verdict,
};
use crate::store::{Counts, Finish, Finished, Lasting, Recent, Stats};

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
    #[serde(default, skip_serializing_if = "Lasting::is_empty")]
    pub lasting: Lasting,
    #[serde(default, rename = "gameRatings", skip_serializing_if = "RatingLog::is_empty")]
    pub game_ratings: RatingLog,
    #[serde(default, rename = "puzzleRatings", skip_serializing_if = "RatingLog::is_empty")]
    pub puzzle_ratings: RatingLog,
}

impl JungleStats {
    /// The player's rating for games with the computer, as it stands.
    pub fn game_rating(&self) -> Rating {
        self.game_ratings.current()
    }
}

impl Stats for JungleStats {
    fn fill_records(&self, records: &mut Records) {
        records.jungle = self.friend.view();
        records.jungle_levels = self.computer.view(Terms::Even);
        records.jungle_odds_given = self.computer.view(Terms::OddsGiven);
        records.jungle_odds_received = self.computer.view(Terms::OddsReceived);
        records.jungle_best_beaten = self.computer.best_beaten();
        records.puzzles_solved = self.puzzle.count_solved();
        super::lifetime::fill(self, &mut records.lifetime);
    }

    fn merge(&mut self, other: &Self) {
        self.friend.merge(&other.friend);
        self.computer.merge(&other.computer);
        self.puzzle.solved.extend(&other.puzzle.solved);
        self.lessons.extend(&other.lessons);
        self.lasting.merge(&other.lasting);
        self.game_ratings.join(other.game_ratings.results());
        self.puzzle_ratings.join(other.puzzle_ratings.results());
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct FriendStats {
    counts: Counts,
    recent: Recent<FriendResult>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct FriendResult {
    game: GameId,
    /// Null for a draw. Serde would otherwise read a missing winner as one too.
    #[serde(deserialize_with = "Option::deserialize")]
    winner: Option<Side>,
    plies: u32,
}

impl Finished for FriendResult {
    fn compare(&self, other: &Self) -> Ordering {
        let key = |result: &Self| (result.game, result.plies, friend_key(result.winner));
        key(self).cmp(&key(other))
    }
}

/// What a game between friends is counted as.
pub fn friend_key(winner: Option<Side>) -> &'static str {
    match winner {
        Some(Side::Red) => "red",
        Some(Side::Blue) => "blue",
        None => "draw",
    }
}

impl FriendStats {
    /// The games of formats 1 and 2.
    pub fn old_games(&self) -> u64 {
        let winners = [Some(Side::Red), Some(Side::Blue), None];
        winners.into_iter().map(|winner| self.counts.old(friend_key(winner))).sum()
    }

    pub fn note_finish(&mut self, game: GameId, winner: Option<Side>, plies: u32, finish: Finish) {
        self.recent.add(FriendResult { game, winner, plies }, finish);
        self.counts.add(friend_key(winner), finish);
    }

    pub fn take_back(&mut self, game: GameId, winner: Option<Side>, plies: u32, finish: Finish) {
        self.recent.take_back(&FriendResult { game, winner, plies }, finish);
        self.counts.take_back(friend_key(winner), finish);
    }

    fn merge(&mut self, other: &Self) {
        self.recent.merge(&other.recent);
        self.counts.merge(&other.counts);
    }

    fn view(&self) -> JungleRecord {
        let [red_wins, blue_wins, draws] = [Some(Side::Red), Some(Side::Blue), None]
            .map(|winner| self.counts.get(friend_key(winner)));
        let recent = self.recent.iter().map(|entry| {
            let FriendResult { winner, plies, .. } = entry.result;
            JungleFinish { winner, plies, at: entry.at }
        });
        let played = red_wins.saturating_add(blue_wins).saturating_add(draws);
        JungleRecord { played, red_wins, blue_wins, draws, recent: recent.collect() }
    }
}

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

    fn view(&self, terms: Terms) -> Vec<LevelRecord> {
        let view = |level: JungleLevel| {
            let [wins, draws, losses] = self.counts.against(terms.key(level));
            let crowned = level.on_ladder().is_some_and(|level| self.crowns.contains(&level));
            LevelRecord { level, wins, draws, losses, crowned }
        };
        JungleLevel::all().map(view).collect()
    }

    /// Format 1 has only the tallies.
    fn best_beaten(&self) -> Option<Animal> {
        let beaten = Animal::ALL.into_iter().filter(|&level| self.has_beaten(level));
        beaten.max().max(self.best_beaten)
    }

    fn merge(&mut self, other: &Self) {
        self.best_beaten = self.best_beaten.max(other.best_beaten);
        self.crowns.extend(&other.crowns);
        self.counts.merge(&other.counts);
    }
}

fn verdict(opponent: Opponent, winner: Option<Side>) -> Verdict {
    match winner {
        None => Verdict::Draw,
        Some(side) if side == opponent.side => Verdict::Loss,
        Some(_) => Verdict::Win,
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
