//! The three steps of a task: copy what it needs, think apart from the profile, apply the result.

use serde::{Deserialize, Serialize};

use super::Games;
use super::daily::{self, Daily};
use super::flip::{self, Flip};
use super::journey::{self, Journey};
use super::jungle::mistakes::finding::{Findings, OwnGame};
use super::jungle::{self, Jungle, lines};
use super::match3::{self, Match3};
use super::play::AnyGame;
use super::race::thinking::RaceTask;
use super::tiles::coach;
use super::trail::races::checking;
use super::trail::{self, LevelTask, preparing};
use super::workshop::measuring;
use crate::host::{Control, Now};
use crate::protocol::{
    Advice, DailySlot, Failure, FlipSlot, GameId, GameRef, GameReview, JourneySlot, JungleSlot,
    Match3Slot, Response, ReviewJson, Task, TrailSlot,
};
use crate::store::{Answer, GameTask, Question, SavedGame};

/// The thinking that a task needs. Through serde it can go where no memory is shared.
#[derive(Serialize, Deserialize)]
pub struct Work(Input);

/// What [`Work`] has come to.
#[derive(Serialize, Deserialize)]
pub struct WorkResult(Output);

#[derive(Serialize, Deserialize)]
enum Input {
    Match3(Box<GameTask<Match3>>),
    Daily(Box<GameTask<Daily>>),
    Journey(Box<GameTask<Journey>>),
    Jungle(Box<GameTask<Jungle>>),
    /// With the same game as the player's own, if it is.
    JungleReview(Box<SavedGame<Jungle>>, Option<OwnGame>),
    FindMistakes(Option<OwnGame>),
    Flip(Box<GameTask<Flip>>),
    Race(RaceTask),
    TrailLevel(Box<LevelTask>),
    PrepareTrail(preparing::Work),
    CheckLink(checking::Work),
    Measure(measuring::Round),
    Analyse(Box<lines::Round>),
}

#[derive(Serialize, Deserialize)]
enum Output {
    Review(ReviewJson),
    JungleReview(Box<SavedGame<Jungle>>, ReviewJson, Option<Findings>),
    FindMistakes(Option<Findings>),
    Match3Hint(Match3Slot, Advice),
    DailyHint(DailySlot, Advice),
    JourneyHint(JourneySlot, Advice),
    RaceHint(GameId, Advice),
    Jungle(JungleSlot, jungle::thinking::Choice),
    Flip(FlipSlot, flip::thinking::Choice),
    TrailHint(TrailSlot, Advice),
    PrepareTrail(preparing::Outcome),
    CheckLink(checking::Outcome),
    Measure(measuring::Outcome),
    Analyse(Box<lines::Outcome>),
}

impl Games {
    /// Refuses a task that does not suit its game.
    pub fn prepare(&self, task: Task) -> Result<Work, Failure> {
        let input = match task {
            Task::Hint { game, revision } => self.ask(game, Question::Hint { revision })?,
            Task::Reply { game, revision } => self.ask(game, Question::Reply { revision })?,
            Task::Review { game } => self.ask(game, Question::Review)?,
            Task::PrepareTrail { slot } => {
                Input::PrepareTrail(preparing::Work::next(&self.trails, slot)?)
            }
            Task::FindMistakes => Input::FindMistakes(self.unsearched_game()),
            Task::CheckLink { text } => Input::CheckLink(checking::Work::on_link_in(&text)?),
            Task::Measure { id } => Input::Measure(self.workshop.next_round(id)?),
            Task::Analyse { id } => {
                Input::Analyse(Box::new(lines::Round(self.studies.get(id)?.as_saved())))
            }
        };
        Ok(Work(input))
    }

    fn ask(&self, game: GameRef, question: Question) -> Result<Input, Failure> {
        Ok(match self.find(game)? {
            AnyGame::Match3(saved) => {
                Input::Match3(self.match3.task(question, saved, coach::check)?)
            }
            AnyGame::Daily(saved) => {
                Input::Daily(self.daily.task(question, saved, coach::check)?)
            }
            AnyGame::Journey(saved) => {
                Input::Journey(self.journey.task(question, saved, coach::check)?)
            }
            AnyGame::Trail(run) | AnyGame::TrailLevel(run) => {
                Input::TrailLevel(LevelTask::new(question, run)?)
            }
            AnyGame::Jungle(saved) => self.ask_of_jungle(question, saved)?,
            AnyGame::JungleLink(game) => {
                game.ensure_over()?;
                self.ask_of_jungle(question, &game.for_review())?
            }
            AnyGame::Flip(saved) => {
                Input::Flip(self.flip.task(question, saved, flip::thinking::check)?)
            }
            AnyGame::Race(race) => Input::Race(RaceTask::new(question, race)?),
            AnyGame::Study(_) => return Err(Failure::not_allowed("a study can only be analysed")),
        })
    }

