//! Reading, accepting and sending a link of any kind.

use std::collections::BTreeSet;

use menagerie_link::{APP_ADDRESS, Content, Fault, Link, Sender};

use super::Postmark;
use super::people::Person;
use crate::games::Games;
use crate::host::{Now, PlayerId};
use crate::protocol::{
    Accepted, ErrorCode, Failure, LinkPreview, Offer, Response, Sendable, Today,
};
use crate::store::Answer;

/// With the longest fragment, a link of this address still fits a QR code.
const MOST_ADDRESS_BYTES: usize = 400;

impl Games {
    pub fn read_link(&self, text: &str, own_ids: &BTreeSet<PlayerId>, today: Today) -> Answer {
        let (sender, person, link) = find(text)?;
        let from = Postmark { sender, own_ids, today };
        let preview = LinkPreview {
            sender: person.view(sender),
            is_own: from.is_own(),
            fragment: link.write("")?,
            for_player: None,
            addressee: link.addressee().filter(|&id| !from.is_players(id)),
            offer: self.offer_in(link.content, from)?,
        };
        Ok(Response::LinkPreview { preview })
    }

    pub fn accept_link(
        &mut self,
        text: &str,
        own_ids: &BTreeSet<PlayerId>,
        today: Today,
        now: &mut Now,
    ) -> Answer {
        let (sender, person, link) = find(text)?;
        let (from, rows) = (Postmark { sender, own_ids, today }, self.friend_rows(None));
        let accepted = self.take_in(link.content, from, now)?;
        // A link that brings no news may be an old one, with a name that its sender has given up.
        if !from.is_own() && (!self.people.knows(sender) || self.friend_rows(None) != rows) {
            self.people.hear_from(sender, person, now.time());
        }
        Ok(Response::Accepted { accepted })
    }

    pub fn send(
        &mut self,
        subject: Sendable,
        sender: Sender,
        address: Option<&str>,
        now: &mut Now,
    ) -> Answer {
        let address = address.unwrap_or(APP_ADDRESS);
        let is_misfit = |c: char| c == '#' || !c.is_ascii_graphic();
        if !(1..=MOST_ADDRESS_BYTES).contains(&address.len()) || address.contains(is_misfit) {
            let detail = format!("an address has 1 to {MOST_ADDRESS_BYTES} bytes, and no fragment");
            return Err(Failure::new(ErrorCode::BadRequest, detail));
        }
        // Nothing is noted as sent unless its link can be written.
        let mut sent = self.clone();
        let content = sent.give_out(subject, now)?;
        let link = Link { sender, content }.write(address)?;
        *self = sent;
        Ok(Response::Link { link })
    }

    fn offer_in(&self, content: Content, from: Postmark) -> Result<Offer, Failure> {
        match content {
            Content::Jungle(game) => Ok(Offer::Jungle {
                offer: Box::new(self.jungle_links.preview(&game, from, &self.people)),
            }),
            Content::Challenge(challenge) => self.challenge_offer(&challenge, from),
            Content::Level(level) => {
                Ok(Offer::Level { level: Box::new(self.level_offer(&level, from)?) })
            }
            Content::Trail(run) => self.trail_offer(&run, from),
            Content::Study(line) => {
                Ok(Offer::Study { offer: Box::new(self.studies.offer(&line, from)) })
            }
        }
    }

    fn take_in(
        &mut self,
        content: Content,
        from: Postmark,
        now: &mut Now,
    ) -> Result<Accepted, Failure> {
        match content {
            Content::Jungle(game) => {
                Ok(Accepted::Jungle { id: self.jungle_links.accept(&game, from, now)? })
            }

            Content::Challenge(challenge) => self.accept_challenge(&challenge, from, now),
            Content::Level(level) => {
                Ok(Accepted::Level { id: self.workshop.receive(&level, from, now)? })
            }
            Content::Trail(run) => self.accept_trail_run(&run, from, now),
            Content::Study(line) => {
                Ok(Accepted::Study { id: self.studies.receive(&line, from, now)? })
            }
        }
    }

    fn give_out(&mut self, subject: Sendable, now: &mut Now) -> Result<Content, Failure> {
        match subject {
            Sendable::Jungle { id } => self.jungle_links.send(id, now).map(Content::Jungle),
            Sendable::Challenge { game } => self.send_challenge(game, now).map(Content::Challenge),
            Sendable::Race { id } => self.races.send(id, now).map(Content::Challenge),
            Sendable::Level { id } => self.workshop.send(id).map(Content::Level),
            Sendable::WeekTrail { week } => self.send_week_trail(week, now).map(Content::Trail),
            Sendable::TrailRace { id } => self.send_trail_race(id, now).map(Content::Trail),
            Sendable::Study { id, foot } => self.studies.send(id, foot).map(Content::Study),
        }
    }
}

fn find(text: &str) -> Result<(PlayerId, Person, Link), Failure> {
    let link = Link::find(text)?;
    let person = Person::of(&link.sender).ok_or(Fault::Altered)?;
    Ok((PlayerId(link.sender.id), person, link))
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        let code = match fault {
            Fault::NoLink => ErrorCode::NoLink,
            Fault::TextTooLong => ErrorCode::LinkTextTooLong,
            Fault::TooLong => ErrorCode::LinkTooLong,
            Fault::Cut => ErrorCode::LinkCut,
            Fault::Altered => ErrorCode::LinkAltered,
            Fault::Newer => ErrorCode::LinkNewer,
            Fault::IllegalMove(_) => ErrorCode::LinkIllegalMove,
            Fault::BadLevel(_) | Fault::NotWon => ErrorCode::LinkBadLevel,
        };
        Self::new(code, fault)
    }
}
