//! Backups going out and coming in, and who each player of one is.

use super::Device;
use super::backup::{self, BackedUp};
use crate::core::Profile;
use crate::name::Name;
use crate::protocol::{
    BackupPreview, Destination, Failure, GameId, GameSummary, PlayerNumber, PlayerPreview, Response,
};
use crate::store::Answer;

/// One player of the backup that has been previewed.
#[derive(Clone)]
pub struct Arrival {
    backed_up: BackedUp,
    known_as: Option<PlayerNumber>,
    destination: Option<Destination>,
}

impl Device {
    pub(super) fn export(&mut self, mut players: Vec<PlayerNumber>) -> Answer {
        let current = self.current();
        if players.is_empty() {
            players.push(current);
        }
        players.sort();
        players.dedup();
        for &player in &players {
            // Someone who cannot save may need a backup most, and has been told of the trouble.
            if self.find_player(player)? != current {
                self.reach(player)?;
            }
            self.open(player).0.profile.games.note_shared();
        }
        let profiles: Vec<_> = players.iter().map(|player| &self.cores[player].profile).collect();
        let text = backup::export(&profiles, &self.roster.settings);
        // One profile always fits.
        if profiles.len() > 1 {
            backup::ensure_fits(&text)?;
        }
        Ok(Response::Backup { text })
    }

    pub(super) fn preview(&mut self, backup: Result<Vec<BackedUp>, Failure>) -> Answer {
        // After a refusal, a merge must not import the file that was picked before.
        self.previewed = None;
        self.refresh_cards();
        let arrivals = self.recognise(backup?);
        self.hold_for_import(arrivals)
    }

    pub(super) fn identify(&mut self, index: usize, destination: Destination) -> Answer {
        let mut arrivals = self.previewed_arrivals()?;
        if let Destination::Player { player } = destination {
            if !self.roster.members.contains_key(&player) {
                self.find_player(player)?;
            }
            // Two players of one backup are two people, so the other must be asked about again.
            for other in arrivals.iter_mut().filter(|it| it.destination == Some(destination)) {
                other.destination = None;
            }
        }
        let missing = || Failure::not_allowed("the backup has no such player");
        arrivals.get_mut(index).ok_or_else(missing)?.destination = Some(destination);
        self.hold_for_import(arrivals)
    }

    pub(super) fn import(&mut self, take: &[GameId]) -> Result<(), Failure> {
        let arrivals = self.previewed_arrivals()?;
        self.ensure_importable(&arrivals)?;
        for index in 0..arrivals.len() {
            let Arrival { backed_up: (theirs, findings), destination, .. } =
                arrivals[index].clone();
            let player = match destination {
                Some(Destination::Player { player }) => player,
                Some(Destination::New) => self.enrol(),
                Some(Destination::LeftOut) | None => continue,
            };
            let theirs = self.without_others_ids(theirs, player);
            let (core, host) = self.open(player);
            let here = core.saves.device_id();
            core.edit(|ours| {
                ours.merge(theirs, here, &|_, it: &GameSummary| take.contains(&it.id))
            });
            if destination == Some(Destination::New) {
                core.player_id(host);
            }
            self.welcome(player);
            if self.gains_settings(&arrivals[index]) {
                self.roster.settings.fill_from(findings.device_settings);
                self.roster_saves.note_edit();
            }
            // A second import of this preview must not make the player again.
            if let Some(held) = &mut self.previewed {
                held[index].destination = Some(Destination::Player { player });
            }
        }
        self.share_results();
        self.save_roster();
        Ok(())
    }

