//! Proves or refutes "the side to move wins in so many moves", by trying everything.
//!
//! It guesses nothing, and its memory is keyed by whole positions rather than hashes. It ignores
//! the draw rules, which cannot touch a puzzle: a win with no move to spare repeats no position.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::board::den;
use crate::{Animal, Game, Move, Options, Position};

/// The memory has two to this power entries, of 32 bytes.
const MEMORY_BITS: u32 = 17;

/// The stop flag was set before the answer was known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped")]
pub struct Stopped;

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u128,
    too_few: u32,
    enough: Option<u32>,
}

/// An exhaustive search. `moves` always counts the attacker's moves, the winning one included.
/// Each extra move takes several times longer; six take a fraction of a second.
pub struct Solver<'a> {
    pub(super) options: Options,
    pub(super) stop: &'a AtomicBool,
    memory: Vec<Entry>,
    /// The defence that last held, by the attacker's moves left. It often holds again.
    defences: [Option<Move>; 16],
}

impl<'a> Solver<'a> {
    pub fn new(options: Options, stop: &'a AtomicBool) -> Self {
        Self {
            options,
            stop,
            memory: vec![Entry::default(); 1 << MEMORY_BITS],
            defences: [None; 16],
        }
    }

    /// The fewest moves, up to `moves`, in which the side to move wins by force.
    pub fn win_in(&mut self, position: &Position, moves: u32) -> Result<Option<u32>, Stopped> {
        for fewest in 1..=moves {
            if self.wins(position, fewest)? {
                return Ok(Some(fewest));
            }
        }
        Ok(None)
    }

    /// Every first move with which the side to move wins within `moves`.
    pub fn winning_moves(&mut self, position: &Position, moves: u32) -> Result<Vec<Move>, Stopped> {
        let mut winning = Vec::new();
        for (animal, attack) in self.moves(position) {
            if moves > 0 && self.is_lost(&position.after(animal, attack), moves - 1)? {
                winning.push(attack);
            }
        }
        Ok(winning)
    }

    /// The first move of a quickest win within `moves`, if there is one.
    pub fn winning_move(
        &mut self,
        position: &Position,
        moves: u32,
    ) -> Result<Option<Move>, Stopped> {
        let Some(fewest) = self.win_in(position, moves)? else { return Ok(None) };
        self.first_win(position, fewest)
    }

    /// Whether the side to move has lost, or must lose within `moves` more of the attacker's.
    pub fn is_lost(&mut self, position: &Position, moves: u32) -> Result<bool, Stopped> {
        if moves == 0 {
            return Ok(position.count_moves(self.options) == 0);
        }
        let slot = moves as usize % self.defences.len();
        let mut defences = self.moves(position);
        defences.sort_by_key(|&(_, defence)| Some(defence) != self.defences[slot]);
        for (animal, defence) in defences {
            if !self.wins(&position.after(animal, defence), moves)? {
                self.defences[slot] = Some(defence);
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The move that holds out longest against an attacker with `moves` left. Of equals, it
    /// prefers a capture, and then to stay near its den. `None` if there is no move.
    pub fn best_defence(
        &mut self,
        position: &Position,
        moves: u32,
    ) -> Result<Option<Move>, Stopped> {
        let mut ranked = Vec::new();
        for (animal, defence) in self.moves(position) {
            let lasts = self.win_in(&position.after(animal, defence), moves)?.unwrap_or(u32::MAX);
            let takes = position.piece_at(defence.to).is_some();
            ranked.push((lasts, takes, Reverse(defence.to.steps_to_den(position.turn())), defence));
        }
        Ok(ranked.into_iter().max().map(|(.., defence)| defence))
    }

    /// The fewest moves, up to `moves`, in which the waiting side would win if the mover passed.
    pub fn threat(&mut self, position: &Position, moves: u32) -> Result<Option<u32>, Stopped> {
        self.win_in(&position.after_passing(), moves)
    }

    /// Every move after which the other side cannot win within `moves`.
    pub fn saving_moves(&mut self, position: &Position, moves: u32) -> Result<Vec<Move>, Stopped> {
        let mut saving = Vec::new();
        for (animal, defence) in self.moves(position) {
            if self.win_in(&position.after(animal, defence), moves)?.is_none() {
                saving.push(defence);
            }
        }
        Ok(saving)
    }

    /// The game played on to the mover's quickest win, against the best defence. It is unchanged
    /// if there is no win within `moves`.
    pub fn play_out(&mut self, mut game: Game, moves: u32) -> Result<Game, Stopped> {
        for left in (1..=moves).rev() {
            let attack = self.winning_move(game.position(), left)?;
            if attack.is_none_or(|attack| game.play(attack).is_err()) {
                break;
            }
            let defence = self.best_defence(game.position(), left - 1)?;
            if defence.is_none_or(|defence| game.play(defence).is_err()) {
                break;
            }
        }
        Ok(game)
    }

    fn wins(&mut self, position: &Position, moves: u32) -> Result<bool, Stopped> {
        if moves == 1 {
            return Ok(self.wins_at_once(position));
        }
        if self.stop.load(Ordering::Relaxed) {
            return Err(Stopped);
        }
        let key = position.key();
        let slot = slot(key);
        let mut known = self.memory[slot];
        if known.key != key {
            known = Entry { key, ..Entry::default() };
        }
        if moves <= known.too_few || known.enough.is_some_and(|enough| moves >= enough) {
            return Ok(moves > known.too_few);
        }
        let wins = self.first_win(position, moves)?.is_some();
        self.memory[slot] = if wins {
            Entry { enough: Some(moves), ..known }
        } else {
            Entry { too_few: moves, ..known }
        };
        Ok(wins)
    }

    fn first_win(&mut self, position: &Position, moves: u32) -> Result<Option<Move>, Stopped> {
        for (animal, attack) in self.moves(position) {
            if self.is_lost(&position.after(animal, attack), moves - 1)? {
                return Ok(Some(attack));
            }
        }
        Ok(None)
    }

    fn wins_at_once(&self, position: &Position) -> bool {
        // A move takes one piece at most, and closes at most one way to each of the others. So
        // against two pieces with two ways each, only the den will do.
        let ways = position.after_passing().destinations(self.options);
        if ways.iter().filter(|ways| ways.count_ones() >= 2).count() >= 2 {
            let den = den(position.turn().opponent());
            return position.destinations(self.options).iter().any(|ways| ways & den != 0);
        }
        let mut wins = false;
        position.for_each_move(self.options, |animal, attack| {
            wins = wins || position.after(animal, attack).count_moves(self.options) == 0;
        });
        wins
    }

    /// Captures first, and then the moves that end nearest the enemy's den.
    pub(super) fn moves(&self, position: &Position) -> Vec<(Animal, Move)> {
        let enemy = position.turn().opponent();
        let mut moves = Vec::with_capacity(32);
        position.for_each_move(self.options, |animal, legal| moves.push((animal, legal)));
        moves.sort_by_key(|(_, legal)| {
            (!legal.to.is_in(position.side(enemy) | den(enemy)), legal.to.steps_to_den(enemy))
        });
        moves
    }
}

fn slot(key: u128) -> usize {
    let mixed = key.wrapping_mul(0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645);
    (mixed >> (u128::BITS - MEMORY_BITS)) as usize
}
