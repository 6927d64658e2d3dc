//! The daily board: a Classic game that belongs to its date, whatever the clock does later.

mod calendar;
mod shelf;

use menagerie_match3::{self as rules, Game};
use serde::{Deserialize, Serialize};

pub use self::calendar::calendar;
pub use self::shelf::Shelf;
use super::match3::{self, Match3Session};
use crate::app::Answer;
use crate::profile::{
    DAYS_WITH_A_BOARD, DailyBook, Games, MAX_EXACT_NUMBER, Profile, Session, Today,
};
use crate::protocol::{
    DailyAttempt, DailyProgress, Date, DayState, ErrorCode, Failure, Match3Slot, Medal, Targets,
};

const SLOT: Match3Slot = Match3Slot::Daily;

/// What makes a Classic game a day's.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Daily {
    date: Date,
    /// Whether it is the first attempt.
    counts: bool,
    /// Kept, since working them out takes a simulation.
    targets: Targets,
    /// The day on which the player last came to this game.
    opened: Today,
}

impl Daily {
    pub fn note_move(self, score: u64, book: &mut DailyBook) {
        if self.counts {
            book.note_move(self.date, self.opened, score, self.medal(score));
        }
    }

    pub fn counted_score(self, book: &DailyBook) -> u64 {
        book.day(self.date).map_or(0, |day| day.score)
    }

    pub fn view(self, game: &Game, book: &DailyBook) -> DailyAttempt {
        let is_late = book.day(self.date).is_some_and(|day| !day.is_in_streak());
        DailyAttempt {
            date: self.date,
            counts: self.counts,
            targets: self.targets,
            medal: self.medal(game.score()),
            streak: if is_late { 0 } else { book.streak(self.opened) },
            move_points: points_by_move(game),
        }
    }

    pub fn check(self, game: &Game) -> Result<(), &'static str> {
        let Targets { bronze, silver, gold } = self.targets;
        if !DAYS_WITH_A_BOARD.contains(&self.date) {
            Err("the day has no board")
        } else if game.history().map(|history| history.seed) != Some(seed(self.date)) {
            Err("the game is not on its day's board")
        } else if ![1, bronze, silver, gold, MAX_EXACT_NUMBER].is_sorted() {
            Err("the targets are impossible")
        } else {
            Ok(())
        }
    }

    fn medal(self, score: u64) -> Option<Medal> {
        let Targets { bronze, silver, gold } = self.targets;
        let medals = [(gold, Medal::Gold), (silver, Medal::Silver), (bronze, Medal::Bronze)];
        medals.into_iter().find_map(|(target, medal)| (score >= target).then_some(medal))
    }
}

pub fn open(profile: &mut Profile, date: Date, today: Today) -> Answer {
    ensure_unlocked(profile, date, today)?;
    let games = &mut profile.games;
    if let Some(shelved) = games.daily.take(date, today) {
        shelve_the_slot(games);
        games.match3.put(SLOT, shelved);
    } else if let Ok(slot) = games.match3.get_mut(SLOT)
        && !slot.session.is_over()
        && let Some(daily) = slot.session.daily.as_mut().filter(|daily| daily.date == date)
    {
        daily.opened = today;
    } else {
        begin(profile, date, today);
    }
    match3::open(profile, SLOT)
}

pub fn restart(profile: &mut Profile, date: Date, today: Today) -> Answer {
    ensure_unlocked(profile, date, today)?;
    // Starting an untouched board again would only hand back the hint used on it.
    let is_untouched = in_slot(&profile.games).is_some_and(|(session, daily)| {
        daily.date == date && daily.counts && session.moves_played() == 0
    });
    if is_untouched {
        return open(profile, date, today);
    }
    begin(profile, date, today);
    // The book already has the first attempt's score, so dropping its game ends it.
    profile.games.daily.remove(date);
    match3::open(profile, SLOT)
}

/// Practice is left out, so that it never stands in front of a new day.
pub fn progress(profile: &Profile) -> Option<DailyProgress> {
    let (session, daily) = in_slot(&profile.games)
        .filter(|(session, daily)| daily.counts && session.is_in_progress())?;
    let game = &session.game;
    Some(DailyProgress { date: daily.date, score: game.score(), moves_left: game.moves_left()? })
}

fn begin(profile: &mut Profile, date: Date, today: Today) {
    let targets = match in_slot(&profile.games) {
        Some((_, old)) if old.date == date => old.targets,
        _ => simulate_targets(date),
    };
    let counts = profile.records.daily.day(date).is_none();
    let daily = Some(Daily { date, counts, targets, opened: today });
    shelve_the_slot(&mut profile.games);
    profile.games.match3.start(SLOT, Match3Session { daily, ..Match3Session::new(board(date)) });
}

/// Called before the slot is given to another game.
fn shelve_the_slot(games: &mut Games) {
    if let Ok(slot) = games.match3.get(SLOT) {
        games.daily.keep(slot);
    }
}

fn ensure_unlocked(profile: &Profile, date: Date, today: Today) -> Result<(), Failure> {
    if calendar::state(profile, date, today) == DayState::Locked {
        let detail = format!("the board of {date} is not open on {}", today.date);
        return Err(Failure::new(ErrorCode::Locked, detail));
    }
    Ok(())
}

fn in_slot(games: &Games) -> Option<(&Match3Session, Daily)> {
    let session = &games.match3.get(SLOT).ok()?.session;
    Some((session, session.daily?))
}

fn date_in_slot(profile: &Profile) -> Option<Date> {
    in_slot(&profile.games).map(|(_, daily)| daily.date)
}

/// The date of the game in the slot, if it is a first attempt in progress.
fn attempt_in_slot(games: &Games) -> Option<Date> {
    let (session, daily) = in_slot(games)?;
    (daily.counts && session.is_in_progress()).then_some(daily.date)
}

fn board(date: Date) -> Game {
    Game::new(rules::Mode::Classic, seed(date))
}

fn seed(date: Date) -> u64 {
    rules::daily::seed(date.unix_day())
}

fn simulate_targets(date: Date) -> Targets {
    let rules::daily::Targets { bronze, silver, gold, .. } = rules::daily::targets(date.unix_day());
    Targets { bronze, silver, gold }
}

fn points_by_move(game: &Game) -> Vec<u64> {
    let Some(history) = game.history() else { return Vec::new() };
    let mut replay = Game::new(game.mode(), history.seed);
    let points = |&swap| {
        let before = replay.score();
        replay.play(swap).ok()?;
        Some(replay.score() - before)
    };
    history.swaps.iter().map_while(points).collect()
}
