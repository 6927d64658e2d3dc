//! A study's position as a link, and the study that a friend makes of it.

use menagerie_jungle::tree::Tree;
use menagerie_link::StudyLine;

use super::{Studies, Study};
use crate::games::friends::Postmark;
use crate::games::jungle::{editor, view};
use crate::host::Now;
use crate::protocol::{Failure, GameId, Side, StudyOffer, StudyOrigin};

impl Studies {
    pub fn send(&self, id: GameId, foot: Side) -> Result<StudyLine, Failure> {
        Ok(StudyLine { game: self.get(id)?.game().clone(), foot })
    }

    pub fn offer(&self, sent: &StudyLine, from: Postmark) -> StudyOffer {
        let StudyLine { game, foot } = sent;
        StudyOffer {
            board: editor::diagram(&(*game.position()).into(), game.options()),
            foot: *foot,
            options: view::options(game),
            plies: game.history().len(),
            result: game.outcome(),
            is_kept: self.holding(sent, from).is_some_and(Study::is_kept),
        }
    }

    /// Leaves the study at the link's position. A link that comes again leads to the same study.
    pub fn receive(
        &mut self,
        sent: &StudyLine,
        from: Postmark,
        now: &mut Now,
    ) -> Result<GameId, Failure> {
        let line = sent.game.history();
        let study = match self.holding(sent, from).filter(|study| study.is_kept()).cloned() {
            Some(mut kept) => {
                kept.tree.go_along(line);
                self.put(kept, now)?
            }
            None => {
                self.open_or_add(study_of(sent, now.seed(None)), Some(line.len() as u32), now)?
            }
        };
        Ok(study.id)
    }

    /// The study that this link has made, or for the player's own link any that has its line.
    fn holding(&self, sent: &StudyLine, from: Postmark) -> Option<&Study> {
        let (made, line) = (study_of(sent, 0), sent.game.history());
        let has_line = |study: &&Study| {
            let mut tree = study.tree.clone();
            tree.go_along(line);
            tree.game().history() == line
        };
        let alike = self.all.iter().rev().filter(|study| study.tree.starts_like(&made.tree));
        alike.filter(|study| from.is_own() || study.id == made.id).find(has_line)
    }
}

/// It is kept though it has no move of the player's own, since nothing else here holds it.
fn study_of(sent: &StudyLine, seed: u64) -> Study {
    Study { given: None, ..Study::new(Tree::of(&sent.game), StudyOrigin::Link, sent.foot, seed) }
}
