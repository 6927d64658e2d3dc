//! Thinking is a job: one request starts it, later ones poll it, and none waits for it.
//!
//! The work has a copy of the game and never sees the profile. Its result takes effect in
//! the poll that collects it, so a job that is cancelled or overtaken changes nothing.

use crate::games::{Games, Work, WorkResult};
use crate::protocol::{ErrorCode, Failure, Job, JobState, Response, Task};
use crate::store::{Answer, Stamp};

/// A task, and the exact state of the game that it is about.
#[derive(Clone, PartialEq)]
struct Subject {
    task: Task,
    stamp: Option<Stamp>,
}

impl Subject {
    fn of(task: Task, games: &Games) -> Self {
        Self { stamp: Self::stamp_for(&task, games), task }
    }

    fn stamp_for(task: &Task, games: &Games) -> Option<Stamp> {
        match *task {
            Task::Hint { game, .. } | Task::Reply { game, .. } | Task::Review { game } => {
                games.stamp(game)
            }
            // What is prepared holds for the whole run, however far it has come meanwhile.
            Task::PrepareTrail { slot } => games.stamp(slot.into()).map(Stamp::at_any_revision),
            Task::Measure { id } => games.workshop.stamp(id),
            Task::CheckLink { .. } | Task::FindMistakes | Task::Analyse { .. } => None,
        }
    }
}

struct Running {
    subject: Subject,
    /// Until the host takes it.
    work: Option<Box<Work>>,
    done: u32,
    total: u32,
    /// From when the work ends until a poll collects it.
    outcome: Option<Result<WorkResult, Failure>>,
}

#[derive(Default)]
enum State {
    #[default]
    Cancelled,
    Running(Running),
    Ended(Result<Box<Response>, Failure>),
}

/// The latest job. Every earlier one is cancelled.
#[derive(Default)]
pub struct Jobs {
    id: u32,
    state: State,
    last_review: Option<(Subject, Box<Response>)>,
}

impl Jobs {
    /// If the task is refused, the job before goes on.
    pub fn start(&mut self, games: &Games, task: Task) -> Result<Job, Failure> {
        let (subject, work) =
            (Subject::of(task.clone(), games), Some(Box::new(games.prepare(task)?)));
        self.id = self.id.wrapping_add(1);
        self.state = match &self.last_review {
            Some((reviewed, review)) if *reviewed == subject => State::Ended(Ok(review.clone())),
            _ => State::Running(Running { subject, work, done: 0, total: 0, outcome: None }),
        };
        self.view()
    }

    pub fn poll(
        &mut self,
        id: u32,
        apply: impl FnOnce(WorkResult) -> Answer,
    ) -> Result<Job, Failure> {
        if id != self.id {
            return Ok(cancelled(id));
        }
        if let State::Running(Running { subject, outcome, .. }) = &mut self.state
            && let Some(outcome) = outcome.take()
        {
            let result = outcome.and_then(apply).map(Box::new);
            if let (Task::Review { .. }, Ok(review)) = (&subject.task, &result) {
                self.last_review = Some((subject.clone(), review.clone()));
            }
            self.state = State::Ended(result);
        }
        self.view()
    }

    pub fn cancel(&mut self, id: u32) {
        if id == self.id {
            self.stop();
        }
    }

    /// A job whose result has been collected stays finished.
    pub fn stop(&mut self) {
        if matches!(self.state, State::Running(_)) {
            self.state = State::Cancelled;
        }
    }

    /// Stops a job whose game has changed since it began.
    pub fn stop_if_overtaken(&mut self, games: &Games) {
        if let State::Running(Running { subject, .. }) = &self.state
            && subject.stamp != Subject::stamp_for(&subject.task, games)
        {
            self.stop();
        }
    }

    /// Carries on the numbering, so that work for another player is never taken for this one's.
    pub fn take_over_from(&mut self, other: &Self) {
        (self.id, self.state) = (other.id, State::Cancelled);
    }

    pub fn running(&self) -> Option<u32> {
        matches!(self.state, State::Running(_)).then_some(self.id)
    }

    pub fn take_work(&mut self) -> Option<(u32, Work)> {
        Some((self.id, *self.running_mut(self.id)?.work.take()?))
    }

    pub fn note_progress(&mut self, id: u32, done: u32, total: u32) {
        if let Some(job) = self.running_mut(id) {
            (job.done, job.total) = (done, total);
        }
    }

    pub fn note_result(&mut self, id: u32, result: Option<WorkResult>) {
        if let Some(job) = self.running_mut(id) {
            let fault = || Failure::new(ErrorCode::JobFailed, "the job ended in a fault");
            job.outcome = Some(result.ok_or_else(fault));
        }
    }

    fn running_mut(&mut self, id: u32) -> Option<&mut Running> {
        match &mut self.state {
            State::Running(job) if id == self.id => Some(job),
            _ => None,
        }
    }

    fn view(&self) -> Result<Job, Failure> {
        let id = self.id;
        Ok(match self.state {
            State::Cancelled => cancelled(id),
            // Work that has yet to report has one step, so that `done / total` is a number.
            State::Running(Running { done, total, .. }) => {
                Job { id, state: JobState::Running, done, total: total.max(1), result: None }
            }
            State::Ended(ref result) => {
                let result = Some(result.clone()?);
                Job { id, state: JobState::Finished, done: 1, total: 1, result }
            }
        })
    }
}

fn cancelled(id: u32) -> Job {
    Job { id, state: JobState::Cancelled, done: 0, total: 1, result: None }
}
