//! Adding, changing, removing and switching between players, and what each sees of the others.

use std::cmp::Reverse;

use super::Device;
use super::roster::Member;
use crate::name::Name;
use crate::protocol::{
    Date, ErrorCode, Failure, Family, FamilyChange, FamilyScore, MOST_PLAYERS, PerTableGame,
    PlayerDetails, PlayerNumber, PlayerSettings, RemovedPlayer, Response, TableGame,
};
use crate::saves::Files;

impl Device {
    pub(super) fn family(&mut self) -> Family {
        self.refresh_cards();
        let (roster, now) = (&self.roster, self.host.now());
        let players: Vec<_> = roster.players().map(|number| roster.view(number)).collect();
        let removed = roster.members.iter().filter_map(|(&number, member)| {
            let days_left = member.days_left(now).filter(|&days| days > 0)?;
            Some(RemovedPlayer { player: roster.view(number), days_left })
        });
        Family {
            must_choose: players.len() > 1 && !self.has_chosen,
            players,
            current: self.current(),
            removed: removed.collect(),
            free_faces: roster.faces_free_for(None),
            next_seats: PerTableGame {
                jungle: self.next_seats(TableGame::Jungle),
                flip: self.next_seats(TableGame::Flip),
            },
        }
    }

    /// The players whose saves a change needs, besides the one who is playing.
    pub(super) fn concerned_by(&self, change: &FamilyChange) -> Vec<PlayerNumber> {
        match *change {
            FamilyChange::Add { .. } | FamilyChange::Seat { .. } => Vec::new(),
            FamilyChange::Remove { player } => self.successor_of(player).into_iter().collect(),
            FamilyChange::Switch { player }
            | FamilyChange::Edit { player, .. }
            | FamilyChange::Restore { player } => vec![player],
        }
    }

    pub(super) fn change_family(&mut self, change: FamilyChange) -> Result<(), Failure> {
        self.refresh_cards();
        match change {
            FamilyChange::Switch { player } => {
                self.switch_to(self.find_player(player)?);
                self.has_chosen = true;
            }
            FamilyChange::Add { details } => self.add(details)?,
            FamilyChange::Edit { player, details } => {
                self.ensure_roster_is_open()?;
                self.set_details(self.find_player(player)?, details)?;
            }
            FamilyChange::Remove { player } => self.remove(self.find_player(player)?)?,
            FamilyChange::Restore { player } => self.restore(player)?,
            FamilyChange::Seat { game, seats } => self.set_seats(game, seats)?,
        }
        self.save_roster();
        Ok(())
    }

    pub(super) fn players_without_card_for(&self, date: Date) -> Vec<PlayerNumber> {
        let is_on_card = |player| self.roster.card(player).is_some_and(|card| card.covers(date));
        self.roster.players().filter(|&player| !is_on_card(player)).collect()
    }

    pub(super) fn family_scores(&self, date: Date) -> Response {
        let score_of = |player| match self.cores.get(&player).filter(|core| core.saves.is_open()) {
            Some(core) => {
                core.profile.games.daily_scores().rfind(|&(day, _)| day == date).map(|day| day.1)
            }
            None => self.roster.card(player)?.score_on(date),
        };
        let line = |player| FamilyScore { player, attempt: score_of(player) };
        let mut scores: Vec<_> = self.roster.players().map(line).collect();
        scores.sort_by_key(|line| Reverse(line.attempt.map(|attempt| attempt.score)));
        Response::FamilyScores { scores }
    }

    /// Who takes over if this player is removed while playing.
    fn successor_of(&self, player: PlayerNumber) -> Option<PlayerNumber> {
        self.roster.players().find(|&other| other != player)
    }

    /// Someone who plays alone, and has always done so, needs no roster to be found by.
    pub(super) fn save_roster(&mut self) {
        self.refresh_cards();
        if self.roster.members.len() > 1 {
            self.roster_saves.note_edit();
        }
    }

    pub(super) fn find_player(&self, player: PlayerNumber) -> Result<PlayerNumber, Failure> {
        let missing = || Failure::new(ErrorCode::OutOfRange, "there is no such player");
        self.roster.is_player(player).then_some(player).ok_or_else(missing)
    }

