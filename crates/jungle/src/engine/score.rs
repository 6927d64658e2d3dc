//! What a position is worth to the side to move.

/// An estimate within [`MAX_ESTIMATE`] of zero, or [`WIN`] less the plies to a forced win.
pub(super) type Score = i32;

/// No line is searched further than this.
pub(super) const MAX_PLY: usize = 120;

pub(super) const WIN: Score = 30_000;
pub(super) const INFINITY: Score = WIN + 1;
pub(super) const MAX_ESTIMATE: Score = 10_000;

/// The score for winning `plies` from the root of the search.
pub(super) const fn win_at(plies: usize) -> Score {
    WIN - plies as Score
}

/// Whether a score is a forced win or loss.
pub(super) const fn is_decided(score: Score) -> bool {
    score.abs() > 2 * MAX_ESTIMATE
}

/// The same score, counted from a root that is `plies` later.
pub(super) const fn seen_later(score: Score, plies: Score) -> Score {
    if is_decided(score) { score + score.signum() * plies } else { score }
}

/// The winner's moves until a forced win: negative if the side to move is the loser.
pub(super) fn moves_to_win(score: Score) -> Option<i32> {
    is_decided(score).then(|| score.signum() * ((WIN - score.abs() + 1) / 2))
}
