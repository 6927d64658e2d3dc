//! A study as the UI draws it, and as a row of the list.

use std::cmp::Reverse;

use menagerie_jungle::tree::{Node, ROOT};

use super::{Studies, Study};
use crate::games::jungle::session::JungleSession;
use crate::games::jungle::stats::JungleStats;
use crate::games::jungle::{Jungle, view};
use crate::protocol::{
    GameRef, JungleEvent, JungleSlot, JungleView, Response, StudyNode, StudyRow, StudyState,
};
use crate::store::SavedGame;

impl Studies {
    /// The one that changed last comes first.
    pub fn list(&self) -> Response {
        let mut studies: Vec<_> = self.kept().map(Study::row).collect();
        studies.reverse();
        studies.sort_by_key(|row| Reverse(row.changed_at));
        Response::Studies { studies }
    }
}

impl Study {
    /// Its current line as a practice game for two, which is how it is drawn and played on.
    pub fn as_saved(&self) -> SavedGame<Jungle> {
        let mut session = JungleSession::new(self.game().clone(), None);
        session.forget_redo();
        let mut saved = SavedGame::new(JungleSlot::Practice, self.id, session);
        saved.revision = self.revision;
        saved
    }

    pub fn show(&self, script: Vec<JungleEvent>) -> Response {
        let mut view = JungleView {
            can_undo: self.before_deletion.is_some(),
            study: Some(Box::new(self.state())),
            ..view::of(&self.as_saved(), &JungleStats::default())
        };
        view.state.game = GameRef::Study { id: self.id };
        view.state.in_progress = false;
        Response::Jungle { script, view }
    }

    fn state(&self) -> StudyState {
        let node = |Node { arrival, children }: &Node| StudyNode {
            parent: arrival.map(|(parent, _)| parent),
            ply: arrival.map(|(_, ply)| view::ply(ply, self.game().options())),
            children: children.clone(),
        };
        StudyState {
            name: self.name.clone(),
            origin: self.origin,
            near_side: self.near_side,
            nodes: self.tree.nodes().iter().map(node).collect(),
            current: self.tree.current(),
            text: self.tree.to_string(),
        }
    }

    fn row(&self) -> StudyRow {
        let variations = |node: &Node| node.children.len().saturating_sub(1);
        StudyRow {
            id: self.id,
            name: self.name.clone(),
            origin: self.origin,
            near_side: self.near_side,
            changed_at: self.changed_at,
            plies: self.tree.line_from(ROOT).count() - 1,
            branches: self.tree.nodes().iter().map(variations).sum(),
            pieces: view::pieces(self.game().position(), self.game().options()),
        }
    }
}
