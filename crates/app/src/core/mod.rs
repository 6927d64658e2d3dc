//! The whole app but for its host: it starts no thread, and reads no clock, disk or randomness.

mod backup;
mod jobs;
mod profile;
mod saves;

use std::fmt::Display;

pub use self::backup::MAX_BACKUP_BYTES;
use self::jobs::Jobs;
use self::profile::{Loaded, Profile};
use self::saves::Saves;
pub use self::saves::{Entries, Save, Saved};
use crate::games::{Work, WorkResult};
use crate::host::{Host, Now};
use crate::protocol::{
    BackupPreview, ErrorCode, Failure, GameId, GameSummary, Limits, Outcome, Overview, Reply,
    Request, Response, Seen,
};
use crate::store::Answer;

const MAX_PLACE_BYTES: usize = 1024;

/// One player's games, records and settings. No method waits for anything.
///
/// Besides passing on requests, a host has two duties.
///
/// - **Saving.** It reads the [`unread`](Self::unread) files and [`load`](Self::load)s them.
///   Whenever the core [`needs_saving`](Self::needs_saving), it writes what
///   [`begin_save`](Self::begin_save) gives, and says how that went. While the core
///   [`should_retry`](Self::should_retry), it does both again every second.
/// - **Thinking.** After a request it runs any [`take_work`](Self::take_work), wherever it likes,
///   and hands in the progress and the result. It stops work that is no longer the
///   [`running_job`](Self::running_job).
pub struct Core {
    host: Box<dyn Host>,
    profile: Profile,
    saves: Saves,
    jobs: Jobs,
    place: Option<String>,
    previewed_backup: Option<Profile>,
}

/// Requests.
impl Core {
    /// The profile is empty, and nothing is saved, until the files have been loaded.
    pub fn new(mut host: impl Host + 'static) -> Self {
        Self {
            saves: Saves::new(host.new_device_id()),
            host: Box::new(host),
            profile: Profile::default(),
            jobs: Jobs::default(),
            place: None,
            previewed_backup: None,
        }
    }

    /// `Flush` is answered at once, so the host does its saving first.
    pub fn handle(&mut self, request: Request) -> Reply {
        let answer = self.answer(request);
        self.jobs.stop_if_overtaken(&self.profile.games);
        self.reply(answer)
    }

    pub fn handle_json(&mut self, request: &str) -> Reply {
        match serde_json::from_str(request) {
            Ok(request) => self.handle(request),
            Err(error) => self.fail(ErrorCode::BadRequest, error),
        }
    }

    /// A reply for something that went wrong in the host, with the notices that stand.
    pub fn fail(&self, code: ErrorCode, detail: impl Display) -> Reply {
        self.reply(Err(Failure::new(code, detail)))
    }

    /// Checks a backup file and holds it for [`Request::Import`].
    /// There is no need to read more than one byte past [`MAX_BACKUP_BYTES`].
    pub fn preview_backup(&mut self, file: &[u8]) -> Reply {
        let answer = self.preview(backup::parse_file(file));
        self.reply(answer)
    }

    /// The text of a backup file.
    pub fn export_backup(&mut self) -> String {
        self.profile.games.note_shared();
        backup::export(&self.profile)
    }

    fn reply(&self, answer: Answer) -> Reply {
        let outcome = answer.map(Box::new).map_or_else(Outcome::Error, Outcome::Ok);
        Reply { notices: self.saves.notices.standing(), outcome }
    }

    fn answer(&mut self, request: Request) -> Answer {
        let device = self.saves.device_id();
        let little_one = self.profile.settings.get().little_one;
        let now = &mut Now { host: &mut *self.host, device, little_one };
        let games = &mut self.profile.games;
        match request {
            Request::Start { spec, if_exists, today } => {
                games.start(spec, if_exists, today, now).inspect(|_| self.saves.note_edit())
            }
            Request::Open { game } => games.open(game),
            Request::Act { game, revision, action } => {
                games.act(game, revision, &action, now).inspect(|_| self.saves.note_edit())
            }
            Request::Discard { game } => games.discard(game, now).map(|()| self.edited()),
            Request::BringBack { id } => games.bring_back(id, now).map(|()| self.edited()),
            Request::DiscardAside { id } => games.discard_aside(id, now).map(|()| self.edited()),
            Request::Think { task } => Ok(Response::Job { job: self.jobs.start(games, task)? }),
            Request::Poll { job } => {
                let apply = |result| games.apply(result, now).inspect(|_| self.saves.note_edit());
                Ok(Response::Job { job: self.jobs.poll(job, apply)? })
            }
            Request::Cancel { job } => {
                self.jobs.cancel(job);
                Ok(Response::Done)
            }
            Request::Overview => Ok(self.overview()),
            Request::Records => Ok(Response::Records { records: games.records() }),
            Request::Catalog { which } => Ok(games.catalog(which)),
            Request::SetSettings { settings } => self.edit(|profile| {
                profile.settings.set(settings);
                Ok(())
            }),
            Request::MarkSeen { seen } => self.mark_seen(seen),
            Request::SetCompanion { animal } => {
                self.edit(|profile| profile.zoo.choose(animal, &profile.games.records()))
            }
            Request::SkipLevel { level } => {
                games.skip_level(level, now).inspect(|_| self.saves.note_edit())
            }
            Request::Visit { place } => self.visit(place),
            Request::Export => Ok(Response::Backup { text: self.export_backup() }),
            Request::Preview { text } => self.preview(backup::parse(&text)),
            Request::Import { take } => self.import(&take),
            Request::Flush => {
                // The files are at rest, and may be copied.
                games.note_shared();
                Ok(Response::Done)
            }
            Request::SaveStatus => Ok(Response::SaveStatus { is_settled: self.saves.is_settled() }),
        }
    }

