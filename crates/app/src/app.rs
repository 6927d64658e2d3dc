//! The front door: one request in, one reply out.

use base64::prelude::{BASE64_STANDARD, Engine};
use parking_lot::Mutex;

use crate::jobs::Jobs;
use crate::play::jungle::puzzles;
use crate::play::{self, daily, journey, jungle, match3};
use crate::profile::{Profile, Today};
use crate::protocol::{
    BackupPreview, ErrorCode, Failure, Match3Slot, Outcome, Overview, PerMode, PracticeSummary,
    Reply, Request, Response,
};
use crate::saves::{Keeper, Storage};
use crate::{MAX_BACKUP_BYTES, backup};

pub(crate) type Answer = Result<Response, Failure>;

const MAX_PLACE_BYTES: usize = 256;

/// One player's games, records and settings. Threads may share it. Dropping it suspends it.
pub struct App {
    /// Locked before the profile, never after. Dropped first, so that thinking stops at once.
    jobs: Mutex<Jobs>,
    keeper: Keeper,
    place: Mutex<Option<String>>,
    previewed_backup: Mutex<Option<Profile>>,
}

impl App {
    /// Loads the newest good save and writes nothing. Any trouble becomes a notice.
    pub fn open(storage: impl Storage) -> Self {
        Self {
            jobs: Mutex::default(),
            keeper: Keeper::open(Box::new(storage)),
            place: Mutex::default(),
            previewed_backup: Mutex::default(),
        }
    }

    /// Never waits for a job, nor for the disk unless the request is `Flush`.
    pub fn handle(&self, request: Request) -> Reply {
        let answer = self.answer(request);
        self.jobs.lock().stop_if_overtaken(&self.keeper);
        self.reply(answer)
    }

    pub fn handle_json(&self, request: &str) -> Reply {
        match serde_json::from_str(request) {
            Ok(request) => self.handle(request),
            Err(error) => self.fail(ErrorCode::BadRequest, error),
        }
    }

    /// A reply for something that went wrong outside the app, with the notices that stand.
    pub fn fail(&self, code: ErrorCode, detail: impl std::fmt::Display) -> Reply {
        self.reply(Err(Failure::new(code, detail)))
    }

    /// Checks a backup file and holds it for [`Request::BackupMerge`].
    /// There is no need to read more than one byte past [`MAX_BACKUP_BYTES`].
    pub fn preview_backup(&self, file: &[u8]) -> Reply {
        self.reply(self.preview(Ok(file.to_vec())))
    }

    /// The text of a backup file.
    pub fn export_backup(&self) -> String {
        self.keeper.read(backup::export)
    }

    /// Waits for the writer, and tells whether every change is now on disk.
    pub fn flush(&self) -> bool {
        self.keeper.flush()
    }

    /// Cancels any job, and then does as [`flush`](Self::flush).
    pub fn suspend(&self) -> bool {
        self.jobs.lock().stop();
        self.flush()
    }

    fn reply(&self, answer: Answer) -> Reply {
        let outcome = answer.map(Box::new).map_or_else(Outcome::Error, Outcome::Ok);
        Reply { notices: self.keeper.notices(), outcome }
    }

