//! Work that no request can ask for: it hangs, panics, or counts how often it runs.

use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use tempfile::TempDir;

use super::*;
use crate::Folder;
use crate::play::match3;
use crate::protocol::{Advice, Cell, CoachedGame, Match3Slot};

const GAME: CoachedGame = CoachedGame::Match3 { mode: Match3Slot::Classic };
const HINT: Task = Task::Hint { game: GAME, revision: 0 };
const REVIEW: Task = Task::Review { game: GAME };

struct Bench {
    jobs: Jobs,
    keeper: Keeper,
    _data: TempDir,
}

impl Bench {
    fn new() -> Self {
        let data = tempfile::tempdir().unwrap();
        let keeper = Keeper::open(Box::new(Folder::new(data.path())));
        let bench = Self { jobs: Jobs::default(), keeper, _data: data };
        bench.replace_game(Match3Slot::Classic);
        bench
    }

    fn replace_game(&self, name: Match3Slot) {
        self.keeper.edit(|profile| match3::start(profile, name, None)).unwrap();
    }

    fn start(&mut self, task: Task, work: Work) -> Job {
        self.jobs.start(&self.keeper, task, |_, _| Ok(work)).unwrap()
    }

    /// Starts work that runs until it is stopped, and then hangs up on the receiver.
    fn start_endless(&mut self) -> (u32, Receiver<()>) {
        let (sender, signs) = mpsc::channel();
        let job = self.start(
            HINT,
            Box::new(move |control| {
                control.report(2, 5);
                sender.send(()).unwrap();
                while !control.stop.load(Ordering::Relaxed) {
                    thread::yield_now();
                }
                None
            }),
        );
        signs.recv().unwrap();
        (job.id, signs)
    }

    fn poll(&mut self, id: u32) -> Job {
        self.jobs.poll(&self.keeper, id).unwrap()
    }

    fn finish(&mut self, task: Task, work: Work) -> Result<Job, Failure> {
        let mut job = self.start(task, work);
        while job.state == JobState::Running {
            thread::yield_now();
            job = self.jobs.poll(&self.keeper, job.id)?;
        }
        Ok(job)
    }
}

fn result(hints_left: u8) -> JobResult {
    JobResult::Hint { advice: Advice { from: Cell::named("a1"), to: None }, hints_left }
}

fn report(hints_left: u8) -> Work {
    Box::new(move |_| Some(Finding::Report(result(hints_left))))
}

#[test]
fn running_work_shows_its_progress_and_outlasts_other_games_and_old_ids() {
    let mut bench = Bench::new();
    let (id, _signs) = bench.start_endless();
    bench.replace_game(Match3Slot::Arcade);
    bench.jobs.cancel(id - 1);
    let job = bench.poll(id);
    assert_eq!((job.state, job.done, job.total), (JobState::Running, 2, 5));
}

#[test]
fn every_way_of_ending_a_job_stops_its_work() {
    let ways: [fn(&mut Bench, u32); 5] = [
        |bench, id| bench.jobs.cancel(id),
        |bench, _| bench.jobs.stop(),
        |bench, _| _ = bench.start(HINT, report(0)),
        |bench, _| bench.jobs = Jobs::default(),
        |bench, _| {
            bench.replace_game(Match3Slot::Classic);
            bench.jobs.stop_if_overtaken(&bench.keeper);
        },
    ];
    for end in ways {
        let mut bench = Bench::new();
        let (id, signs) = bench.start_endless();
        end(&mut bench, id);
        assert!(signs.recv().is_err());
        assert_eq!(bench.poll(id).state, JobState::Cancelled);
    }
}

#[test]
fn a_panic_fails_its_job_and_the_next_one_runs() {
    let mut bench = Bench::new();
    let failure = bench.finish(HINT, Box::new(|_| panic!("as planned"))).unwrap_err();
    assert_eq!(failure.code, ErrorCode::JobFailed);
    assert_eq!(bench.finish(HINT, report(1)).unwrap().result, Some(result(1)));
}

#[test]
fn a_review_is_remembered_until_its_game_changes() {
    let mut bench = Bench::new();
    bench.finish(REVIEW, report(1)).unwrap();
    assert_eq!(bench.finish(HINT, report(2)).unwrap().result, Some(result(2)));
    assert_eq!(bench.start(REVIEW, report(3)).result, Some(result(1)));
    bench.replace_game(Match3Slot::Classic);
    assert_eq!(bench.finish(REVIEW, report(3)).unwrap().result, Some(result(3)));
}
