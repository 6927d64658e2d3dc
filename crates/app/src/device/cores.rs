//! The players' cores, each of which is opened when it is first needed.

use super::roster::Card;
use super::{Device, file_names};
use crate::core::{Core, Profile};
use crate::host::Host;
use crate::protocol::{ErrorCode, Failure, PlayerNumber};
use crate::saves::Saves;

impl Device {
    pub(super) fn current(&self) -> PlayerNumber {
        self.current.unwrap_or_default()
    }

    pub(super) fn core(&mut self) -> &mut Core {
        self.open(self.current()).0
    }

    /// A core that is new has its files loaded by the host's next round.
    pub(super) fn open(&mut self, player: PlayerNumber) -> (&mut Core, &mut dyn Host) {
        let core = self.cores.entry(player).or_insert_with(|| {
            let (stem, device) = (file_names::stem_of(player), self.host.new_device_id());
            Core::new(Saves::new::<Profile>(&stem, device, self.folder_stamp))
        });
        if self.roster_saves.has_newer() {
            core.saves.hold();
        }
        (core, &mut *self.host)
    }

    /// Tells whether any of them is new.
    pub(super) fn open_all(&mut self, players: Vec<PlayerNumber>) -> bool {
        let before = self.cores.len();
        for player in players {
            if self.roster.members.contains_key(&player) {
                self.open(player);
            }
        }
        self.cores.len() > before
    }

    /// The core of a player whose saves have been read whole, and can be written.
    pub(super) fn reach(
        &mut self,
        player: PlayerNumber,
    ) -> Result<(&mut Core, &mut dyn Host), Failure> {
        let core = self.cores.get_mut(&player).filter(|core| core.saves.is_open());
        let detail = format!("the saves of player {} cannot be read", player.0);
        Ok((core.ok_or(Failure::new(ErrorCode::SavesOutOfReach, detail))?, &mut *self.host))
    }

    /// Brings the roster's cards up to date, in memory.
    pub(super) fn refresh_cards(&mut self) {
        for (number, core) in self.cores.iter().filter(|(_, core)| core.saves.unread().is_empty()) {
            if let Some(member) = self.roster.members.get_mut(number)
                && (!core.saves.has_newer() || member.card.is_none())
            {
                member.card = Some(Card::of(core));
            }
        }
    }
}
