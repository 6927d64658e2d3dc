//! Which tab's badge counts each unfinished game.

use crate::protocol::{GameRef, GameSummary, JourneySlot, Waiting};

pub fn count(in_progress: &[GameSummary], aside: &[GameSummary]) -> Waiting {
    let mut waiting = Waiting { games: aside.len(), ..Waiting::default() };
    for summary in in_progress {
        match summary.game {
            GameRef::Match3 { .. }
            | GameRef::Trail { .. }
            | GameRef::TrailLevel { .. }
            | GameRef::Journey { slot: JourneySlot::Practice } => {
                waiting.games += 1;
            }
            GameRef::Jungle { .. } | GameRef::Flip { .. } => waiting.jungle += 1,
            // A level and the daily board have their own doors on Home, a built level has its card,
            // and an expedition has its place among the trails.
            GameRef::Journey { .. } | GameRef::Daily { .. } | GameRef::Past { .. } => {}
            // Friends counts its own rows.
            GameRef::JungleLink { .. } | GameRef::Race { .. } | GameRef::Study { .. } => {}
        }
    }
    waiting
}
