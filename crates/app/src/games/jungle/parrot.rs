//! The Parrot takes the player's rating as a game starts, and keeps it until the game ends.

use menagerie_jungle::engine::{parrot_rating_for, rating_of};

use super::session::JungleSession;
use super::stats::JungleStats;
use crate::protocol::{Animal, JungleLevel};

/// The rating at which the Parrot would play a game that started now.
pub fn next_rating(stats: &JungleStats) -> u16 {
    parrot_rating_for(stats.game_rating().value())
}

impl JungleSession {
    /// Practice from a game with the Parrot keeps that game's rating.
    pub(super) fn match_parrot_to(&mut self, stats: &JungleStats) {
        if self.is_with_parrot() {
            self.parrot_rating.get_or_insert_with(|| next_rating(stats));
        }
    }

    pub(super) fn is_with_parrot(&self) -> bool {
        self.opponent.is_some_and(|opponent| opponent.level == JungleLevel::Parrot)
    }

    /// How strongly the computer plays this game.
    pub(super) fn opponent_rating(&self) -> Option<u16> {
        self.opponent?.level.on_ladder().map(rating_of).or(self.parrot_rating)
    }

    /// The level whose coins a win earns. For the Parrot it is the highest that it has reached.
    pub(super) fn paid_level(&self) -> Option<Animal> {
        let rating = self.opponent_rating()?;
        let reached = Animal::ALL.into_iter().rfind(|&level| rating_of(level) <= rating);
        Some(reached.unwrap_or(Animal::Rat))
    }
}
