//! The games that two people are playing on this device.

use super::Games;
use super::flip::Flip;
use super::jungle::Jungle;
use crate::protocol::{FlipSlot, GameId, JungleSlot, Side, TableGame, Verdict};
use crate::store::GameType;

impl Games {
    /// The game for two that is in its slot, and how it has ended for the first seat.
    pub fn on_the_table(&self, game: TableGame) -> Option<(GameId, Option<Verdict>)> {
        Some(match game {
            TableGame::Jungle => {
                let saved = self.jungle.slots.get(JungleSlot::Friend).ok()?;
                let verdict = Jungle::summary(saved).result.map(|result| match result.winner {
                    Some(Side::Red) => Verdict::Win,
                    Some(Side::Blue) => Verdict::Loss,
                    None => Verdict::Draw,
                });
                (saved.id, verdict)
            }
            TableGame::Flip => {
                let saved = self.flip.slots.get(FlipSlot::Friend).ok()?;
                (saved.id, Flip::summary(saved).verdict)
            }
        })
    }
}
