//! Making a move: what it costs, how the board answers it, and whether that ends the game.

use super::turn::Turn;
use super::{Ending, Game};
use crate::event::{Event, Recorder};
use crate::game::PlayError;
use crate::journey::field::deal;
use crate::journey::moves::Move;
use crate::journey::terms::{ENCORE_CHAIN, Twist};

impl Game {
    pub(super) fn play_into(
        &mut self,
        played: Move,
        recorder: &mut impl Recorder,
    ) -> Result<(), PlayError> {
        self.check(played)?;
        self.advance(played, self.moves_left(), recorder);
        Ok(())
    }

    /// The one way in which a legal move is made, for players and simulations alike. It is given
    /// the moves that are left, and returns those left after it. Only the coach, in games that it
    /// imagines, allows other `moves_left` than the level does.
    pub(super) fn advance(
        &mut self,
        played: Move,
        moves_left: u32,
        recorder: &mut impl Recorder,
    ) -> u32 {
        self.history.moves.push(played);
        // A power takes no turn, so the board does not answer it.
        let is_a_turn = played.teammate().is_none();
        self.moves_spent += u32::from(is_a_turn);
        let (number, marked) = (self.moves_spent, self.position.threat);
        let fuse_due = self.level.fuse_due(number).filter(|_| is_a_turn);
        let (is_extended, is_little_ones) = (self.is_extended(), self.is_little_ones());
        let Self { level, position, hidden, generator, .. } = self;
        let gained_before = position.moves_gained;
        let mut turn = Turn { level, position, hidden, generator, recorder, fuse_due };

        let chain = turn.cascade(played);
        self.longest_chain = self.longest_chain.max(chain);
        if is_given_back(level.terms().twist, played, chain) {
            turn.position.gain_moves(1, turn.recorder);
        }
        let gained = turn.position.moves_gained - gained_before;
        let moves_left =
            if is_little_ones { 0 } else { moves_left + gained - u32::from(is_a_turn) };

        if turn.position.goals.are_met() {
            turn.finale(if is_extended { 0 } else { moves_left });
            self.ending = Some(Ending::Won);
        } else if is_little_ones {
            if is_a_turn {
                turn.bluster(marked, number);
            }
            self.help(is_a_turn, recorder);
        } else if is_a_turn && turn.answer(marked, number) {
            self.ending = Some(Ending::Fuse);
        } else {
            self.go_on(moves_left, recorder);
        }
        moves_left
    }

    /// A power that is ready can still be used after the last move.
    fn go_on(&mut self, moves_left: u32, recorder: &mut impl Recorder) {
        self.has_only_powers = moves_left == 0 && self.position.first_ready().is_some();
        if moves_left == 0 {
            self.ending = (!self.has_only_powers).then_some(Ending::OutOfMoves);
        } else if !self.position.field.has_move() {
            self.reshuffle(recorder);
        }
    }

    pub(super) fn reshuffle(&mut self, recorder: &mut impl Recorder) {
        let field = &mut self.position.field;
        match deal::reshuffle(field, self.level.colours(), &mut self.generator) {
            Some(reshuffle) => {
                field.board = reshuffle.board.clone();
                recorder.record(|| Event::Reshuffle(reshuffle));
            }
            None => self.ending = Some(Ending::Stuck),
        }
    }
}

fn is_given_back(twist: Option<Twist>, played: Move, chain: u32) -> bool {
    match (twist, played) {
        (Some(Twist::FreeFire), Move::Fire(_)) => true,
        (Some(Twist::Encore), Move::Swap(_) | Move::Fire(_)) => chain >= ENCORE_CHAIN,
        _ => false,
    }
}
