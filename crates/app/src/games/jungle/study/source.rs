//! Opening a study: empty, or from a game, a text or a position.

use menagerie_jungle::Game;
use menagerie_jungle::tree::Tree;

use super::{Studies, Study};
use crate::games::Games;
use crate::games::jungle::{paste, setup};
use crate::games::play::AnyGame;
use crate::host::Now;
use crate::protocol::{
    ErrorCode, Failure, GameId, GameRef, JungleSlot, Side, StudyOrigin, StudySource,
};
use crate::store::{Answer, Digest, Session};

impl Games {
    pub fn start_study(&mut self, source: StudySource, now: &mut Now) -> Answer {
        // A game can be opened again from where it is, but these are nowhere else.
        let is_own = matches!(source, StudySource::Position { .. } | StudySource::Text { .. });
        let (tree, origin, near_side, plies) = match source {
            StudySource::Empty { options } => {
                let start = setup::start_of(options.mirrored, None, None)?;
                let tree = Tree::new(start, setup::rules_of(options));
                (tree, StudyOrigin::Empty, Side::Red, None)
            }
            StudySource::Position { options, position } => {
                let start = setup::start_of(false, None, Some(position))?;
                let tree = Tree::new(start, setup::rules_of(options));
                (tree, StudyOrigin::Position, Side::Red, Some(0))
            }
            StudySource::Text { text } => {
                (paste::read_tree(&text)?, StudyOrigin::Pasted, Side::Red, None)
            }
            StudySource::Game { game, plies } => {
                let (game, origin, near_side) = self.game_to_study(game)?;
                (Tree::of(&game), origin, near_side, plies)
            }
        };
        let new = Study::new(tree, origin, near_side, now.seed(None));
        let new = Study { given: new.given.filter(|_| !is_own), ..new };
        Ok(self.studies.open_or_add(new, plies, now)?.show(Vec::new()))
    }

    /// With the side that the player had. A game that is still being played for real is refused.
    fn game_to_study(&self, game: GameRef) -> Result<(Game, StudyOrigin, Side), Failure> {
        let saved = match self.find(game)? {
            AnyGame::Jungle(saved) => saved.clone(),
            AnyGame::JungleLink(game) => game.ensure_over().map(|()| game.for_review())?,
            _ => return Err(Failure::not_allowed("only a game of Jungle can be analysed")),
        };
        let origin = match saved.slot {
            JungleSlot::Practice => StudyOrigin::Practice,
            JungleSlot::Pasted => StudyOrigin::Pasted,
            _ if !saved.session.is_over() => {
                return Err(Failure::not_allowed("a game can be analysed once it is over"));
            }
            JungleSlot::Friend => StudyOrigin::Friend,
            JungleSlot::Computer => StudyOrigin::Computer,
            JungleSlot::Puzzle | JungleSlot::Mistake | JungleSlot::Lesson => StudyOrigin::Puzzle,
        };
        let near_side = saved.session.opponent.map_or(Side::Red, |other| other.side.opponent());
        Ok((saved.session.game, origin, near_side))
    }
}

impl Study {
    /// Its id follows from its source, so that two devices' studies of one game merge.
    pub(super) fn new(tree: Tree, origin: StudyOrigin, near_side: Side, seed: u64) -> Self {
        Self {
            id: GameId(if origin == StudyOrigin::Empty {
                seed as u32
            } else {
                Digest::of(&tree).0
            }),
            name: String::new(),
            origin,
            near_side,
            given: Some(Digest::of(tree.moves())),
            tree,
            marks: vec![Digest::of(seed)],
            changed_at: 0,
            is_shared: false,
            revision: 0,
            before_deletion: None,
        }
    }
}

impl Studies {
    pub(super) fn open_or_add(
        &mut self,
        mut new: Study,
        plies: Option<u32>,
        now: &Now,
    ) -> Result<&Study, Failure> {
        let line = new.game().history().to_vec();
        new.id = self.id_for(new.id, |old| {
            new.origin != StudyOrigin::Empty && old.tree.starts_like(&new.tree)
        });
        let mut study = match self.get(new.id) {
            Ok(old) => {
                let mut old = old.clone();
                // The player may have deleted some of the moves that they now ask to see.
                old.tree.add_lines_of(&new.tree);
                Study { given: new.given.and(old.given), ..old }
            }
            Err(_) => new,
        };
        if let Some(plies) = plies {
            let detail = format!("the game has {} plies, not {plies}", line.len());
            let too_many = || Failure::new(ErrorCode::OutOfRange, detail);
            study.tree.go_along(line.get(..plies as usize).ok_or_else(too_many)?);
        }
        self.put(study, now)
    }
}
