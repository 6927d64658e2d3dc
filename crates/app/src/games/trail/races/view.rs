//! A race on a week's trail, as the UI draws it.

use super::Race;
use crate::games::Games;
use crate::games::trail::lobby;
use crate::protocol::{
    FriendRow, RowDetail, Shared, Today, TrailRace, TrailRaceStage, Verdict, WhoseMove,
};

impl Games {
    pub(in crate::games) fn trail_race_rows(&self, today: Option<Today>) -> Vec<FriendRow> {
        let row = |race: &Race| {
            let view = self.trail_race_view(race, today);
            FriendRow {
                shared: Shared::Trail { id: view.id },
                friend: view.friend.clone(),
                whose_move: match view.stage {
                    TrailRaceStage::ToPlay | TrailRaceStage::ToAnswer => WhoseMove::Yours,
                    TrailRaceStage::Locked => WhoseMove::Later,
                    TrailRaceStage::Sent if view.answers == 0 => WhoseMove::Theirs,
                    TrailRaceStage::Sent | TrailRaceStage::Compared => WhoseMove::Nobodys,
                },
                at: race.at,
                detail: RowDetail::Trail { race: Box::new(view) },
            }
        };
        self.trail_races.shown().map(row).collect()
    }

    /// Without `today`, no week is taken to be locked.
    pub(super) fn trail_race_view(&self, race: &Race, today: Option<Today>) -> TrailRace {
        let (week, stats) = (race.week, &self.trails.stats);
        let (mine, theirs) = (stats.best(week), race.rival.map(|rival| rival.best));
        TrailRace {
            id: race.id(),
            week: week.monday(),
            stage: match (mine, theirs) {
                (_, None) => TrailRaceStage::Sent,
                _ if today.is_some_and(|today| !stats.has_come(week, today)) => {
                    TrailRaceStage::Locked
                }
                (None, _) => TrailRaceStage::ToPlay,
                _ if race.is_answered => TrailRaceStage::Compared,
                _ => TrailRaceStage::ToAnswer,
            },
            friend: race.rival.map(|rival| self.people.view(rival.id)),
            mine,
            theirs,
            verdict: mine.zip(theirs).map(|(mine, theirs)| Verdict::comparing(mine, theirs)),
            in_progress: lobby::is_in_progress(&self.trails, week),
            answers: self.trail_races.rivals_on(week),
        }
    }
}
