//! Listing and opening puzzles.

use menagerie_jungle::puzzles::{self, Puzzle};

use super::goal::{DEFENDER, Goal};
use super::session::JungleSession;
use super::stats::JungleStats;
use super::{Jungle, ratings};
use crate::host::Now;
use crate::protocol::{
    Date, ErrorCode, Failure, IfExists, JungleSlot, PuzzleEntry, PuzzleList, PuzzleSummary,
    PuzzleTheme, Response,
};
use crate::store::{Answer, GameStore};

const SLOT: JungleSlot = JungleSlot::Puzzle;

pub fn list(store: &GameStore<Jungle>, today: Date) -> Response {
    let list = PuzzleList {
        puzzles: puzzles::book().iter().map(|each| entry(&store.stats, each)).collect(),
        daily: of_the_day(&store.stats, today).number,
        half_solved: half_solved(store),
        rating: ratings::current(&store.stats).puzzles,
    };
    Response::Puzzles { list }
}

/// A player who is not leaving a puzzle first goes back to one of the theme that is half solved.
pub fn next(store: &GameStore<Jungle>, theme: Option<PuzzleTheme>, after: Option<u32>) -> Response {
    let fits = |puzzle: &&Puzzle| theme.is_none_or(|theme| puzzle.themes().contains(&theme));
    let waiting = half_solved(store).filter(|_| after.is_none()).and_then(puzzles::numbered);
    let waiting = waiting.filter(fits).map(|puzzle| puzzle.number);
    let number = waiting.or_else(|| ratings::puzzles::next(&store.stats, theme, after));
    Response::NextPuzzle { number }
}

/// The puzzle on the board, if it has a move and has never been solved.
fn half_solved(store: &GameStore<Jungle>) -> Option<u32> {
    let number = store.slots.half_played(SLOT)?.puzzle?.number;
    (!store.stats.puzzle.is_solved(number)).then_some(number)
}

pub(super) fn of_the_day(stats: &JungleStats, today: Date) -> PuzzleEntry {
    entry(stats, puzzles::of_the_day(today.unix_day()))
}

fn entry(stats: &JungleStats, puzzle: &Puzzle) -> PuzzleEntry {
    let Puzzle { number, aim, win_in, .. } = *puzzle;
    let solved = stats.puzzle.is_solved(number);
    PuzzleEntry { number, aim, win_in, themes: puzzle.themes(), solved }
}

pub(super) fn summary(stats: &JungleStats) -> PuzzleSummary {
    PuzzleSummary { solved: stats.puzzle.count_solved(), total: puzzles::book().len() as u32 }
}

pub fn start(
    store: &mut GameStore<Jungle>,
    number: u32,
    if_exists: IfExists,
    now: &mut Now,
) -> Answer {
    if store.resumes(SLOT, if_exists, |old| old.puzzle.is_some_and(|goal| goal.number == number)) {
        return store.open(SLOT);
    }
    let puzzle = puzzles::numbered(number).ok_or_else(|| {
        let detail = format!("the puzzles are 1 to {}, not {number}", puzzles::book().len());
        Failure::new(ErrorCode::OutOfRange, detail)
    })?;
    let goal = Goal { number, win_in: puzzle.win_in, aim: puzzle.aim, den_saved: false };
    let session = JungleSession {
        puzzle: Some(goal),
        first_try: ratings::puzzles::is_untried(&store.stats, number),
        ..JungleSession::new(puzzle.game(), Some(DEFENDER))
    };
    let if_exists = if half_solved(store).is_some() { if_exists } else { IfExists::Replace };
    store.start(SLOT, session, if_exists, now)
}
