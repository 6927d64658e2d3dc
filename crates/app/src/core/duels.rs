//! Who sat on each side of the games for two, and who won. Both players keep the same entry, so a
//! merge of either's profile with any other can bring the news, and none counts a game twice.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::games::Games;
use crate::host::PlayerId;
use crate::protocol::{GameId, TableGame, Verdict};

/// In the order of [`Seats`](crate::protocol::Seats). `None` is a guest.
pub type Sides = [Option<PlayerId>; 2];

/// Of two entries for one game, the greater is the later.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Duel {
    /// How often the verdict has changed, which an undo also does.
    changes: u32,
    /// For the first side.
    pub verdict: Option<Verdict>,
    pub game: TableGame,
    pub sides: Sides,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Duels {
    games: BTreeMap<GameId, Duel>,
    /// Who was last chosen for each side.
    pub seats: BTreeMap<TableGame, Sides>,
}

impl Duels {
    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.seats.is_empty()
    }

    pub fn get(&self, id: GameId) -> Option<Duel> {
        self.games.get(&id).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = (GameId, Duel)> {
        self.games.iter().map(|(&id, &duel)| (id, duel))
    }

    pub fn begin(&mut self, id: GameId, game: TableGame, sides: Sides) {
        self.games.insert(id, Duel { changes: 0, verdict: None, game, sides });
    }

    /// Notes an ending of the game on the table, or its undoing. Returns the entry if it changed.
    pub fn follow(&mut self, games: &Games, game: TableGame) -> Option<(GameId, Duel)> {
        let (id, verdict) = games.on_the_table(game)?;
        let duel = self.games.get_mut(&id).filter(|duel| duel.verdict != verdict)?;
        (duel.verdict, duel.changes) = (verdict, duel.changes.saturating_add(1));
        Some((id, *duel))
    }

    /// Tells whether the entry was news.
    pub fn learn(&mut self, id: GameId, duel: Duel) -> bool {
        let is_news = self.get(id) < Some(duel);
        if is_news {
            self.games.insert(id, duel);
        }
        is_news
    }

    pub fn merge(&mut self, other: Self) {
        for (id, duel) in other.games {
            self.learn(id, duel);
        }
        for (game, sides) in other.seats {
            self.seats.entry(game).or_insert(sides);
        }
    }
}

impl Duel {
    /// Whether it has ever ended, so that its players should know of it.
    pub fn has_ended(&self) -> bool {
        self.changes > 0
    }
}
