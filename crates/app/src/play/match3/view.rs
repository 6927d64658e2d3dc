//! A match-3 game as the UI draws it.

use menagerie_match3 as rules;

use super::Match3Session;
use crate::play::board::{preview, swap, tiles, unknown};
use crate::profile::{ModeBook, Slot};
use crate::protocol::{Level, Match3Ending, Match3Result, Match3View, Milestone, Mode};

pub fn of(mode: Mode, slot: &Slot<Match3Session>, book: &ModeBook) -> Match3View {
    let Match3Session { game, best_before } = &slot.session;
    // An import may have raised the best since this game began.
    let new_best = game.score() > *best_before && game.score() >= book.best();
    Match3View {
        mode,
        revision: slot.revision,
        width: game.board().width(),
        height: game.board().height(),
        tiles: tiles(game.board()),
        score: game.score(),
        best: book.best(),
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
