//! The player's own part in a link: they sign those that they send, and know them again.

use menagerie_link::Sender;

use super::Core;
use crate::host::{Host, Now, PlayerId};
use crate::name::Name;
use crate::protocol::{Face, Sendable, Today};
use crate::store::Answer;

impl Core {
    pub(super) fn read_link(&self, text: &str, today: Today) -> Answer {
        self.profile.games.read_link(text, &self.profile.player.ids, today)
    }

    pub(super) fn send(
        &mut self,
        subject: Sendable,
        address: Option<&str>,
        host: &mut dyn Host,
    ) -> Answer {
        let player = &self.profile.player;
        let id = player.id().unwrap_or_else(|| PlayerId(host.new_device_id()));
        let face = Face::ALL.iter().position(|&face| Some(face) == player.face).unwrap_or(0) as u8;
        let sender = Sender { id: id.0, face, name: player.name.as_ref().map(Name::text) };
        let (device, little_one) = (self.saves.device_id(), self.profile.settings.get().little_one);
        let now = &mut Now { host, device, little_one };
        let link = self.profile.games.send(subject, sender, address, now)?;
        self.edit(|profile| profile.player.ids.insert(id));
        Ok(link)
    }
}
