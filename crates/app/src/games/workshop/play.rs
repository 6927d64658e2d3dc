//! Playing a built level in Journey's slot for it, and what its game tells the shelf.

use menagerie_match3::journey::workshop::Painting;

use super::Workshop;
use super::built::Built;
use crate::games::Games;
use crate::games::journey::{self, Journey};
use crate::host::Now;
use crate::protocol::{
    BuiltGame, BuiltId, GameId, GameSummary, IfExists, JourneySlot, Prover, Response, Seed,
};
use crate::store::{Answer, SavedGame, Session};

const SLOT: JourneySlot = JourneySlot::Built;

/// The level that a game was started from.
#[derive(Clone, Copy)]
pub(super) struct Origin<'a> {
    pub built: &'a Built,
    /// Whether the level still plays as the game's does.
    pub is_current: bool,
}

impl Workshop {
    /// A game that a merge has brought may be known only by its level.
    fn origin_of(&self, saved: &SavedGame<Journey>) -> Option<Origin<'_>> {
        let (painting, _) = Painting::read(saved.session.game.level().text()).ok()?;
        let play = painting.play();
        let is_alike =
            |built: &&Built| built.play() == play && built.painting().title == painting.title;
        let started = self.levels.iter().find(|built| built.game == Some(saved.id));
        let built = started.or_else(|| self.levels.iter().find(is_alike))?;
        Some(Origin { built, is_current: built.play() == play })
    }

    /// A level's best game outlasts the history.
    pub fn best_game(&self, id: GameId) -> Option<&SavedGame<Journey>> {
        self.levels
            .iter()
            .filter_map(|built| built.findings.best.as_ref())
            .find(|best| best.id == id)
    }
}

impl Games {
    /// The game in the slot, if its level is on the shelf.
    pub(super) fn built_game(&self) -> Option<(&SavedGame<Journey>, Origin<'_>)> {
        let saved = self.journey.slots.get(SLOT).ok()?;
        Some((saved, self.workshop.origin_of(saved)?))
    }

    pub(in crate::games) fn start_built(
        &mut self,
        id: BuiltId,
        seed: Option<Seed>,
        if_exists: IfExists,
        now: &mut Now,
    ) -> Answer {
        let built = self.workshop.get(id)?;
        let (level, best) = (built.finished_level(false)?, built.findings.best_score());
        let origin = self.built_game().map(|(_, origin)| origin);
        let is_the_same =
            origin.is_some_and(|old| old.built.id == id && old.is_current) && seed.is_none();
        // A try at a draft that has since been changed cannot be gone back to, so it is in nobody's way.
        let if_exists =
            if origin.is_some_and(|old| !old.is_current) { IfExists::Replace } else { if_exists };
        let game = journey::built::Start { level, seed, best, is_the_same };
        let started = journey::built::start(&mut self.journey, game, if_exists, now)?;
        self.workshop.get_mut(id)?.game = Some(self.journey.slots.get(SLOT)?.id);
        Ok(self.with_origin(started))
    }

    pub(super) fn discard_game_of(&mut self, id: BuiltId, now: &Now) {
        if self.built_game().is_some_and(|(_, origin)| origin.built.id == id) {
            _ = self.journey.discard(SLOT, now);
        }
    }

    /// Notes how the game in the slot has ended, if it has. A little one's win is no score.
    pub(in crate::games) fn record_built_game(&mut self) {
        let ended = self
            .built_game()
            .filter(|(saved, origin)| saved.session.is_over() && origin.is_current);
        let Some((saved, id)) = ended.map(|(saved, origin)| (saved.clone(), origin.built.id))
        else {
            return;
        };
        let (Ok(built), game) = (self.workshop.get_mut(id), &saved.session.game) else { return };
        built.findings.is_played = true;
        if game.is_won() && !game.is_little_ones() {
            built.findings.note_win(&saved);
            built.prove(Prover::Player, game.history());
        }
    }

    /// Adds what only the shelf knows to the view of a built level's game.
    pub(in crate::games) fn with_origin(&self, mut response: Response) -> Response {
        if let Response::Journey { view, .. } = &mut response
            && view.slot == SLOT
            && let Some((saved, origin)) =
                self.built_game().filter(|(saved, _)| saved.listed_id() == view.state.id)
        {
            let (best, game) = (origin.built.findings.best_score(), &saved.session.game);
            view.built = Some(self.built_name(origin.built));
            view.best = if origin.is_current { best } else { 0 };
            if let Some(result) = &mut view.result {
                let counts = origin.is_current && game.is_won() && !game.is_little_ones();
                result.new_best = counts && saved.session.is_new_best(game.score(), best);
            }
        }
        response
    }

    /// The same for the list of games in progress, where a try at an earlier draft has no place.
    pub(in crate::games) fn add_origin(&self, games: &mut Vec<GameSummary>) {
        if let Some(index) = games.iter().position(|summary| summary.game == SLOT.into())
            && let Some((_, origin)) = self.built_game()
        {
            games[index].built = Some(self.built_name(origin.built));
            if !origin.is_current {
                games.remove(index);
            }
        }
    }

    fn built_name(&self, built: &Built) -> Box<BuiltGame> {
        let sender = built.sender.map(|sender| self.people.view(sender));
        Box::new(BuiltGame { title: built.painting().title.clone(), id: Some(built.id), sender })
    }
}
