//! What a player changes outside a game.

use super::Core;
use crate::host::Now;
use crate::protocol::{Change, Response, Seen};
use crate::store::Answer;

impl Core {
    pub(super) fn change(&mut self, change: Change, now: &mut Now) -> Answer {
        let (games, zoo) = (&mut self.profile.games, &mut self.profile.zoo);
        let shown: Option<Response> = match change {
            Change::SetCompanion { animal } => zoo.choose(animal, &games.records()).map(|()| None),
            Change::EditGrounds { habitat, edit } => {
                zoo.change_grounds(habitat, edit, &games.records(), now).map(|()| None)
            }
            Change::SkipLevel { level } => games.skip_level(level, now).map(Some),
            Change::BringBack { id } => games.bring_back(id, now).map(|()| None),
            Change::DiscardAside { id } => games.discard_aside(id, now).map(|()| None),
            Change::RemoveShared { shared } => games.remove_shared(shared, now).map(|()| None),
            Change::NewDraft { source } => {
                games.new_draft(source, now).and_then(|id| games.open_built(id)).map(Some)
            }
            Change::EditDraft { id, edit } => {
                games.workshop.edit(id, edit, now).and_then(|()| games.open_built(id)).map(Some)
            }
            Change::DeleteBuilt { id } => games.delete_built(id, now).map(|()| Some(games.shelf())),
        }?;
        self.saves.note_edit();
        Ok(shown.unwrap_or_else(|| Response::Overview { overview: self.overview() }))
    }

    pub(super) fn mark_seen(&mut self, seen: Seen) -> Answer {
        let profile = &mut self.profile;
        match seen {
            Seen::Lesson { lesson } => _ = profile.lessons_done.insert(lesson),
            Seen::Mechanic { mechanic } => _ = profile.level_lessons_done.insert(mechanic),
            Seen::Power { power } => _ = profile.powers_learnt.insert(power),
            Seen::Animals { animals } => profile.zoo.meet(animals, &profile.games.records())?,
            Seen::FlipTips { all } => profile.games.mark_flip_tips_seen(all),
            Seen::Notice { code } => self.saves.notices.dismiss(code),
        }
        Ok(self.edited())
    }
}
