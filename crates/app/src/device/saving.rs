//! The device's side of loading and saving. Each player has a pair of files, and so has the roster.

use std::iter::once;

use super::{Device, file_names};
use crate::protocol::PlayerNumber;
use crate::saves::{Files, Save, Saved, Saves};

impl Device {
    /// The names of the files that have yet to be read.
    pub fn unread(&self) -> Vec<String> {
        self.saves().flat_map(Saves::unread).collect()
    }

    /// Whether the next [`load`](Self::load) should bring the names of all the files there are.
    pub fn needs_names(&self) -> bool {
        self.stored_names.is_none()
    }

    /// Takes those of the unread files that could be read.
    pub fn load(&mut self, names: Option<Vec<String>>, files: &Files) {
        let was_known = self.knows_everyone();
        self.stored_names = self.stored_names.take().or(names);
        self.roster_saves.load(files, &mut self.roster);
        if !was_known {
            self.take_attendance();
        }
        for player in Vec::from_iter(self.cores.keys().copied()) {
            self.load_player(player, files);
        }
        self.refresh_cards();
        self.share_results();
    }

    /// Whether anything may have changed since the last saves began.
    pub fn needs_saving(&self) -> bool {
        self.saves().any(Saves::is_edited)
    }

    /// Whether a file could not be read or written, and another try might succeed.
    pub fn should_retry(&self) -> bool {
        self.saves().any(Saves::should_retry)
    }

    /// Whether the last saves, or the last look for something to save, left nothing unsaved.
    pub fn is_saved(&self) -> bool {
        !self.saves().any(Saves::has_failed)
    }

    /// The files to write, in order. End them all before the next.
    ///
    /// The roster is first, so that a kill never leaves it knowing less than the profiles assume.
    pub fn begin_saves(&mut self) -> Vec<Save> {
        let cores = self.cores.values_mut();
        let profiles: Vec<_> = cores.filter_map(|core| core.saves.begin(&core.profile)).collect();
        if self.is_roster_due && profiles.iter().any(|save| save.news().is_some()) {
            self.is_roster_due = false;
            self.roster_saves.note_edit();
        }
        if self.roster_saves.is_edited() {
            self.refresh_cards();
        }
        let mut roster = self.roster_saves.begin(&self.roster);
        if let Some(save) = &mut roster {
            let is_erased = |name: &&String| {
                file_names::owner_of(name).is_some_and(|owner| self.erased.contains(&owner))
            };
            save.erased = self.stored_names.iter().flatten().filter(is_erased).cloned().collect();
        }
        roster.into_iter().chain(profiles).collect()
    }

    pub fn end_save(&mut self, save: Save, outcome: Saved) {
        let has_erased =
            self.roster_saves.owns(&save) && outcome == Saved::Written && !self.erased.is_empty();
        let of_players = self.cores.values_mut().map(|core| &mut core.saves);
        let owner = once(&mut self.roster_saves).chain(of_players).find(|saves| saves.owns(&save));
        if let Some(saves) = owner {
            saves.end(save, outcome, &mut *self.host);
        }
        if has_erased {
            // The older of the roster's files still has their names.
            self.erased.clear();
            self.roster_saves.write_again();
        }
    }

    /// Tells the player that a save is taking too long, until it ends.
    pub fn note_stalled_save(&mut self) {
        self.core().saves.note_stall();
    }

    pub(super) fn saves(&self) -> impl Iterator<Item = &Saves> {
        once(&self.roster_saves).chain(self.cores.values().map(|core| &core.saves))
    }

    /// Whether the roster has been read, and checked against the files that there are.
    pub(super) fn knows_everyone(&self) -> bool {
        self.stored_names.is_some() && self.roster_saves.unread().is_empty()
    }

    /// The players who had files at the launch.
    pub(super) fn stored_players(&self) -> impl Iterator<Item = PlayerNumber> {
        self.stored_names.iter().flatten().filter_map(|name| file_names::owner_of(name))
    }

    /// Settles who the players are, and who is playing.
    fn take_attendance(&mut self) {
        if self.knows_everyone() {
            self.adopt_strays();
            self.erase_the_long_removed();
            self.has_chosen = self.roster.players().count() <= 1;
        }
        let last = Some(self.roster.current).filter(|&last| self.roster.is_player(last));
        let current = self.current.or(last).or(self.roster.players().next()).unwrap_or_default();
        (self.current, self.roster.current) = (Some(current), current);
        self.roster.members.entry(current).or_default().removed_at = None;
        self.open(current);
    }

    /// A player whom a lost or damaged roster does not list is found again by their files.
    fn adopt_strays(&mut self) {
        for player in Vec::from_iter(self.stored_players()) {
            if self.roster.members.entry(player).or_default().card.is_none() {
                // Someone who plays alone needs no roster.
                self.is_roster_due |= player != PlayerNumber::FIRST;
                self.open(player);
            }
        }
    }

    fn erase_the_long_removed(&mut self) {
        let now = self.host.now();
        self.roster.members.retain(|&player, member| {
            let is_gone = member.days_left(now) == Some(0) && Some(player) != self.current;
            if is_gone {
                self.erased.insert(player);
                self.is_roster_due = true;
            }
            !is_gone
        });
    }

    fn load_player(&mut self, player: PlayerNumber, files: &Files) {
        let card = self.roster.card(player).cloned().unwrap_or_default();
        let (core, _) = self.open(player);
        let findings = core.load(files);
        // Damage may have taken the profile, or a kill may have come before its first save.
        if core.saves.unread().is_empty() && core.profile.player.ids.is_empty() {
            core.profile.player.merge(card.player);
        }
        if core.saves.has_newer() {
            self.roster_saves.hold();
        }
        if let Some(old) = findings.filter(|found| !found.device_settings.chosen().is_empty()) {
            self.roster.settings.fill_from(old.device_settings);
            self.is_roster_due = true;
        }
    }
}
