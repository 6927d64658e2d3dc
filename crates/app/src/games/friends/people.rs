//! The friends whose links the player has accepted. Games keep only a friend's id.

use std::collections::BTreeMap;

use menagerie_link::Sender;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::host::PlayerId;
use crate::name::Name;
use crate::protocol::{Face, Friend};

/// Its field is saved at the top of the profile.
#[derive(Clone, Default, Deserialize)]
pub struct People {
    #[serde(default)]
    friends: BTreeMap<PlayerId, Person>,
}

/// Of two entries for one friend, the greater is the later.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Person {
    /// When they were first seen with this face and name.
    since: u64,
    face: Face,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    name: Option<Name>,
}

impl Person {
    /// `None` if the name is longer than the game lets anyone choose. A face that only a later
    /// release has is drawn as the first.
    pub fn of(sender: &Sender) -> Option<Self> {
        let name = Name::tidy(sender.name.as_deref().unwrap_or_default()).ok()?;
        let face = Face::ALL.get(usize::from(sender.face)).copied().unwrap_or_default();
        Some(Self { since: 0, face, name })
    }

    pub fn view(&self, PlayerId(id): PlayerId) -> Friend {
        Friend { id, face: self.face, name: self.name.as_ref().map(Name::text) }
    }
}

impl People {
    pub fn view(&self, id: PlayerId) -> Friend {
        self.friends.get(&id).cloned().unwrap_or_default().view(id)
    }

    pub fn knows(&self, id: PlayerId) -> bool {
        self.friends.contains_key(&id)
    }

    pub(super) fn hear_from(&mut self, id: PlayerId, person: Person, now: u64) {
        let old = self.friends.get(&id);
        if old.is_none_or(|old| old.view(id) != person.view(id)) {
            // The change must win a merge with the old entry, even if the clock has gone back.
            let since = now.max(old.map_or(0, |old| old.since.saturating_add(1)));
            self.friends.insert(id, Person { since, ..person });
        }
    }

    pub fn merge(&mut self, other: Self) {
        for (id, theirs) in other.friends {
            let ours = self.friends.remove(&id);
            self.friends.extend(ours.max(Some(theirs)).map(|later| (id, later)));
        }
    }

    pub fn write(&self, profile: &mut Value) {
        if !self.friends.is_empty() {
            profile["friends"] = json!(self.friends);
        }
    }
}
