//! Playing and replaying moves: what each costs, how the board answers it, and whether that ends the game.

use super::turn::Turn;
use super::{EXTRA_MOVES, Ending, Game};
use crate::event::{Event, Recorder, Unrecorded};
use crate::game::PlayError;
use crate::journey::field::fuse;
use crate::journey::level::Level;
use crate::journey::moves::{History, Move};
use crate::journey::terms::{ENCORE_CHAIN, Twist};

impl Game {
    pub fn replay(level: &Level, history: &History) -> Result<Self, PlayError> {
        let mut game = Self::new(level, history.seed);
        loop {
            let played = game.moves_played();
            if history.extended_at == Some(played) {
                game.extend()?;
            }
            if history.little_one_from == Some(played) {
                game.hand_to_little_one()?;
            }
            let Some(&next) = history.moves.get(played as usize) else { break };
            game.play_into(next, &mut Unrecorded)?;
        }
        // A mark that lies beyond the last move was never reached.
        if game.history == *history { Ok(game) } else { Err(PlayError::CannotExtend) }
    }

    /// Plays a move, and tells what happened. A winning move's events include the finale.
    pub fn play(&mut self, played: Move) -> Result<Vec<Event>, PlayError> {
        let mut events = Vec::new();
        self.play_into(played, &mut events)?;
        Ok(events)
    }

    /// The game as it was after its first `moves` moves, if it has had that many.
    pub fn after(&self, moves: u32) -> Option<Self> {
        let history = History {
            seed: self.history.seed,
            moves: self.history.moves.get(..moves as usize)?.to_vec(),
            extended_at: self.history.extended_at.filter(|&at| at <= moves),
            little_one_from: self.history.little_one_from.filter(|&at| at <= moves),
        };
        Self::replay(&self.level, &history).ok()
    }

    /// Carries a lost game on with [`EXTRA_MOVES`] more moves, and as many more on every fuse.
    /// A win then earns one star, and nothing for its spare moves.
    pub fn extend(&mut self) -> Result<Vec<Event>, PlayError> {
        if !self.can_extend() {
            return Err(PlayError::CannotExtend);
        }
        (self.ending, self.history.extended_at) = (None, Some(self.moves_played()));
        let mut events = Vec::new();
        fuse::lengthen(&mut self.position.field.board, EXTRA_MOVES as u8, &mut events);
        if !self.position.field.has_move() {
            self.reshuffle(&mut events);
        }
        Ok(events)
    }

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
}

fn is_given_back(twist: Option<Twist>, played: Move, chain: u32) -> bool {
    match (twist, played) {
        (Some(Twist::FreeFire), Move::Fire(_)) => true,
        (Some(Twist::Encore), Move::Swap(_) | Move::Fire(_)) => chain >= ENCORE_CHAIN,
        _ => false,
    }
}
