//! A friend's link on a shared device, where it may be meant for another of the players.

use super::Device;
use crate::host::PlayerId;
use crate::protocol::{Failure, Request, Response, Today};
use crate::store::Answer;

impl Device {
    pub(super) fn read_link(&mut self, text: String, today: Today) -> Answer {
        let mut response = self.pass_to_player(Request::ReadLink { text, today })?;
        if let Response::LinkPreview { preview } = &mut response {
            let player = self.roster.find(preview.addressee.map(PlayerId));
            preview.for_player = player.filter(|&player| self.roster.is_player(player));
        }
        Ok(response)
    }

    pub(super) fn accept_link(&mut self, text: String, today: Today) -> Answer {
        match self.read_link(text.clone(), today)? {
            Response::LinkPreview { preview } if preview.for_player.is_some() => {
                Err(Failure::not_allowed("the link was sent to another player of this device"))
            }
            _ => self.pass_to_player(Request::AcceptLink { text, today }),
        }
    }
}
