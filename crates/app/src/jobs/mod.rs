//! Thinking is a job: one request starts it, later ones poll it, and none waits for it.
//!
//! The worker gets a copy of the game and never sees the profile. What it finds takes effect in
//! the poll that collects it, so a job that is cancelled or overtaken changes nothing.

#[cfg(test)]
mod tests;
mod worker;

pub use self::worker::Control;
use self::worker::{Failed, Pending, Worker};
use crate::profile::{Profile, Stamp};
use crate::protocol::{ErrorCode, Failure, Job, JobResult, JobState, Task};
use crate::saves::Keeper;

/// What the worker runs. It answers `None` once it has been stopped.
pub type Work = Box<dyn FnOnce(&Control) -> Option<Finding> + Send>;

type Change = Box<dyn FnOnce(&mut Profile) -> Result<JobResult, Failure> + Send>;

pub enum Finding {
    /// Only to be shown.
    Report(JobResult),
    /// To be applied to the profile, which gives the result.
    Change(Change),
}

impl Finding {
    pub fn change(
        change: impl FnOnce(&mut Profile) -> Result<JobResult, Failure> + Send + 'static,
    ) -> Self {
        Self::Change(Box::new(change))
    }
}

/// A task, and the exact state of the game that it is about.
#[derive(Clone, Copy, PartialEq)]
struct Subject {
    task: Task,
    stamp: Option<Stamp>,
}

impl Subject {
    fn of(task: Task, profile: &Profile) -> Self {
        Self { task, stamp: profile.games.stamp(task) }
    }

    fn is_current(self, profile: &Profile) -> bool {
        self == Self::of(self.task, profile)
    }

    fn is_review(self) -> bool {
        matches!(self.task, Task::Review { .. } | Task::JungleReview { .. })
    }
}

#[derive(Default)]
enum State {
    #[default]
    Cancelled,
    Running(Subject, Pending<Finding>),
    Ended(Result<JobResult, Failure>),
}

/// The latest job. Every earlier one is cancelled.
#[derive(Default)]
pub struct Jobs {
    id: u32,
    /// Before `worker`, so that on a drop the work is stopped before it is waited for.
    state: State,
    worker: Worker,
    last_review: Option<(Subject, JobResult)>,
}

impl Jobs {
    /// If `plan` refuses the task, the job before goes on.
    pub fn start(
        &mut self,
        keeper: &Keeper,
        task: Task,
        plan: impl FnOnce(&Profile, Task) -> Result<Work, Failure>,
    ) -> Result<Job, Failure> {
        let (subject, work) =
            keeper.read(|profile| (Subject::of(task, profile), plan(profile, task)));
        let work = work?;
        self.id = self.id.wrapping_add(1);
        self.state = match &self.last_review {
            Some((reviewed, review)) if *reviewed == subject => State::Ended(Ok(review.clone())),
            _ => State::Running(subject, self.worker.start(work)),
        };
        self.view()
    }

    pub fn poll(&mut self, keeper: &Keeper, id: u32) -> Result<Job, Failure> {
        if id != self.id {
            return Ok(cancelled(id));
        }
        self.stop_if_overtaken(keeper);
        if let State::Running(subject, pending) = &self.state {
            match pending.take_answer() {
                Ok(None) => {}
                Ok(Some(finding)) => self.state = self.conclude(keeper, *subject, finding),
                Err(Failed) => {
                    let failure = Failure::new(ErrorCode::JobFailed, "the job ended in a fault");
                    self.state = State::Ended(Err(failure));
                }
            }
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
        if matches!(self.state, State::Running(..)) {
            self.state = State::Cancelled;
        }
    }

    /// Stops a job whose game has changed since it began.
    pub fn stop_if_overtaken(&mut self, keeper: &Keeper) {
        if let State::Running(subject, _) = self.state
            && !keeper.read(|profile| subject.is_current(profile))
        {
            self.stop();
        }
    }

    fn conclude(&mut self, keeper: &Keeper, subject: Subject, finding: Finding) -> State {
        match finding {
            Finding::Report(result) => {
                if subject.is_review() {
                    self.last_review = Some((subject, result.clone()));
                }
                State::Ended(Ok(result))
            }
            // Another thread may have moved since the poll began.
            Finding::Change(change) => keeper
                .edit(|profile| subject.is_current(profile).then(|| change(profile)))
                .map_or(State::Cancelled, State::Ended),
        }
    }

    fn view(&self) -> Result<Job, Failure> {
        let id = self.id;
        Ok(match &self.state {
            State::Cancelled => cancelled(id),
            State::Running(_, pending) => {
                let (done, total) = pending.progress();
                // Work that has yet to report has one step, so that `done / total` is a number.
                Job { id, state: JobState::Running, done, total: total.max(1), result: None }
            }
            State::Ended(result) => {
                let result = Some(result.clone()?);
                Job { id, state: JobState::Finished, done: 1, total: 1, result }
            }
        })
    }
}

fn cancelled(id: u32) -> Job {
    Job { id, state: JobState::Cancelled, done: 0, total: 1, result: None }
}
