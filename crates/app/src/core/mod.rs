//! One player's games, records and settings. It knows nothing of the other players, starts no
//! thread, and reads no clock, disk or randomness.

mod changes;
mod duels;
mod identity;
mod jobs;
mod links;
mod profile;

pub use self::duels::{Duel, Sides};
pub use self::identity::Identity;
use self::jobs::Jobs;
pub use self::profile::{Findings, Profile};
use crate::games::Games;
use crate::host::{Host, Now, PlayerId};
use crate::protocol::{Failure, NoticeCode, Overview, Request, Response};
use crate::saves::{Files, Saves};
use crate::store::Answer;

pub struct Core {
    pub profile: Profile,
    pub saves: Saves,
    pub jobs: Jobs,
}

impl Core {
    /// The profile is empty, and nothing is saved, until the files have been loaded.
    pub fn new(saves: Saves) -> Self {
        Self { profile: Profile::default(), saves, jobs: Jobs::default() }
    }

    pub fn load(&mut self, files: &Files) -> Option<Findings> {
        let findings = self.saves.load(files, &mut self.profile)?;
        self.saves.notices.raise_if(!findings.lost_games.is_empty(), NoticeCode::GameLost);
        self.jobs.stop_if_overtaken(&self.profile.games);
        Some(findings)
    }

    /// Answers the requests that concern only this player.
    pub fn handle(&mut self, request: Request, host: &mut dyn Host) -> Answer {
        let answer = self.answer(request, host);
        self.jobs.stop_if_overtaken(&self.profile.games);
        if self.profile.player.ids.is_empty() && self.profile.has_played() {
            self.player_id(host);
        }
        answer
    }

    /// Changes the profile, which is then saved.
    pub fn edit<T>(&mut self, change: impl FnOnce(&mut Profile) -> T) -> T {
        let outcome = change(&mut self.profile);
        self.saves.note_edit();
        self.jobs.stop_if_overtaken(&self.profile.games);
        outcome
    }

    /// Gives the player an id, if they have none yet.
    pub fn player_id(&mut self, host: &mut dyn Host) -> PlayerId {
        self.profile.player.id().unwrap_or_else(|| {
            let id = PlayerId(host.new_device_id());
            self.edit(|profile| profile.player.ids.insert(id));
            id
        })
    }

    /// The device fills in its own part.
    pub fn overview(&self) -> Overview {
        let mut overview = Overview {
            lessons_done: self.profile.lessons_done.iter().copied().collect(),
            level_lessons_done: self.profile.level_lessons_done.iter().copied().collect(),
            powers_learnt: self.profile.powers_learnt.iter().copied().collect(),
            ..Overview::default()
        };
        overview.settings.player = self.profile.settings.get();
        self.profile.games.fill_overview(&mut overview);
        overview.knows_swipe = overview.shows_swiping();
        overview.zoo = self.profile.zoo.view(&self.profile.games.records(), &overview.journey);
        overview
    }

    fn answer(&mut self, request: Request, host: &mut dyn Host) -> Answer {
        let device = self.saves.device_id();
        let little_one = self.profile.settings.get().little_one;
        let (games, now) = (&mut self.profile.games, &mut Now { host, device, little_one });
        match request {
            Request::Start { spec, if_exists, today } => {
                let zoo = |games: &Games| self.profile.zoo.freed(&games.records());
                games.start(spec, if_exists, today, &zoo, now).inspect(|_| self.saves.note_edit())
            }
            Request::Open { game } => {
                if games.take_over_run(game, now)? {
                    self.saves.note_edit();
                }
                games.open(game)
            }
            Request::Act { game, revision, action } => {
                games.act(game, revision, &action, now).inspect(|_| self.saves.note_edit())
            }
            Request::Discard { game } => games.discard(game, now).map(|()| self.edited()),
            Request::Think { task } => Ok(Response::Job { job: self.jobs.start(games, task)? }),
            Request::Poll { job } => {
                let apply = |result| {
                    let response = games.apply(result, now)?;
                    // The many rounds of an analysis are not worth a save each.
                    if !matches!(response, Response::Lines { counts_as_help: false, .. }) {
                        self.saves.note_edit();
                    }
                    Ok(response)
                };
                Ok(Response::Job { job: self.jobs.poll(job, apply)? })
            }
            Request::Cancel { job } => {
                self.jobs.cancel(job);
                Ok(Response::Done)
            }
            Request::Overview { .. } => Ok(Response::Overview { overview: self.overview() }),
            Request::Records => Ok(Response::Records { records: games.records() }),
            Request::Catalog { which } => games.catalog(which, now),
            Request::SetSettings { settings } => {
                self.profile.settings.set(settings.player);
                Ok(self.edited())
            }
            Request::MarkSeen { seen } => self.mark_seen(seen),
            Request::Change { change } => self.change(change, now),
            Request::ReadLink { text, today } => self.read_link(&text, today),
            Request::AcceptLink { text, today } => {
                let ids = &self.profile.player.ids;
                games.accept_link(&text, ids, today, now).inspect(|_| self.saves.note_edit())
            }
            Request::Send { subject, address } => self.send(subject, address.as_deref(), host),
            Request::ChangeFamily { .. }
            | Request::Visit { .. }
            | Request::Export { .. }
            | Request::Preview { .. }
            | Request::Identify { .. }
            | Request::Import { .. }
            | Request::Flush
            | Request::SaveStatus => Err(Failure::not_allowed("only the device can answer that")),
        }
    }

    fn edited(&mut self) -> Response {
        self.saves.note_edit();
        Response::Overview { overview: self.overview() }
    }
}
