//! A little one's game, which cannot be lost. Moves are not counted, fuses do not burn, moss does
//! not spread and a boss always misses. The companion helps, as `position/gift.rs` tells.

use super::Game;
use crate::event::Recorder;
use crate::game::PlayError;
use crate::journey::moves::Move;
use crate::journey::position::evaluation::Evaluator;

impl Game {
    /// Makes the rest of an unfinished game a little one's. It cannot be taken back.
    pub fn hand_to_little_one(&mut self) -> Result<(), PlayError> {
        if self.ending.is_some() {
            return Err(PlayError::GameOver);
        }
        let played = self.moves_played();
        self.history.little_one_from.get_or_insert(played);
        Ok(())
    }

    /// The move that a hand shows her. It is chosen as the wiggle is, but may be a tap or a power.
    pub fn move_to_show(&self) -> Option<Move> {
        let evaluator = Evaluator::from(&self.position);
        let best = || self.legal_moves().max_by_key(|&candidate| evaluator.evaluate(candidate));
        let power = || self.best_aims(self.position.first_ready()?).first().copied();
        self.swap_being_taught().map(Move::Swap).or_else(power).or_else(best)
    }

    /// Ends a move that has not won: the companion throws what is due, and sees that a move is left.
    pub(super) fn help(&mut self, is_a_turn: bool, recorder: &mut impl Recorder) {
        if is_a_turn {
            self.position.help(self.moves_spent, self.level.sample(), recorder);
        }
        if !self.position.field.has_move() {
            self.reshuffle(recorder);
        }
        if self.ending.take().is_some() {
            self.position.rescue(recorder);
        }
    }
}
