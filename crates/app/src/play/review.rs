//! What the score modes and Journey share in a review.

use menagerie_match3::coach;
use menagerie_match3::journey::Move;

use super::board::advice;
use crate::protocol::{ErrorCode, Failure, Match3Event, Review, ReviewedMove};

/// The coach's verdict, with the game to step through. `play` makes the next move from `start`.
pub fn with_replay<M: Copy + Into<Move>, View>(
    verdict: coach::Review<M>,
    start: View,
    mut play: impl FnMut(M) -> Option<(Vec<Match3Event>, View)>,
) -> Option<Box<Review<View>>> {
    let reviewed = |judged: &coach::ReviewedMove<M>| {
        let (script, view) = play(judged.played)?;
        Some(ReviewedMove {
            played: advice(judged.played),
            best: advice(judged.best),
            loss: judged.loss.into(),
            luck: judged.luck.into(),
            script,
            view,
        })
    };
    Some(Box::new(Review {
        start,
        moves: verdict.moves.iter().map(reviewed).collect::<Option<_>>()?,
        accuracy: verdict.accuracy,
        expected: verdict.expected.into(),
        choices: verdict.choices.into(),
        luck: verdict.luck.into(),
        costliest: verdict.costliest,
    }))
}

pub fn not_reviewable() -> Failure {
    Failure::new(
        ErrorCode::NotAllowed,
        "only a finished Classic, daily or Journey game has a review",
    )
}

pub fn no_such_move(played: u32, asked: u32) -> Failure {
    Failure::new(ErrorCode::OutOfRange, format!("the game has {played} moves, not {asked}"))
}