    fn answer(&self, request: Request) -> Answer {
        let keeper = &self.keeper;
        match request {
            Request::Overview => Ok(self.overview()),
            Request::Visit { place } => self.visit(place),
            Request::SetSettings { settings } => {
                keeper.edit(|profile| profile.settings.set(settings));
                Ok(self.overview())
            }
            Request::FinishLesson { lesson } => {
                keeper.edit(|profile| profile.lessons_done.insert(lesson));
                Ok(self.overview())
            }
            Request::DismissNotice { code } => {
                keeper.dismiss(code);
                Ok(Response::Done)
            }
            Request::Flush => {
                keeper.flush();
                Ok(Response::Done)
            }
            Request::Records => {
                Ok(Response::Records { records: keeper.read(|profile| profile.records.view()) })
            }

            Request::Match3Open { mode } => keeper.edit(|profile| match3::open(profile, mode)),
            Request::Match3New { mode, seed } => {
                keeper.edit(|profile| match3::start(profile, mode, seed.as_deref()))
            }
            Request::Match3Swap { mode, revision, from, to } => {
                keeper.edit(|profile| match3::swap(profile, mode, revision, &from, &to))
            }
            Request::Match3End { mode, revision } => {
                keeper.edit(|profile| match3::end(profile, mode, revision))
            }

            Request::JourneyMap => Ok(keeper.read(journey::map)),
            Request::JourneyOpen { level } => keeper.edit(|profile| journey::open(profile, level)),
            Request::JourneyNew { level, seed } => {
                keeper.edit(|profile| journey::start(profile, level, seed.as_deref()))
            }

            Request::JourneySwap { slot, revision, from, to } => keeper.edit(|profile| {
                journey::play(profile, slot.unwrap_or_default(), revision, &from, Some(&to))
            }),
            Request::JourneyFire { slot, revision, cell } => keeper.edit(|profile| {
                journey::play(profile, slot.unwrap_or_default(), revision, &cell, None)
            }),
            Request::JourneySkip { level } => keeper.edit(|profile| journey::skip(profile, level)),
            Request::TryFrom { game, moves } => {
                keeper.edit(|profile| play::try_from(profile, game, moves))
            }

            Request::DailyCalendar { today: date, utc_offset, month } => {
                Ok(keeper
                    .read(|profile| daily::calendar(profile, Today { date, utc_offset }, month)))
            }
            Request::DailyOpen { date, today, utc_offset } => {
                keeper.edit(|profile| daily::open(profile, date, Today { date: today, utc_offset }))
            }
            Request::DailyNew { date, today, utc_offset } => keeper
                .edit(|profile| daily::restart(profile, date, Today { date: today, utc_offset })),

            Request::JungleOpen { slot } => keeper.read(|profile| jungle::open(profile, slot)),
            Request::JungleNew { slot, options, position, opponent } => keeper.edit(|profile| {
                jungle::start(profile, slot, options, position.as_deref(), opponent)
            }),
            Request::JungleMove { slot, revision, from, to } => {
                keeper.edit(|profile| jungle::play(profile, slot, revision, &from, &to))
            }
            Request::JungleUndo { slot, revision } => {
                keeper.edit(|profile| jungle::undo(profile, slot, revision))
            }
            Request::JungleRedo { slot, revision } => {
                keeper.edit(|profile| jungle::redo(profile, slot, revision))
            }
            Request::JungleResign { slot, revision, side } => {
                keeper.edit(|profile| jungle::resign(profile, slot, revision, side))
            }
            Request::JunglePlayOn { slot, revision, ply } => {
                keeper.edit(|profile| jungle::play_on(profile, slot, revision, ply))
            }
            Request::PuzzleList => Ok(keeper.read(puzzles::list)),
            Request::PuzzleOpen { number } => keeper.edit(|profile| puzzles::open(profile, number)),
            Request::PuzzleNew { number } => keeper.edit(|profile| puzzles::start(profile, number)),

            Request::Reopen { game } => keeper.read(|profile| play::reopen(profile, game)),
            Request::Think { task } => {
                Ok(Response::Job { job: self.jobs.lock().start(keeper, task, play::plan)? })
            }
            Request::JobPoll { id } => {
                Ok(Response::Job { job: self.jobs.lock().poll(keeper, id)? })
            }
            Request::JobCancel { id } => {
                self.jobs.lock().cancel(id);
                Ok(Response::Done)
            }

            Request::BackupExport => Ok(Response::Backup { text: self.export_backup() }),
            Request::BackupPreview { base64 } => self.preview(decode_base64(&base64)),
            Request::BackupMerge => self.merge(),
        }
    }

    fn overview(&self) -> Response {
        let place = self.place.lock().clone();
        let overview = self.keeper.read(|profile| Overview {
            settings: profile.settings.get(),
            lessons_done: profile.lessons_done.iter().copied().collect(),
            place,
            modes: PerMode::from_fn(|mode| match3::summary(profile, mode)),
            journey: journey::summary(profile),
            jungle_options: profile.jungle_options.get(),
            jungle_opponent: profile.jungle_opponent.get(),
            jungle_games: jungle::summaries(profile),
            puzzles: puzzles::summary(profile),
            daily_in_progress: daily::progress(profile),
            practice: PracticeSummary {
                match3: profile.games.match3.in_progress_at(Match3Slot::Practice).is_some(),
                journey_level: journey::level_in_practice(profile),
            },
        });
        Response::Overview { overview }
    }

    fn visit(&self, place: String) -> Answer {
        if place.len() > MAX_PLACE_BYTES {
            let detail = format!("a place is at most {MAX_PLACE_BYTES} bytes long");
            return Err(Failure::new(ErrorCode::BadRequest, detail));
        }
        *self.place.lock() = Some(place);
        Ok(Response::Done)
    }

    fn preview(&self, file: Result<Vec<u8>, Failure>) -> Answer {
        // After a refusal, a merge must not import the file that was picked before.
        let mut held = self.previewed_backup.lock();
        *held = None;
        let backup = held.insert(backup::parse(&file?)?);

        let current = self.keeper.read(Profile::clone);
        let mut merged = current.clone();
        merged.import(backup.clone());
        let preview = BackupPreview {
            records: backup.records.view(),
            games_in_progress: backup.games.count_in_progress(),
            changes_anything: merged.to_json() != current.to_json(),
        };
        Ok(Response::BackupPreview { preview })
    }

    fn merge(&self) -> Answer {
        let backup = (self.previewed_backup.lock().clone())
            .ok_or_else(|| Failure::new(ErrorCode::NotAllowed, "no backup has been previewed"))?;
        self.keeper.edit(|profile| profile.import(backup));
        Ok(self.overview())
    }
}

fn decode_base64(text: &str) -> Result<Vec<u8>, Failure> {
    if text.len() > MAX_BACKUP_BYTES.div_ceil(3) * 4 {
        return Err(backup::too_large());
    }
    (BASE64_STANDARD.decode(text))
        .map_err(|error| Failure::new(ErrorCode::BadRequest, format!("not base64: {error}")))
}
