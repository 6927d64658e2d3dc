//! Jungle by link. Each move makes a link that holds the whole game.
//!
//! These games have no slots and no history, and count only for coins and the score against a friend.
//! One that starts from a position that was set up counts for nothing.

mod arrival;
mod game;
mod progress;
mod saving;
mod view;

use std::collections::BTreeMap;

use menagerie_jungle::{Game, Position, Side};
use menagerie_link::JungleGame;

use self::game::Exchange;
pub use self::game::LinkGame;
use super::setup;
use crate::games::friends::People;
use crate::host::{Now, PlayerId};
use crate::protocol::{Action, ErrorCode, Failure, GameId, JungleOptions, Verdict};
use crate::store::{Answer, ensure_revision};

/// Finished games count until they are removed.
const MOST_GAMES: usize = 200;

#[derive(Clone, Default)]
pub struct LinkGames {
    games: BTreeMap<GameId, LinkGame>,
    /// How often each game has been removed. A copy from before the last time stays out of a merge.
    removals: BTreeMap<GameId, u32>,
    /// They outlast their games.
    results: BTreeMap<GameId, (PlayerId, Verdict)>,
}

impl LinkGames {
    pub fn get(&self, id: GameId) -> Result<&LinkGame, Failure> {
        self.games.get(&id).ok_or_else(no_game)
    }

    pub fn finished(&self) -> impl Iterator<Item = &LinkGame> {
        self.games.values().filter(|game| game.shared.is_over())
    }

    pub fn results(&self) -> Vec<(PlayerId, Verdict)> {
        self.results.values().copied().collect()
    }

    /// An invitation that was left with no move and never sent is used again.
    pub fn invite(
        &mut self,
        options: JungleOptions,
        start: Position,
        side: Side,
        now: &mut Now,
    ) -> Result<GameId, Failure> {
        let game = Game::from_position(start, setup::rules_of(options));
        if game.outcome().is_some() {
            return Err(Failure::new(ErrorCode::BadPosition, "the game would be over already"));
        }
        let id = GameId(now.seed(None) as u32);
        let new = LinkGame::new(id, side, game);
        let is_untouched = |old: &&LinkGame| {
            old.friend.is_none() && old.exchange == Exchange::None && old.unsent.is_none()
        };
        let mut untouched = self.games.values().filter(is_untouched);
        match untouched.find(|old| old.side == side && old.shared == new.shared) {
            Some(old) => Ok(old.id),
            None => self.begin(new, now),
        }
    }

    /// A rematch that either player has begun already is that same game.
    pub fn rematch(&mut self, id: GameId, now: &Now) -> Result<GameId, Failure> {
        let old = self.get(id)?;
        old.ensure_over()?;
        let rematch = old.rematch();
        if self.games.contains_key(&rematch.id) { Ok(rematch.id) } else { self.begin(rematch, now) }
    }

    pub fn open(&self, id: GameId, people: &People) -> Answer {
        Ok(self.get(id)?.show(Vec::new(), people))
    }

    pub fn act(&mut self, id: GameId, revision: u32, action: &Action, people: &People) -> Answer {
        let game = self.games.get_mut(&id).ok_or_else(no_game)?;
        ensure_revision(game.revision, revision)?;
        let script = game.act(action)?;
        Ok(game.show(script, people))
    }

    /// The game as it stands, none of which can now be taken back.
    pub fn send(&mut self, id: GameId, now: &Now) -> Result<JungleGame, Failure> {
        let game = self.games.get_mut(&id).ok_or_else(no_game)?;
        let is_news = game.unsent.is_some() || game.exchange == Exchange::None;
        if is_news {
            game.share(game.current().clone(), Exchange::Sent, now.time());
        }
        let link = game.to_link();
        if is_news {
            self.count(id);
        }
        Ok(link)
    }

    pub fn remove(&mut self, id: GameId) -> Result<(), Failure> {
        let game = self.games.remove(&id).ok_or_else(no_game)?;
        self.removals.insert(id, game.removals.saturating_add(1));
        Ok(())
    }

    fn begin(&mut self, game: LinkGame, now: &Now) -> Result<GameId, Failure> {
        self.ensure_room()?;
        Ok(self.put(LinkGame { at: now.time(), ..game }))
    }

    fn ensure_room(&self) -> Result<(), Failure> {
        if self.games.len() >= MOST_GAMES {
            let detail = format!("Friends keeps at most {MOST_GAMES} games of Jungle");
            return Err(Failure::new(ErrorCode::TooManyLinkGames, detail));
        }
        Ok(())
    }

    fn put(&mut self, game: LinkGame) -> GameId {
        let (id, removals) = (game.id, self.times_removed(game.id));
        self.games.insert(id, LinkGame { removals, ..game });
        id
    }

    fn times_removed(&self, id: GameId) -> u32 {
        self.removals.get(&id).copied().unwrap_or(0)
    }

    /// Notes the game's result, if it has one and none is known yet.
    fn count(&mut self, id: GameId) {
        let counted = self.games.get(&id).filter(|game| !game.is_set_up());
        if let Some(result) = counted.and_then(|game| game.friend.zip(game.verdict())) {
            self.results.entry(id).or_insert(result);
        }
    }
}

fn no_game() -> Failure {
    Failure::new(ErrorCode::NoGame, "no such game by link is kept")
}
