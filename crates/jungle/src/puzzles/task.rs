//! What a puzzle asks of the side that moves first, and the judging of its moves.

use serde::{Deserialize, Serialize};

use super::prize::Prize;
use super::{Refutation, Solver, Stopped};
use crate::{Game, Move};

/// Every move that does it is right. The methods take a game that begins at the puzzle's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PuzzleTask"))]
#[serde(tag = "aim", rename_all = "camelCase")]
pub enum Task {
    /// Win the game within `moves`.
    Win { moves: u32 },
    /// Come out ahead in animals within `moves`, so that no reply wins it back.
    WinAnimal { moves: u32 },
    /// Make one move, after which the other side cannot win within `moves`.
    SaveDen { moves: u32 },
    /// Make one move, after which it can win neither the game nor an animal within `moves`.
    KeepAnimals { moves: u32 },
}

/// What a move in a puzzle comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The move is right, and this is the defence that holds out longest.
    Answer(Move),
    Solved,
    Wrong(Refutation),
}

impl Task {
    /// How far ahead it looks, in moves of the side that attacks.
    pub fn moves(self) -> u32 {
        let (Self::Win { moves }
        | Self::WinAnimal { moves }
        | Self::SaveDen { moves }
        | Self::KeepAnimals { moves }) = self;
        moves
    }

    /// How many moves the player has in all.
    pub fn turns(self) -> u32 {
        if self.is_attack() { self.moves() } else { 1 }
    }

    pub fn turns_left(self, game: &Game) -> u32 {
        self.turns().saturating_sub(game.history().len().div_ceil(2) as u32)
    }

    /// Of the player's last move.
    pub fn judge(self, game: &Game, solver: &mut Solver) -> Result<Verdict, Stopped> {
        let (prize, position) = (self.prize(game), game.position());
        if !self.is_attack() {
            let loss = solver.refute_defence(prize, game, self.moves())?;
            return Ok(loss.map_or(Verdict::Solved, Verdict::Wrong));
        }
        let left = self.turns_left(game);
        if solver.yields(prize, position, 0)? {
            Ok(Verdict::Solved)
        } else if solver.yields(prize, position, left)? {
            Ok(solver
                .longest_defence(prize, position, left)?
                .map_or(Verdict::Solved, Verdict::Answer))
        } else {
            solver.refute_attack(prize, game, left).map(Verdict::Wrong)
        }
    }

    /// Every right move, on the player's turn.
    pub fn solutions(self, game: &Game, solver: &mut Solver) -> Result<Vec<Move>, Stopped> {
        let (prize, position) = (self.prize(game), game.position());
        let mut right = Vec::new();
        for (animal, each) in solver.moves(position) {
            let after = position.after(animal, each);
            let is_right = if self.is_attack() {
                solver.yields(prize, &after, self.turns_left(game).saturating_sub(1))?
            } else {
                !solver.forces(prize, &after, self.moves())?
            };
            right.extend(is_right.then_some(each));
        }
        Ok(right)
    }

    /// A right move, on the player's turn: the quickest, if the player attacks.
    pub fn hint(self, game: &Game, solver: &mut Solver) -> Result<Option<Move>, Stopped> {
        if self.is_attack() {
            solver.quickest_attack(self.prize(game), game.position(), self.turns_left(game))
        } else {
            Ok(self.solutions(game, solver)?.first().copied())
        }
    }

    /// Whether what it says of the start is so: the attacker needs exactly its moves, or the
    /// defender is under threat.
    pub(crate) fn is_true_of(self, game: &Game, solver: &mut Solver) -> Result<bool, Stopped> {
        let (prize, start, moves) = (self.prize(game), game.start(), self.moves());
        Ok(match self {
            Self::Win { .. } | Self::WinAnimal { .. } => {
                solver.prize_in(prize, start, moves)? == Some(moves)
            }
            Self::SaveDen { .. } | Self::KeepAnimals { .. } => {
                solver.forces(prize, &start.after_passing(), moves)?
            }
        })
    }

    fn is_attack(self) -> bool {
        matches!(self, Self::Win { .. } | Self::WinAnimal { .. })
    }

    fn prize(self, game: &Game) -> Prize {
        let (start, options) = (game.start(), game.options());
        match self {
            Self::Win { .. } | Self::SaveDen { .. } => Prize::Game,
            Self::WinAnimal { .. } => Prize::animal(start, start.turn(), options),
            Self::KeepAnimals { .. } => Prize::animal(start, start.turn().opponent(), options),
        }
    }
}
