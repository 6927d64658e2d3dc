//! A race as the UI draws it. It has the friend's scores, and none of their moves.

use super::entry::Race;
use super::play::run_of;
use crate::games::{Games, daily};
use crate::protocol::{
    DailySlot, DayState, FriendRow, GameId, RaceStage, RaceView, Response, RowDetail, Shared,
    Today, WhoseMove,
};
use crate::store::Answer;

impl Games {
    pub(in crate::games) fn show_race(&self, id: GameId, today: Today) -> Answer {
        let race = self.races.get(id)?;
        let mut view = self.race_view(race, Some(today));
        view.mine.scores = race.mine.scores();
        if let Some((summary, run)) = view.theirs.as_mut().zip(race.theirs()) {
            summary.scores = run.scores();
        }
        Ok(Response::Race { race: Box::new(view) })
    }

    pub(in crate::games) fn race_rows(&self, today: Option<Today>) -> Vec<FriendRow> {
        let row = |race: &Race| {
            let view = self.race_view(race, today);
            FriendRow {
                shared: Shared::Challenge { id: view.id },
                friend: view.friend.clone(),
                whose_move: match view.stage {
                    RaceStage::ToRace | RaceStage::ToAnswer => WhoseMove::Yours,
                    RaceStage::Locked => WhoseMove::Later,
                    RaceStage::Sent if view.answers == 0 => WhoseMove::Theirs,
                    RaceStage::Sent
                    | RaceStage::AnswerReceived
                    | RaceStage::Forgotten
                    | RaceStage::Answered => WhoseMove::Nobodys,
                },
                at: race.at,
                detail: RowDetail::Challenge { race: Box::new(view) },
            }
        };
        self.races.iter().map(row).collect()
    }

    pub(super) fn race_view(&self, race: &Race, today: Option<Today>) -> RaceView {
        let (id, stage) = (race.id(), self.stage_of(race, today));
        let mut mine = race.mine.summary(race.is_over());
        if let Some(date) = race.awaited_day() {
            match self.daily.slots.get(DailySlot::First(date)) {
                Ok(attempt) if stage == RaceStage::ToRace => mine = run_of(attempt).summary(false),
                _ => mine.score = daily::score(&self.daily, date).unwrap_or(0),
            }
        }
        RaceView {
            id,
            board: race.board(),
            stage,
            friend: race.rival.as_ref().map(|rival| self.people.view(rival.id)),
            mine,
            theirs: race.theirs().map(|run| run.summary(true)),
            verdict: race.outcome().map(|outcome| outcome.verdict()),
            answers: if stage == RaceStage::Sent { self.races.answers_to(id) } else { 0 },
        }
    }

    /// Without `today`, no day is taken to be locked.
    pub(super) fn stage_of(&self, race: &Race, today: Option<Today>) -> RaceStage {
        let day = race.awaited_day().map(|date| {
            daily::state(&self.daily, date, today.unwrap_or(Today { date, utc_offset: None }))
        });
        match day {
            Some(DayState::Locked) => RaceStage::Locked,
            Some(DayState::Done) => RaceStage::Forgotten,
            _ if race.rival.is_none() => RaceStage::Sent,
            _ if race.is_challenger => RaceStage::AnswerReceived,
            _ if race.is_answered => RaceStage::Answered,
            _ if race.is_over() => RaceStage::ToAnswer,
            _ => RaceStage::ToRace,
        }
    }
}
