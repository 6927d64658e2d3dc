//! The whole app but for its host: the device's settings and players, and a [`Core`] for each
//! player who has been needed since the launch.

mod backup;
mod cores;
mod family;
mod file_names;
mod import;
mod links;
mod roster;
mod saving;
mod table;
mod thinking;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

pub use self::backup::MAX_BACKUP_BYTES;
pub use self::file_names::PLAYERS_FOLDER;
use self::import::Arrival;
use self::roster::Roster;
use crate::core::Core;
use crate::host::Host;
use crate::protocol::{
    Catalog, ErrorCode, Failure, Limits, MOST_NAME_CHARACTERS, MOST_PLAYERS, Notice, NoticeCode,
    Outcome, PlayerNumber, Reply, Request, Response, Seen, Today, UNDO_REMOVAL_DAYS,
};
use crate::saves::Saves;
use crate::store::Answer;

const MAX_PLACE_BYTES: usize = 1024;

/// No method waits for anything. Besides passing on requests, a host has two duties.
///
/// - **Saving.** It reads the [`unread`](Self::unread) files and [`load`](Self::load)s them, until
///   no new ones are named. Whenever the device [`needs_saving`](Self::needs_saving), it writes
///   what [`begin_saves`](Self::begin_saves) gives, and says how that went. It does both when
///   [`prepare`](Self::prepare) says so, and every second while the device
///   [`should_retry`](Self::should_retry).
/// - **Thinking.** After a request it runs any [`take_work`](Self::take_work), wherever it likes,
///   and hands in the progress and the result. It stops work that is no longer the
///   [`running_job`](Self::running_job).
pub struct Device {
    host: Box<dyn Host>,
    folder_stamp: u32,
    roster: Roster,
    roster_saves: Saves,
    /// Whether loading has changed the roster. It is then saved along with the next real change.
    is_roster_due: bool,
    /// The names of the files that were there at the launch. `None` until they are known.
    stored_names: Option<Vec<String>>,
    /// The players whose files go with the next save of the roster.
    erased: BTreeSet<PlayerNumber>,
    cores: BTreeMap<PlayerNumber, Core>,
    /// Who is playing. `None` until the host has tried to read the roster.
    current: Option<PlayerNumber>,
    /// Whether it is known who is at the device: they have said so, or it had only one player.
    has_chosen: bool,
    place: Option<String>,
    /// The date that the UI last gave with an overview.
    today: Option<Today>,
    previewed: Option<Vec<Arrival>>,
}

impl Device {
    /// The `folder_stamp` differs for a copy of the files, which then counts as another device.
    pub fn new(host: impl Host + 'static, folder_stamp: u32) -> Self {
        Self {
            host: Box::new(host),
            folder_stamp,
            roster: Roster::default(),
            // The roster counts nothing, so it needs no id.
            roster_saves: Saves::new::<Roster>(file_names::ROSTER_STEM, 0, 0),
            is_roster_due: false,
            stored_names: None,
            erased: BTreeSet::new(),
            cores: BTreeMap::new(),
            current: None,
            has_chosen: false,
            place: None,
            today: None,
            previewed: None,
        }
    }

    /// Tells whether the host must load and save before it hands over this request.
    pub fn prepare(&mut self, request: &Request) -> bool {
        let needed = match request {
            Request::Flush => return true,
            Request::ChangeFamily { change } => {
                self.open_all(self.concerned_by(change));
                return true;
            }
            Request::Catalog { which: Catalog::FamilyScores { date } } => {
                self.players_without_card_for(*date)
            }
            Request::Catalog { which: Catalog::Table { game } } => {
                self.seats_at(*game).0.into_iter().flatten().collect()
            }
            Request::Act { game, .. } => self.players_at(*game),
            Request::Export { players } => players.clone(),
            Request::Preview { .. } => return self.prepare_for_backup(),
            _ => return false,
        };
        self.open_all(needed)
    }

    /// As [`prepare`](Self::prepare), for [`preview_backup`](Self::preview_backup).
    pub fn prepare_for_backup(&mut self) -> bool {
        self.open_all(self.roster.members.keys().copied().collect())
    }

    pub fn handle(&mut self, request: Request) -> Reply {
        let answer = self.answer(request);
        self.reply(answer)
    }

