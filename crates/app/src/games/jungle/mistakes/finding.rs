//! Looking through the player's finished games, one at a time and each once.

use std::collections::BTreeMap;

use menagerie_jungle::mistakes::{Mistake, PUZZLES_PER_GAME};
use menagerie_jungle::{Game, Side};
use serde::{Deserialize, Serialize};

use super::puzzle::{OwnPuzzle, Rival};
use super::schedule::Tries;
use super::{Mistakes, Searched};
use crate::games::Games;
use crate::games::jungle::Jungle;
use crate::games::jungle::thinking::engine;
use crate::host::Control;
use crate::protocol::{GameId, JungleSlot};
use crate::store::{Digest, SavedGame};

/// A finished game that the player played one side of.
#[derive(Clone, Serialize, Deserialize)]
pub struct OwnGame {
    id: GameId,
    game: Game,
    pub side: Side,
    at: u64,
    rival: Rival,
}

/// What has been found in one game.
#[derive(Serialize, Deserialize)]
pub struct Findings {
    pub of: OwnGame,
    pub mistakes: Vec<Mistake>,
}

impl OwnGame {
    pub fn search(self, control: &Control) -> Option<Findings> {
        let mistakes = engine(control).find_mistakes(&self.game, self.side, control.stop)?;
        Some(Findings { of: self, mistakes })
    }

    fn ending(&self) -> Digest {
        Digest::of(format_args!("{} {}", self.game.history().len(), self.game.position()))
    }

    fn puzzle(&self, Mistake { ply, kind, task }: Mistake) -> Option<OwnPuzzle> {
        let mut mistake =
            Game::from_position(*self.game.positions().get(ply)?, self.game.options());
        mistake.play((*self.game.history().get(ply)?).into()).ok()?;
        let Self { id: game, at, rival, .. } = *self;
        Some(OwnPuzzle { mistake, task: task?, kind, game, at, rival, tries: Tries::default() })
    }
}

impl Games {
    /// The newest that has not been looked through.
    pub(in crate::games) fn unsearched_game(&self) -> Option<OwnGame> {
        let is_new = |own: &OwnGame| {
            let searched = self.mistakes.games.get(&own.id);
            searched.is_none_or(|searched| !searched.endings.contains(&own.ending()))
                && self.mistakes.has_room_for(own.id, own.at)
        };
        self.own_games().filter(is_new).max_by_key(|own| own.at)
    }

    /// Practice and pasted games have ids of their own, so they are never the player's.
    pub(in crate::games) fn as_own_game(&self, saved: &SavedGame<Jungle>) -> Option<OwnGame> {
        let moves = saved.session.game.history();
        self.own_games().find(|own| own.id == saved.id && own.game.history() == moves)
    }

    pub(in crate::games) fn keep_mistakes(&mut self, Findings { of, mistakes }: Findings) {
        let kinds = mistakes.iter().map(|mistake| (mistake.ply as u32, mistake.kind)).collect();
        let searched = Searched { at: of.at, endings: [of.ending()].into(), kinds };
        let kept = &self.mistakes.puzzles;
        let from_before = kept.values().filter(|puzzle| puzzle.game == of.id).count();
        let puzzles = (mistakes.into_iter().filter_map(|mistake| of.puzzle(mistake)))
            .filter(|puzzle| kept.get(&puzzle.id()).is_none_or(|known| known.game != of.id))
            .take(PUZZLES_PER_GAME.saturating_sub(from_before))
            .map(|puzzle| (puzzle.id(), puzzle));
        let found =
            Mistakes { puzzles: puzzles.collect(), games: BTreeMap::from([(of.id, searched)]) };
        self.mistakes.merge(found);
    }

    /// Notes which side the player has in the game for two that has just been started.
    pub fn seat_in_jungle(&mut self, side: Option<Side>) {
        if let Ok(saved) = self.jungle.slots.get_mut(JungleSlot::Friend) {
            saved.session.own_side = side;
        }
    }

    fn own_games(&self) -> impl Iterator<Item = OwnGame> {
        let here = self.jungle.history.iter().filter_map(|past| {
            let SavedGame { id, session, .. } = &past.result;
            let (side, rival) = match session.opponent {
                Some(computer) => (computer.side.opponent(), Rival::Computer(computer)),
                None => (session.own_side?, Rival::Table),
            };
            Some(OwnGame { id: *id, game: session.game.clone(), side, at: past.at, rival })
        });
        let by_link = self.jungle_links.finished().map(|link| OwnGame {
            id: link.id,
            game: link.shared.game.clone(),
            side: link.side,
            at: link.at,
            rival: Rival::Link(link.friend),
        });
        here.chain(by_link)
    }
}
