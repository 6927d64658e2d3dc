//! Levels that come and go by link.

use menagerie_match3::journey::Level;

use super::Workshop;
use super::built::Built;
use crate::games::Games;
use crate::games::friends::Postmark;
use crate::host::Now;
use crate::protocol::{
    BuiltId, BuiltLevel, ErrorCode, Failure, FriendRow, RowDetail, Shared, WhoseMove,
};

impl Games {
    pub(in crate::games) fn level_offer(
        &self,
        level: &Level,
        from: Postmark,
    ) -> Result<BuiltLevel, Failure> {
        let new = arrival(level, from)?;
        Ok(self.built_views([self.workshop.already_kept(&new).unwrap_or(&new)]).remove(0))
    }

    /// A row for each received level. It is the player's move until they have played it.
    pub(in crate::games) fn level_rows(&self) -> Vec<FriendRow> {
        let received = || self.workshop.received();
        let row = |(built, level): (&Built, BuiltLevel)| FriendRow {
            shared: Shared::Level { id: built.id },
            friend: level.sender.clone(),
            whose_move: if built.findings.is_played {
                WhoseMove::Nobodys
            } else {
                WhoseMove::Yours
            },
            at: built.changed_at,
            detail: RowDetail::Level { level: Box::new(level) },
        };
        received().zip(self.built_views(received())).map(row).collect()
    }
}

impl Workshop {
    pub fn receive(
        &mut self,
        level: &Level,
        from: Postmark,
        now: &mut Now,
    ) -> Result<BuiltId, Failure> {
        let new = arrival(level, from)?;
        match self.already_kept(&new) {
            Some(old) => Ok(old.id),
            None => self.add(new, now),
        }
    }

    /// The level with its win. Its stars then stay, so that sending it again gives the same link.
    pub fn send(&mut self, id: BuiltId) -> Result<Level, Failure> {
        let built = self.get_mut(id)?;
        let level = built.finished_level(true)?;
        if built.findings.proof().is_none() {
            return Err(Failure::not_allowed("only a level that has been won can be sent"));
        }
        if built.painting().stars.is_none() {
            built.findings.kept_stars = built.stars();
        }
        Ok(level)
    }

    pub fn count_unplayed_from_friends(&self) -> usize {
        self.received().filter(|built| !built.findings.is_played).count()
    }

    pub fn has_draft_of(&self, level: &Level) -> bool {
        let is_draft_of =
            |new: Built| self.levels.iter().any(|old| old.sender.is_none() && old.is_alike(&new));
        level.title().is_some() && Built::read(level.text()).is_ok_and(is_draft_of)
    }

    fn received(&self) -> impl Iterator<Item = &Built> {
        self.levels.iter().filter(|built| built.sender.is_some())
    }

    /// The player's own link leads to their draft, or to a level that they have passed on.
    fn already_kept(&self, new: &Built) -> Option<&Built> {
        let is_same_kind = |old: &&Built| new.sender.is_none() || old.sender.is_some();
        self.levels.iter().filter(is_same_kind).find(|old| old.is_alike(new))
    }
}

/// The player's own level comes back as a draft. Nothing of the sender's measuring is believed.
fn arrival(level: &Level, from: Postmark) -> Result<Built, Failure> {
    let refusal = |cause| Failure::new(ErrorCode::LinkBadLevel, cause);
    let mut built = Built::read(level.text()).map_err(refusal)?;
    built.level().map_err(refusal)?;
    built.sender = (!from.is_own()).then_some(from.sender);
    Ok(built)
}
