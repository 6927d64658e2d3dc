//! All that a player can do in a study.

use menagerie_jungle::tree::{NodeId, ROOT, Route, Tree};

use super::{Studies, Study};
use crate::games::jungle::actions::{failure, parse_move};
use crate::games::jungle::view;
use crate::host::Now;
use crate::name::tidy_title;
use crate::protocol::{Action, ErrorCode, Failure, GameId, JungleEvent, StudyEdit, StudyPlace};
use crate::store::{Answer, ensure_revision};

impl Studies {
    pub fn act(&mut self, id: GameId, revision: u32, action: &Action, now: &Now) -> Answer {
        let mut study = self.get(id)?.clone();
        ensure_revision(study.revision, revision)?;
        let route = study.act(action)?;
        let script = study.script(route);
        Ok(self.put(study, now)?.show(script))
    }
}

impl Study {
    fn act(&mut self, action: &Action) -> Result<Route, Failure> {
        match action {
            Action::Move { from, to } => {
                let attempt = parse_move(from, to)?;
                let plies = self.tree.count_plies();
                let played = vec![self.tree.play(attempt).map_err(failure)?];
                self.before_deletion.take_if(|_| self.tree.count_plies() > plies);
                Ok(Route { played, ..Route::default() })
            }
            Action::GoTo { place } => Ok(self.tree.go_to(node_at(&self.tree, *place)?)),
            Action::EditStudy { edit } => self.edit(edit),
            Action::Undo => {
                let nothing = || Failure::not_allowed("no branch has just been deleted");
                self.tree = self.before_deletion.take().ok_or_else(nothing)?;
                Ok(Route::default())
            }
            _ => Err(Failure::no_such_action()),
        }
    }

    fn edit(&mut self, edit: &StudyEdit) -> Result<Route, Failure> {
        let current = self.tree.current();
        match edit {
            StudyEdit::Name { name } => self.name = tidy_title(name)?,
            StudyEdit::Promote => {
                self.before_deletion = None;
                self.tree.promote(current);
            }
            StudyEdit::DeleteBranch if current == ROOT => {
                return Err(Failure::not_allowed("the start cannot be deleted"));
            }
            StudyEdit::DeleteBranch => {
                self.before_deletion = Some(self.tree.clone());
                return Ok(self.tree.remove(current));
            }
        }
        Ok(Route::default())
    }

    /// A step is shown, and so is a change to another move in its place. A longer way is not.
    fn script(&self, Route { taken_back, played }: Route) -> Vec<JungleEvent> {
        if taken_back.len() > 1 || played.len() > 1 {
            return Vec::new();
        }
        let shown = |ply| view::ply(ply, self.game().options());
        let back = taken_back.into_iter().map(|ply| JungleEvent::TakeBack { ply: shown(ply) });
        back.chain(played.into_iter().map(|ply| JungleEvent::Move { ply: shown(ply) })).collect()
    }
}

fn node_at(tree: &Tree, place: StudyPlace) -> Result<NodeId, Failure> {
    let current = tree.current();
    let siblings = tree.parent(current).map_or(&[][..], |parent| &tree.nodes()[parent].children);
    let found = match place {
        StudyPlace::Start => Some(ROOT),
        StudyPlace::Back => tree.parent(current),
        StudyPlace::Forward => tree.line_from(current).nth(1),
        StudyPlace::End => tree.line_from(current).last(),
        StudyPlace::PreviousBranch => {
            siblings.iter().copied().take_while(|&node| node != current).last()
        }
        StudyPlace::NextBranch => {
            siblings.iter().copied().skip_while(|&node| node != current).nth(1)
        }
        StudyPlace::Node(node) if node < tree.nodes().len() => Some(node),
        StudyPlace::Node(node) => {
            return Err(Failure::new(ErrorCode::OutOfRange, format!("there is no node {node}")));
        }
    };
    Ok(found.unwrap_or(current))
}
