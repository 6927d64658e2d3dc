//! Rating the first try at a puzzle, and choosing the next puzzle by rating.

use std::collections::BTreeSet;

use menagerie_jungle::puzzles::{self, Puzzle};
use menagerie_jungle::rating::Score;

use super::log::RatedResult;
use super::view;
use crate::games::jungle::session::JungleSession;
use crate::games::jungle::stats::JungleStats;
use crate::protocol::{PuzzleTheme, Stake};

/// A player who passes over puzzles goes round this many of the nearest.
const NEAREST: usize = 8;

/// One that was solved before there were ratings has been tried too.
pub fn is_untried(stats: &JungleStats, number: u32) -> bool {
    !stats.puzzle.is_solved(number) && stats.puzzle_ratings.place_of(number).is_none()
}

/// Call it before the puzzle is noted as solved.
pub fn note_solved(stats: &mut JungleStats, session: &JungleSession, at: u64) {
    note(stats, session, Score::Win, at);
}

/// After a wrong move, or any help. It does nothing unless the game is a first try at a puzzle.
pub fn note_missed(stats: &mut JungleStats, session: &JungleSession, at: u64) {
    note(stats, session, Score::Loss, at);
}

fn note(stats: &mut JungleStats, session: &JungleSession, score: Score, at: u64) {
    if let Some(puzzle) = first_try_at(session).filter(|puzzle| is_untried(stats, puzzle.number)) {
        let (id, against) = (puzzle.number, puzzle.rating());
        stats.puzzle_ratings.add(RatedResult { id, at, against, score, is_abandoned: false });
    }
}

pub fn stake(stats: &JungleStats, session: &JungleSession) -> Option<Stake> {
    let Some(puzzle) = first_try_at(session) else { return Some(Stake::Repeated) };
    match stats.puzzle_ratings.place_of(puzzle.number) {
        Some(place) => view::counted(&stats.puzzle_ratings, place),
        None if stats.puzzle.is_solved(puzzle.number) => Some(Stake::Repeated),
        None => Some(Stake::Open { leaving_loses: false }),
    }
}

fn first_try_at(session: &JungleSession) -> Option<&'static Puzzle> {
    puzzles::numbered(session.puzzle.filter(|_| session.first_try)?.number)
}

/// An untried puzzle near the player's rating, or else one that they have missed and not yet solved.
/// It is never the one that it comes `after`.
pub fn next(stats: &JungleStats, theme: Option<PuzzleTheme>, after: Option<u32>) -> Option<u32> {
    let tried: BTreeSet<_> = stats.puzzle_ratings.results().iter().map(|it| it.id).collect();
    let rating = stats.puzzle_ratings.current().value();
    let is_wanted = |puzzle: &&Puzzle| {
        let fits = theme.is_none_or(|theme| puzzle.themes().contains(&theme));
        fits && !stats.puzzle.is_solved(puzzle.number) && Some(puzzle.number) != after
    };
    let rank = |puzzle: &Puzzle| {
        (tried.contains(&puzzle.number), puzzle.rating().abs_diff(rating), puzzle.number)
    };
    let ranked: BTreeSet<_> = puzzles::book().iter().filter(is_wanted).map(rank).collect();
    let &(is_tried, _, nearest) = ranked.first()?;
    let Some(passed) = after.filter(|&number| !stats.puzzle.is_solved(number)) else {
        return Some(nearest);
    };
    // Going by number, so that passing over two puzzles does not bring the first one back.
    let near = ranked.iter().take(NEAREST).filter(|rank| rank.0 == is_tried).map(|rank| rank.2);
    near.min_by_key(|&number| (number < passed, number))
}