    fn ask_of_jungle(
        &self,
        question: Question,
        saved: &SavedGame<Jungle>,
    ) -> Result<Input, Failure> {
        let task = self.jungle.task(question, saved, jungle::thinking::check)?;
        Ok(if task.is_review() {
            Input::JungleReview(Box::new(task.saved), self.as_own_game(saved))
        } else {
            Input::Jungle(task)
        })
    }

    /// The game must still be as the work found it.
    pub fn apply(&mut self, WorkResult(output): WorkResult, now: &Now) -> Answer {
        match output {
            Output::Review(review) => Ok(Response::Review { review }),
            Output::JungleReview(reviewed, review, findings) => {
                findings.into_iter().for_each(|findings| self.keep_mistakes(findings));
                jungle::crown::forfeit_for_copies(&mut self.jungle, &reviewed, now);
                Ok(Response::Review { review })
            }
            Output::FindMistakes(findings) => {
                findings.into_iter().for_each(|findings| self.keep_mistakes(findings));
                Ok(Response::Done)
            }
            Output::Match3Hint(slot, advice) => {
                coach::give_hint(&mut self.match3, slot, advice, now)
            }
            Output::DailyHint(slot, advice) => coach::give_hint(&mut self.daily, slot, advice, now),
            Output::JourneyHint(slot, advice) => {
                coach::give_hint(&mut self.journey, slot, advice, now)
                    .map(|hinted| self.with_origin(hinted))
            }
            Output::RaceHint(id, advice) => self.races.give_hint(id, advice),
            Output::Jungle(slot, choice) => {
                let is_miss = choice.is_miss();
                (choice.apply(&mut self.jungle, slot, now))
                    .inspect(|_| self.mistakes.follow(&self.jungle, slot, is_miss))
            }
            Output::Flip(slot, choice) => choice.apply(&mut self.flip, slot, now),
            Output::TrailHint(slot, advice) => {
                trail::give_hint(&mut self.trails, slot, advice, now)
            }
            Output::PrepareTrail(outcome) => outcome.keep(&mut self.trails),
            Output::CheckLink(outcome) => self.trail_races.hold(outcome),
            Output::Analyse(outcome) => Ok(outcome.apply(&mut self.jungle, now)),
            Output::Measure(outcome) => {
                let id = self.workshop.take_in_round(outcome)?;
                self.open_built(id)
            }
        }
    }
}

impl Work {
    /// Frees what earlier work on this thread has kept for the next.
    pub fn forget() {
        lines::forget();
    }

    /// Takes as long as it takes, unless it is stopped, and then gives `None`.
    pub fn run(self, control: &Control) -> Option<WorkResult> {
        // So there is never more than one engine's table.
        if !matches!(self.0, Input::Analyse(_)) {
            Self::forget();
        }
        Some(WorkResult(match self.0 {
            Input::Match3(task) if task.is_review() => {
                let review = coach::review(*task, match3::view::of, control)?;
                Output::Review(GameReview::Match3(review).into())
            }
            Input::Daily(task) if task.is_review() => {
                let review = coach::review(*task, daily::view::of, control)?;
                Output::Review(GameReview::Match3(review).into())
            }
            Input::Journey(task) if task.is_review() => {
                let review = coach::review(*task, journey::view::of, control)?;
                Output::Review(GameReview::Journey(review).into())
            }
            Input::JungleReview(saved, own) => {
                let (review, findings) = jungle::review::review(&saved.session, own, control)?;
                Output::JungleReview(saved, GameReview::Jungle(review).into(), findings)
            }
            Input::FindMistakes(None) => Output::FindMistakes(None),
            Input::FindMistakes(Some(own)) => Output::FindMistakes(Some(own.search(control)?)),
            Input::Race(task) if task.is_review() => Output::Review(task.review(control)?.into()),
            Input::Race(task) => Output::RaceHint(task.id, task.hint(control)?),
            Input::Match3(task) => {
                Output::Match3Hint(task.saved.slot, coach::hint(&task.saved.session, control)?)
            }
            Input::Daily(task) => {
                Output::DailyHint(task.saved.slot, coach::hint(&task.saved.session, control)?)
            }
            Input::Journey(task) => {
                Output::JourneyHint(task.saved.slot, coach::hint(&task.saved.session, control)?)
            }
            Input::Jungle(task) => {
                Output::Jungle(task.saved.slot, jungle::thinking::choose(&task.saved, control)?)
            }
            Input::Flip(task) => {
                Output::Flip(task.saved.slot, flip::thinking::choose(&task.saved, control)?)
            }
            Input::TrailLevel(task) if task.is_review => {
                Output::Review(task.review(control)?.into())
            }
            Input::TrailLevel(task) => Output::TrailHint(task.run.slot, task.hint(control)?),
            Input::PrepareTrail(work) => Output::PrepareTrail(work.run(control)?),
            Input::CheckLink(work) => Output::CheckLink(work.run(control)?),
            Input::Measure(round) => Output::Measure(round.run(control)?),
            Input::Analyse(round) => Output::Analyse(Box::new(round.run(control))),
        }))
    }
}