    /// Changes the profile, and answers with the new overview.
    fn edit(&mut self, change: impl FnOnce(&mut Profile) -> Result<(), Failure>) -> Answer {
        change(&mut self.profile).map(|()| self.edited())
    }

    fn edited(&mut self) -> Response {
        self.saves.note_edit();
        self.overview()
    }

    fn mark_seen(&mut self, seen: Seen) -> Answer {
        let profile = &mut self.profile;
        match seen {
            Seen::Lesson { lesson } => _ = profile.lessons_done.insert(lesson),
            Seen::Mechanic { mechanic } => _ = profile.level_lessons_done.insert(mechanic),
            Seen::Animals { animals } => profile.zoo.meet(animals, &profile.games.records())?,
            Seen::FlipTips { all } => profile.games.mark_flip_tips_seen(all),
            Seen::Notice { code } => self.saves.notices.dismiss(code),
        }
        Ok(self.edited())
    }

    fn overview(&self) -> Response {
        let mut overview = Overview {
            settings: self.profile.settings.get(),
            lessons_done: self.profile.lessons_done.iter().copied().collect(),
            level_lessons_done: self.profile.level_lessons_done.iter().copied().collect(),
            place: self.place.clone(),
            limits: Limits { backup_bytes: MAX_BACKUP_BYTES, ..Limits::default() },
            ..Overview::default()
        };
        self.profile.games.fill_overview(&mut overview);
        overview.zoo = self.profile.zoo.view(&self.profile.games.records(), &overview.journey);
        Response::Overview { overview }
    }

    fn visit(&mut self, place: String) -> Answer {
        if place.len() > MAX_PLACE_BYTES {
            let detail = format!("a place is at most {MAX_PLACE_BYTES} bytes long");
            return Err(Failure::new(ErrorCode::BadRequest, detail));
        }
        self.place = Some(place);
        Ok(Response::Done)
    }

    fn preview(&mut self, backup: Result<Loaded, Failure>) -> Answer {
        // After a refusal, a merge must not import the file that was picked before.
        self.previewed_backup = None;
        let Loaded { profile: backup, lost_games } = backup?;
        let mut merged = self.profile.clone();
        let games = merged.merge(backup.clone(), self.saves.device_id(), &|_, _| false);
        backup::ensure_fits(&merged)?;
        let preview = BackupPreview {
            records: backup.games.records(),
            changes_anything: !merged.is_like(&self.profile),
            games,
            unreadable_games: lost_games,
        };
        self.previewed_backup = Some(backup);
        Ok(Response::BackupPreview { preview })
    }

    fn import(&mut self, take: &[GameId]) -> Answer {
        let backup = (self.previewed_backup.clone())
            .ok_or_else(|| Failure::not_allowed("no backup has been previewed"))?;
        let here = self.saves.device_id();
        self.edit(|profile| {
            profile.merge(backup, here, &|_, theirs: &GameSummary| take.contains(&theirs.id));
            Ok(())
        })
    }
}

/// Saving.
impl Core {
    /// Takes a number that differs for a copy of the files, which then counts as another device.
    pub fn set_folder_stamp(&mut self, stamp: u32) {
        self.saves.folder_stamp = stamp;
    }

    /// The names of the files that have yet to be read.
    pub fn unread(&self) -> Vec<&'static str> {
        self.saves.unread()
    }

    /// Takes those of the unread files that could be read, with `None` where there is no such file.
    pub fn load<'a>(&mut self, files: impl IntoIterator<Item = (&'a str, Option<Vec<u8>>)>) {
        self.saves.load(files, &mut self.profile);
        self.jobs.stop_if_overtaken(&self.profile.games);
    }

    /// Whether the profile may have changed since the last save began.
    pub fn needs_saving(&self) -> bool {
        self.saves.is_edited()
    }

    /// Whether a file could not be read or written, and another try might succeed.
    pub fn should_retry(&self) -> bool {
        self.saves.should_retry()
    }

    /// Whether the last save, or the last look for something to save, left nothing unsaved.
    pub fn is_saved(&self) -> bool {
        !self.saves.has_failed()
    }

    /// `None` if there is nothing to save, or nowhere safe to save it. End one before the next.
    pub fn begin_save(&mut self) -> Option<Save> {
        self.saves.begin(&self.profile)
    }

    pub fn end_save(&mut self, save: Save, outcome: Saved) {
        // What is counted from now on may reach a backup, and yet never reach the disk.
        if outcome != Saved::Written && self.is_saved() {
            self.saves.device = self.host.new_device_id();
        }
        self.saves.end(save, outcome);
    }

    /// Tells the player that a save is taking too long, until it ends.
    pub fn note_stalled_save(&mut self) {
        self.saves.note_stall();
    }
}

/// Thinking.
impl Core {
    /// The work of a job that has just been started, with the job's id.
    pub fn take_work(&mut self) -> Option<(u32, Work)> {
        self.jobs.take_work()
    }

    /// The id of the job whose work is still wanted.
    pub fn running_job(&self) -> Option<u32> {
        self.jobs.running()
    }

    pub fn note_progress(&mut self, id: u32, done: u32, total: u32) {
        self.jobs.note_progress(id, done, total);
    }

    /// `None` if the work panicked, or gave up. The result takes effect when a poll collects it.
    pub fn note_result(&mut self, id: u32, result: Option<WorkResult>) {
        self.jobs.note_result(id, result);
    }

    /// Cancels any job, as when the app goes into the background.
    pub fn stop_job(&mut self) {
        self.jobs.stop();
    }
}