    /// A reply for something that went wrong in the host, with the notices that stand.
    pub fn fail(&mut self, code: ErrorCode, detail: impl Display) -> Reply {
        self.reply(Err(Failure::new(code, detail)))
    }

    /// Checks a backup file and holds it for [`Request::Import`].
    /// There is no need to read more than one byte past [`MAX_BACKUP_BYTES`].
    pub fn preview_backup(&mut self, file: &[u8]) -> Reply {
        let answer = self.preview(backup::parse_file(file));
        self.reply(answer)
    }

    fn answer(&mut self, request: Request) -> Answer {
        match request {
            Request::ChangeFamily { change } => self.change_family(change)?,
            Request::Catalog { which: Catalog::FamilyScores { date } } => {
                return Ok(self.family_scores(date));
            }
            Request::Catalog { which: Catalog::Table { game } } => return Ok(self.table(game)),
            Request::Catalog { which: Catalog::HeadToHead } => {
                return Ok(Response::HeadToHead { results: self.head_to_head(self.current()) });
            }
            Request::Visit { place } => return self.visit(place),
            Request::ReadLink { text, today } => return self.read_link(text, today),
            Request::AcceptLink { text, today } => return self.accept_link(text, today),
            Request::Export { players } => return self.export(players),
            Request::Preview { text } => return self.preview(backup::parse(&text)),
            Request::Identify { index, destination } => return self.identify(index, destination),
            Request::Import { take } => self.import(&take)?,
            Request::Flush => {
                // The files are at rest, and may be copied.
                self.cores.values_mut().for_each(|core| core.profile.games.note_shared());
                return Ok(Response::Done);
            }
            Request::SaveStatus => {
                return Ok(Response::SaveStatus {
                    is_settled: self.saves().all(Saves::is_settled),
                });
            }
            request => return self.pass_to_player(request),
        }
        self.pass_to_player(Request::Overview { today: None })
    }

    fn pass_to_player(&mut self, request: Request) -> Answer {
        match request {
            Request::SetSettings { settings } if settings.device != self.roster.settings.get() => {
                self.roster.settings.set(settings.device);
                self.roster_saves.note_edit();
            }
            Request::MarkSeen { seen: Seen::Notice { code } } => self.dismiss_shared_notice(code),
            Request::Overview { today } => self.today = today.or(self.today),
            _ => {}
        }
        let is_start = matches!(request, Request::Start { .. });
        let table = self.on_the_table();
        let (core, host) = self.open(self.current());
        let mut response = core.handle(request, host)?;
        self.follow_the_table(table, is_start);
        if let Response::Overview { overview } = &mut response {
            overview.family = self.family();
            overview.settings.device = self.roster.settings.get();
            let today = self.today;
            overview.waiting.friends = self.core().profile.games.waiting_on_friends(today);
            overview.place = self.place.clone();
            overview.limits = Limits {
                backup_bytes: MAX_BACKUP_BYTES,
                players: MOST_PLAYERS,
                name_characters: MOST_NAME_CHARACTERS,
                undo_removal_days: UNDO_REMOVAL_DAYS,
                ..overview.limits
            };
        }
        Ok(response)
    }

    fn visit(&mut self, place: String) -> Answer {
        if place.len() > MAX_PLACE_BYTES {
            let detail = format!("a place is at most {MAX_PLACE_BYTES} bytes long");
            return Err(Failure::new(ErrorCode::BadRequest, detail));
        }
        self.place = Some(place);
        Ok(Response::Done)
    }

    /// A player hears of their own damage alone, but of any trouble with the disk or the release.
    fn reply(&mut self, answer: Answer) -> Reply {
        let mut codes: BTreeSet<_> = self.core().saves.notices.standing().collect();
        let of_all = self.saves().flat_map(|saves| saves.notices.standing());
        codes.extend(of_all.filter(|&code| code == NoticeCode::CannotSave));
        codes
            .extend(self.roster_saves.notices.standing().filter(|&it| it == NoticeCode::NewerSave));
        let outcome = answer.map(Box::new).map_or_else(Outcome::Error, Outcome::Ok);
        Reply { notices: codes.into_iter().map(|code| Notice { code }).collect(), outcome }
    }

    fn dismiss_shared_notice(&mut self, code: NoticeCode) {
        self.roster_saves.notices.dismiss(code);
        if code == NoticeCode::CannotSave {
            self.cores.values_mut().for_each(|core| core.saves.notices.dismiss(code));
        }
    }
}