    /// A stranger needs no question only if nobody here could be them.
    fn recognise(&self, backup: Vec<BackedUp>) -> Vec<Arrival> {
        let arrive = |backed_up: BackedUp| {
            let mut known = self.roster.identities();
            let known_as = known.find(|(_, it)| it.is_same_person(&backed_up.0.player));
            let known_as = known_as.map(|(player, _)| player);
            let destination = known_as.map(|player| Destination::Player { player });
            Arrival { backed_up, known_as, destination }
        };
        let mut arrivals: Vec<_> = backup.into_iter().map(arrive).collect();
        let is_claimed = |&player: &_| arrivals.iter().any(|it| it.known_as == Some(player));
        let unclaimed: Vec<_> = self.roster.players().filter(|it| !is_claimed(it)).collect();
        let is_nobody =
            |&player: &_| self.roster.card(player).is_none_or(|it| it.player.id().is_none());
        if unclaimed.iter().all(is_nobody) {
            let mut empty_places = unclaimed.into_iter();
            for arrival in arrivals.iter_mut().filter(|arrival| arrival.known_as.is_none()) {
                let place = empty_places.next().map(|player| Destination::Player { player });
                arrival.destination = place.or(Some(Destination::New));
            }
        }
        arrivals
    }

    fn previewed_arrivals(&self) -> Result<Vec<Arrival>, Failure> {
        self.previewed.clone().ok_or_else(|| Failure::not_allowed("no backup has been previewed"))
    }

    fn hold_for_import(&mut self, arrivals: Vec<Arrival>) -> Answer {
        let players = arrivals.iter().map(|arrival| self.preview_of(arrival));
        let preview = BackupPreview { players: players.collect::<Result<_, _>>()? };
        self.previewed = Some(arrivals);
        Ok(Response::BackupPreview { preview })
    }

    fn preview_of(&mut self, arrival: &Arrival) -> Result<PlayerPreview, Failure> {
        let Arrival { backed_up: (theirs, findings), known_as, destination } = arrival;
        let mut preview = PlayerPreview {
            face: theirs.player.face,
            name: theirs.player.name.as_ref().map(Name::text),
            destination: *destination,
            is_known: known_as.is_some(),
            records: theirs.games.records(),
            games_by_link: theirs.games.games_by_link(),
            built_levels: theirs.games.built_levels(),
            studies: theirs.games.studies.count(),
            built_in_zoo: theirs.zoo.count_built(),
            changes_anything: *destination != Some(Destination::LeftOut),
            games: Vec::new(),
            unreadable_games: findings.lost_games.clone(),
        };
        if let Some(Destination::Player { player }) = *destination {
            let changes_device = self.gains_settings(arrival) || !self.roster.is_player(player);
            let (core, _) = self.open(player);
            let mut merged = core.profile.clone();
            preview.games = merged.merge(theirs.clone(), core.saves.device_id(), &|_, _| false);
            preview.changes_anything = changes_device || !merged.is_like(&core.profile);
            backup::ensure_fits(&backup::export(&[&merged], &self.roster.settings))?;
        }
        Ok(preview)
    }

    fn ensure_importable(&mut self, arrivals: &[Arrival]) -> Result<(), Failure> {
        let mut newcomers = 0;
        for arrival in arrivals {
            let unasked = || Failure::not_allowed("nobody has said whose backup this is");
            match arrival.destination.ok_or_else(unasked)? {
                Destination::Player { player } if player != self.current() => {
                    self.reach(player)?;
                    newcomers += usize::from(!self.roster.is_player(player));
                }
                Destination::New => newcomers += 1,
                Destination::Player { .. } | Destination::LeftOut => {}
            }
        }
        if newcomers > 0 { self.ensure_room_for(newcomers) } else { Ok(()) }
    }

    /// An id names one player here, even when a backup is given to someone else.
    fn without_others_ids(&self, mut profile: Profile, player: PlayerNumber) -> Profile {
        for (_, other) in self.roster.identities().filter(|&(other, _)| other != player) {
            profile.player.ids.retain(|id| !other.ids.contains(id));
        }
        profile
    }

    /// A backup brings the device's settings only to someone who plays alone, as on a new phone.
    fn gains_settings(&self, Arrival { backed_up: (_, findings), .. }: &Arrival) -> bool {
        let mut settings = self.roster.settings.clone();
        settings.fill_from(findings.device_settings.clone());
        self.roster.players().count() == 1 && settings.chosen() != self.roster.settings.chosen()
    }
}
