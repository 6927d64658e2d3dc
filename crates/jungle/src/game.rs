//! A game: a position with its past.

use crate::referee::judge;
use crate::repetition::{ends_in_chase, ends_in_repetition};
use crate::{Ending, Move, Options, Outcome, Piece, Ply, Position, Reason, Refusal, Side, Square};

/// This many plies in a row without a capture draw the game.
pub const QUIET_PLY_LIMIT: usize = 100;

/// A game of Jungle, in progress or finished.
///
/// It serializes as a snapshot, with `redo`, `resigned` and `drawAgreed` only where they apply:
///
/// ```json
/// {"start": "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w",
///  "options": {"jumps": "sideways", "noChasing": false},
///  "moves": "a3a4 a7a6", "redo": "a4a5", "resigned": "blue"}
/// ```
///
/// Deserializing replays the whole snapshot, and fails if any of it breaks the rules. So does
/// parsing the text that it displays as, which is meant for people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    options: Options,
    /// The start, and then the position after each ply of `history`.
    positions: Vec<Position>,
    history: Vec<Ply>,
    /// The plies taken back, with the next to redo last.
    undone: Vec<Ply>,
    /// An ending that the players chose, and no move made: a resignation or an agreed draw.
    declared: Option<Outcome>,
}

/// A move that can be played now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LegalMove {
    pub from: Square,
    pub to: Square,
    pub capture: bool,
}

impl From<LegalMove> for Move {
    fn from(legal: LegalMove) -> Self {
        Self { from: legal.from, to: legal.to }
    }
}

/// What [`Game::undo`] took back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undone {
    Ply(Ply),
    Resignation,
    Agreement,
}

/// The game has already ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the game is over")]
pub struct GameOver;

/// Why [`Game::play`] did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    #[error("the game is over")]
    GameOver,
    #[error(transparent)]
    Refused(#[from] Refusal),
}

impl Game {
    pub fn new(options: Options) -> Self {
        Self::from_position(Position::start(), options)
    }

    /// A game from any position. If that position is already won, so is the game.
    pub fn from_position(start: Position, options: Options) -> Self {
        Self { options, positions: vec![start], history: vec![], undone: vec![], declared: None }
    }

    pub fn options(&self) -> Options {
        self.options
    }

    /// The position that the game began with.
    pub fn start(&self) -> &Position {
        &self.positions[0]
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.positions[self.history.len()]
    }

    /// The start, and then the position after each ply of the history.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The plies that led to the position now, oldest first.
    pub fn history(&self) -> &[Ply] {
        &self.history
    }

    /// The game as it stood after its first few plies, with nothing to redo. `None` if it has fewer.
    pub fn after(&self, plies: usize) -> Option<Self> {
        let (positions, history) =
            (self.positions.get(..=plies)?.into(), self.history[..plies].into());
        Some(Self { options: self.options, positions, history, undone: vec![], declared: None })
    }

    /// The pieces taken in this game, in the order taken.
    pub fn captured(&self) -> impl Iterator<Item = Piece> {
        self.history.iter().filter_map(|ply| ply.captured)
    }

    /// How the game ended, or `None` while it goes on. A win outranks a draw on the same move.
    pub fn outcome(&self) -> Option<Outcome> {
        let position = self.position();
        let mover = position.turn();
        if self.declared.is_some() {
            self.declared
        } else if position.den_is_entered(mover) {
            Some(Outcome::loss(mover, Ending::Den))
        } else if position.side(mover) == 0 {
            Some(Outcome::loss(mover, Ending::NoPieces))
        } else if position.count_moves(self.options) == 0 {
            Some(Outcome::loss(mover, Ending::NoMoves))
        } else if ends_in_repetition(self.since_last_capture()) {
            Some(Outcome::draw(Ending::Repetition))
        } else if self.quiet_plies() >= QUIET_PLY_LIMIT {
            Some(Outcome::draw(Ending::NoCaptures))
        } else {
            None
        }
    }