    pub(super) fn ensure_roster_is_open(&self) -> Result<(), Failure> {
        let out_of_reach =
            || Failure::new(ErrorCode::SavesOutOfReach, "the list of players cannot be saved");
        (self.knows_everyone() && self.roster_saves.is_open())
            .then_some(())
            .ok_or_else(out_of_reach)
    }

    pub(super) fn ensure_room_for(&self, newcomers: usize) -> Result<(), Failure> {
        self.ensure_roster_is_open()?;
        if self.roster.players().count() + newcomers > MOST_PLAYERS {
            let detail = format!("a device has at most {MOST_PLAYERS} players");
            return Err(Failure::new(ErrorCode::TooManyPlayers, detail));
        }
        Ok(())
    }

    /// Makes an empty player, under a number that no file has.
    pub(super) fn enrol(&mut self) -> PlayerNumber {
        // Those who are here must be known by their ids, should they lose their files.
        let (core, host) = self.open(self.current());
        core.player_id(host);
        let last = self.roster.members.keys().copied().chain(self.stored_players()).max();
        let player = PlayerNumber(last.unwrap_or_default().0 + 1);
        self.roster.members.insert(player, Member::default());
        let (core, _) = self.open(player);
        core.load(&Files::from_iter(core.saves.unread().into_iter().map(|name| (name, None))));
        player
    }

    /// Makes a player who has come or come back one of the family, with a face of their own.
    pub(super) fn welcome(&mut self, player: PlayerNumber) {
        self.roster.members.entry(player).or_default().removed_at = None;
        self.refresh_cards();
        let free = self.roster.faces_free_for(Some(player));
        if !free.contains(&self.roster.view(player).face) {
            self.open(player).0.edit(|profile| profile.player.face = free.first().copied());
            self.refresh_cards();
        }
    }

    fn switch_to(&mut self, player: PlayerNumber) {
        if player == self.current() {
            return;
        }
        let jobs = std::mem::take(&mut self.core().jobs);
        (self.current, self.roster.current) = (Some(player), player);
        self.core().jobs.take_over_from(&jobs);
        (self.place, self.previewed) = (None, None);
    }

    fn add(&mut self, details: PlayerDetails) -> Result<(), Failure> {
        self.ensure_room_for(1)?;
        self.check_details(None, &details)?;
        let language = self.core().profile.settings.get().language;
        let player = self.enrol();
        let settings = PlayerSettings { language, ..PlayerSettings::default() };
        self.open(player).0.edit(|profile| profile.settings.set(settings));
        self.set_details(player, details)
    }

    fn check_details(
        &self,
        player: Option<PlayerNumber>,
        details: &PlayerDetails,
    ) -> Result<Option<Name>, Failure> {
        if !self.roster.faces_free_for(player).contains(&details.face) {
            return Err(Failure::not_allowed("another player has that face"));
        }
        Name::tidy(&details.name)
    }

    fn set_details(&mut self, player: PlayerNumber, details: PlayerDetails) -> Result<(), Failure> {
        let name = self.check_details(Some(player), &details)?;
        let PlayerDetails { face, little_one, .. } = details;
        let (core, host) = self.reach(player)?;
        core.player_id(host);
        core.edit(|profile| {
            (profile.player.face, profile.player.name) = (Some(face), name);
            profile.settings.set(PlayerSettings { little_one, ..profile.settings.get() });
        });
        Ok(())
    }

    fn remove(&mut self, player: PlayerNumber) -> Result<(), Failure> {
        self.ensure_roster_is_open()?;
        let only = || Failure::not_allowed("the only player cannot be removed");
        let successor = self.successor_of(player).ok_or_else(only)?;
        self.roster.members.entry(player).or_default().removed_at = Some(self.host.now());
        if player == self.current() {
            self.switch_to(successor);
            self.has_chosen = self.roster.players().count() == 1;
        }
        self.previewed = None;
        Ok(())
    }

    fn restore(&mut self, player: PlayerNumber) -> Result<(), Failure> {
        if self.roster.members.get(&player).is_none_or(|member| member.removed_at.is_none()) {
            return Err(Failure::new(ErrorCode::OutOfRange, "no such player has been removed"));
        }
        self.ensure_room_for(1)?;
        self.welcome(player);
        Ok(())
    }
}
