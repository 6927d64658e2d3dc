//! Who a profile belongs to. It travels in backups, so that an import knows them again.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::host::PlayerId;
use crate::name::Name;
use crate::protocol::Face;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Identity {
    /// None until they have played, and several once they are known to have begun on several devices.
    pub ids: BTreeSet<PlayerId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub face: Option<Face>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
}

impl Identity {
    pub fn id(&self) -> Option<PlayerId> {
        self.ids.first().copied()
    }

    pub fn is_same_person(&self, other: &Self) -> bool {
        !self.ids.is_disjoint(&other.ids)
    }

    /// A face or a name that has been chosen here stays.
    pub fn merge(&mut self, other: Self) {
        self.ids.extend(other.ids);
        self.face = self.face.or(other.face);
        self.name = self.name.take().or(other.name);
    }
}