    /// Every move that [`play`](Self::play) would accept. Empty exactly when the game is over.
    pub fn legal_moves(&self) -> Vec<LegalMove> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        self.allowed_plies()
            .map(|ply| LegalMove { from: ply.from, to: ply.to, capture: ply.captured.is_some() })
            .collect()
    }

    /// The plies that may yet pass without a capture. The last of them draws the game.
    pub fn plies_to_draw(&self) -> usize {
        QUIET_PLY_LIMIT.saturating_sub(self.quiet_plies())
    }

    /// The draw that a move would make. `None` also if the move is not legal.
    pub fn draw_made_by(&self, attempt: Move) -> Option<Ending> {
        let outcome = self.sequel(attempt)?.outcome()?;
        outcome.winner.is_none().then_some(outcome.ending)
    }

    /// The draw that the opponent could make in answer to a move.
    pub fn draw_allowed_by(&self, attempt: Move) -> Option<Ending> {
        let sequel = self.sequel(attempt)?;
        let (now, past) = (sequel.position(), sequel.since_last_capture());
        let mut candidates = Vec::new();
        now.for_each_move(self.options, |animal, reply| {
            if sequel.plies_to_draw() == 1 || past.contains(&now.after(animal, reply)) {
                candidates.push(reply);
            }
        });
        candidates.into_iter().find_map(|reply| sequel.draw_made_by(reply))
    }

    /// The game after a move, if that is legal.
    pub(crate) fn sequel(&self, attempt: Move) -> Option<Self> {
        let mut sequel = self.clone();
        sequel.play(attempt).ok().map(|_| sequel)
    }

    /// Plays a move, and forgets any that could have been redone. An error changes nothing.
    pub fn play(&mut self, attempt: Move) -> Result<Ply, PlayError> {
        if self.outcome().is_some() {
            return Err(PlayError::GameOver);
        }
        let refuse = |reason| Refusal::new(reason, self.position(), attempt);
        let ply = judge(self.position(), self.options, attempt).map_err(refuse)?;
        if self.is_banned(ply) {
            return Err(refuse(Reason::Chasing).into());
        }
        self.undone.clear();
        self.advance(ply);
        Ok(ply)
    }

    /// Gives the game up for either side, whoever is to move.
    pub fn resign(&mut self, side: Side) -> Result<(), GameOver> {
        self.declare(Outcome::loss(side, Ending::Resigned))
    }

    /// Ends the game in a draw that both sides want. Who offered it is no part of the game.
    pub fn agree_draw(&mut self) -> Result<(), GameOver> {
        self.declare(Outcome::draw(Ending::Agreed))
    }

    pub fn can_undo(&self) -> bool {
        self.declared.is_some() || !self.history.is_empty()
    }

    /// Takes back a resignation or an agreed draw, or else the last ply and any ending it caused.
    pub fn undo(&mut self) -> Option<Undone> {
        if let Some(Outcome { winner, .. }) = self.declared.take() {
            return Some(if winner.is_some() { Undone::Resignation } else { Undone::Agreement });
        }
        let ply = self.history.pop()?;
        self.positions.pop();
        self.undone.push(ply);
        Some(Undone::Ply(ply))
    }

    pub fn can_redo(&self) -> bool {
        self.declared.is_none() && !self.undone.is_empty()
    }

    /// Plays the ply last taken back. A declared ending is never redone, and blocks this meanwhile.
    pub fn redo(&mut self) -> Option<Ply> {
        if !self.can_redo() {
            return None;
        }
        let ply = self.undone.pop()?;
        self.advance(ply);
        Some(ply)
    }

    /// The plies taken back, in the order that they would be redone.
    pub fn redoable(&self) -> impl Iterator<Item = &Ply> {
        self.undone.iter().rev()
    }

    pub fn resigned(&self) -> Option<Side> {
        self.declared?.winner.map(Side::opponent)
    }

    pub fn is_draw_agreed(&self) -> bool {
        self.declared.is_some_and(|outcome| outcome.winner.is_none())
    }

    /// The ending, if the players chose it and no move made it: a resignation or an agreed draw.
    pub fn declared(&self) -> Option<Outcome> {
        self.declared
    }

    fn declare(&mut self, outcome: Outcome) -> Result<(), GameOver> {
        if self.outcome().is_some() {
            return Err(GameOver);
        }
        self.declared = Some(outcome);
        Ok(())
    }

    fn advance(&mut self, ply: Ply) {
        self.positions.push(self.position_after(ply));
        self.history.push(ply);
    }

    fn position_after(&self, ply: Ply) -> Position {
        self.position().after(ply.piece.animal, ply.into())
    }

    fn quiet_plies(&self) -> usize {
        self.history.iter().rev().take_while(|ply| ply.captured.is_none()).count()
    }

    /// The only positions that can occur again.
    pub(crate) fn since_last_capture(&self) -> &[Position] {
        &self.positions[self.history.len() - self.quiet_plies()..]
    }

    /// The positions whose next occurrence is a draw.
    pub(crate) fn repeated(&self) -> Vec<Position> {
        let past = self.since_last_capture();
        (0..past.len()).filter(|&at| past[..at].contains(&past[at])).map(|at| past[at]).collect()
    }

    /// The positions since the last capture, and then the one after `ply`.
    fn line_through(&self, ply: Ply) -> Vec<Position> {
        [self.since_last_capture(), &[self.position_after(ply)]].concat()
    }

    /// What can be played if the game is not over.
    pub(crate) fn allowed_plies(&self) -> impl Iterator<Item = Ply> {
        self.possible_plies().filter(|&ply| !self.is_banned(ply))
    }

    /// What the position allows, before the no-chasing rule has its say.
    fn possible_plies(&self) -> impl Iterator<Item = Ply> {
        let (position, options) = (self.position(), self.options);
        let moves = position.legal_moves(options).into_iter();
        moves.filter_map(move |legal| judge(position, options, legal).ok())
    }

    /// Whether the no-chasing rule, if it is in force, objects to `ply`.
    pub(crate) fn chases(&self, ply: Ply) -> bool {
        ends_in_chase(&self.line_through(ply), self.options)
    }

    /// A chaser must play something else, unless nothing else exists or the draw is due anyway.
    fn is_banned(&self, ply: Ply) -> bool {
        self.options.no_chasing
            && self.quiet_plies() + 1 < QUIET_PLY_LIMIT
            && self.chases(ply)
            && !self.possible_plies().all(|other| self.chases(other))
    }
}
