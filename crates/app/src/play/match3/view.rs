//! A match-3 game as the UI draws it.

use menagerie_match3 as rules;

use super::{Match3Session, mode_in, recorded_as};
use crate::play::board::{preview, swap, tiles, unknown};
use crate::profile::{RecordBook, Slot};
use crate::protocol::{Level, Match3Ending, Match3Result, Match3Slot, Match3View, Milestone};

pub fn of(name: Match3Slot, slot: &Slot<Match3Session>, records: &RecordBook) -> Match3View {
    let Match3Session { game, best_before, hints, daily } = &slot.session;
    let mode = mode_in(name);
    let book = &records.match3[mode];
    // An import may have raised the best since this game began.
    let new_best =
        recorded_as(name).is_some() && game.score() > *best_before && game.score() >= book.best();
    Match3View {
        slot: name,
        mode,
        revision: slot.revision,
        width: game.board().width(),
        height: game.board().height(),
        tiles: tiles(game.board()),
        score: game.score(),
        best: daily.map_or(book.best(), |daily| daily.counted_score(&records.daily)),
        moves_played: game.moves_played(),
        moves_left: game.moves_left(),
        longest_chain: game.longest_chain(),
        best_before: *best_before,
        level: game.level().map(level),
        milestone: game.milestone().map(|milestone| Milestone {
            at_move: milestone.at_move,
            best: book.best_at_milestone(),
            score: milestone.score,
        }),
        swaps: game.legal_swaps().map(swap).collect(),
        previews: game.previews().map(preview).collect(),
        hint: game.hint().map(swap),
        hints_left: hints.left(),
        hints_used: hints.used,
        advice: hints.advice.clone(),
        can_review: slot.session.can_review(name),
        daily: daily.map(|daily| daily.view(game, &records.daily)),
        result: game.ending().map(|how| Match3Result { ending: ending(how), new_best }),
    }
}

fn level(level: rules::Level) -> Level {
    Level {
        number: level.number(),
        starts_at: level.starts_at(),
        next_at: level.next_at(),
        points_per_tile: level.points_per_tile(),
    }
}

fn ending(ending: rules::Ending) -> Match3Ending {
    match ending {
        rules::Ending::OutOfMoves => Match3Ending::OutOfMoves,
        rules::Ending::NoSwaps => Match3Ending::NoSwaps,
        rules::Ending::Stopped => Match3Ending::Stopped,
        other => unknown(other),
    }
}
