//! The games that two people are playing on this device.

use super::Games;
use super::flip::Flip;
use super::jungle::Jungle;
use crate::protocol::{FlipSlot, GameId, JungleSlot, Side, TableGame, Verdict};
use crate::store::GameType;

/// What a whole game for two is counted under, for good.
pub const FOR_TWO: &str = "forTwo";

impl Games {
    /// Whether a game for two has been played far enough to earn coins.
    pub fn is_whole_game(&self, game: TableGame, id: GameId) -> bool {
        match game {
            TableGame::Jungle => self.jungle.stats.lasting.has(FOR_TWO, id),
            TableGame::Flip => self.flip.stats.lasting.has(FOR_TWO, id),
        }
    }

    /// Counts such a game for a player who sat at it while it was another's turn at the device.
    pub fn count_whole_game(&mut self, game: TableGame, id: GameId) {
        match game {
            TableGame::Jungle => self.jungle.stats.lasting.add(FOR_TWO, id),
            TableGame::Flip => self.flip.stats.lasting.add(FOR_TWO, id),
        }
    }

    /// The game for two that is in its slot, and how it has ended for the first seat.
    pub fn on_the_table(&self, game: TableGame) -> Option<(GameId, Option<Verdict>)> {
        Some(match game {
            TableGame::Jungle => {
                let saved = self.jungle.slots.get(JungleSlot::Friend).ok()?;
                let result = Jungle::summary(saved).result;
                (saved.id, result.map(|result| Verdict::for_side(Side::Red, result.winner)))
            }
            TableGame::Flip => {
                let saved = self.flip.slots.get(FlipSlot::Friend).ok()?;
                (saved.id, Flip::summary(saved).verdict)
            }
        })
    }
}
