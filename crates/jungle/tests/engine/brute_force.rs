//! What a side can force, found by playing every move in a real game. It knows only the rules.

use std::collections::HashMap;

use menagerie_jungle::Animal::{Cat, Dog, Elephant, Leopard, Lion, Rat, Tiger, Wolf};
use menagerie_jungle::engine::{Engine, Limits};
use menagerie_jungle::{Animal, Game, Move, Piece, Position, Side, Square};

use crate::NEVER;
use crate::model::{den, place};

/// A longer win is claimed only in a solved ending, and is looked up. `endings.rs` checks those.
const LONGEST: u32 = 6;

#[derive(Clone, Copy, Debug)]
pub enum Goal {
    Win,
    /// This animal enters the den.
    Enter(Piece),
    /// This animal is taken, and its taker is better off than at first after any reply.
    Catch(Piece),
    /// The side wins, or leads in animals by more than this, whatever the reply.
    Gain(i32),
    /// This animal is within two steps of the enemy's den, and still is after any reply.
    Raid(Piece),
    /// The same, for the three rows on the enemy's side of the river.
    Cross(Piece),
}

pub fn steps_to_den(square: Square, owner: Side) -> i32 {
    (place(square).0 - den(owner).0).abs() + (place(square).1 - den(owner).1).abs()
}

pub fn is_on_bank_of(square: Square, owner: Side) -> bool {
    (place(square).1 - den(owner).1).abs() <= 2
}

/// Whether `side` can force `goal` within so many moves of its own. `first` is the game's next.
pub fn forces(game: &Game, first: Option<Move>, side: Side, goal: Goal, moves: u32) -> bool {
    let mut search = Search::new(game, side, goal);
    match first {
        Some(first) => search.after(first, moves).expect("the first move is legal"),
        None => search.is_forced(moves),
    }
}

/// Whether a line of play ends with `side` meeting `goal`.
pub fn achieves(game: &Game, line: &[Move], side: Side, goal: Goal) -> bool {
    let mut search = Search::new(game, side, goal);
    line.iter().all(|&each| search.game.play(each).is_ok()) && search.is_met()
}

struct Search {
    game: Game,
    side: Side,
    goal: Goal,
    lead_at_first: i32,
    known: HashMap<(Position, u32, usize), bool>,
}

impl Search {
    fn new(game: &Game, side: Side, goal: Goal) -> Self {
        let lead_at_first = lead(game, side);
        Self { game: game.clone(), side, goal, lead_at_first, known: HashMap::new() }
    }

    fn is_forced(&mut self, moves: u32) -> bool {
        let position = *self.game.position();
        if matches!(self.goal, Goal::Win) && moves > LONGEST && position.is_ending() {
            return self.is_solved_win(moves);
        }
        if moves == 0 || self.game.outcome().is_some() || self.is_too_far(moves) {
            return false;
        }
        let key = (position, moves, self.game.plies_to_draw().min(2 * moves as usize + 1));
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let mut choices = position.legal_moves(self.game.options());
        choices.sort_by_key(|each| steps_to_den(each.to, self.side.opponent()));
        let is_ours = position.turn() == self.side;
        let mut results = choices.into_iter().filter_map(|each| self.after(each, moves));
        let is_forced = if is_ours { results.any(|won| won) } else { results.all(|won| won) };
        self.known.insert(key, is_forced);
        is_forced
    }

    fn is_solved_win(&self, moves: u32) -> bool {
        let found = Engine::new().search(&self.game, Limits::depth(1), &NEVER);
        let sign = if self.game.position().turn() == self.side { 1 } else { -1 };
        found
            .and_then(|found| found.win_in())
            .is_some_and(|n| (1..=moves as i32).contains(&(sign * n)))
    }

    /// `None` if the move is refused.
    fn after(&mut self, played: Move, moves: u32) -> Option<bool> {
        let is_ours = self.game.play(played).ok()?.piece.side == self.side;
        let is_forced = match self.goal {
            _ if !is_ours => self.is_forced(moves),
            Goal::Catch(victim) if self.game.position().find(victim).is_none() => self.is_met(),
            _ => self.is_met() || self.is_forced(moves - 1),
        };
        self.game.undo();
        Some(is_forced)
    }

    /// Whether the goal is met, just after a move by its side.
    fn is_met(&mut self) -> bool {
        let (side, enemy, before) = (self.side, self.side.opponent(), self.lead_at_first);
        let winner = self.game.outcome().map(|outcome| outcome.winner);
        let at = |game: &Game, piece| game.position().find(piece);
        match self.goal {
            _ if winner == Some(None) => false,
            Goal::Win => winner == Some(Some(side)),
            Goal::Enter(piece) => at(&self.game, piece).map(place) == Some(den(enemy)),
            Goal::Catch(victim) => {
                at(&self.game, victim).is_none()
                    && (winner.is_some() || self.lasts(|game| lead(game, side) > before))
            }
            Goal::Gain(_) if winner.is_some() => winner == Some(Some(side)),
            Goal::Gain(before) => {
                self.lasts(|game| lead(game, side) > before)
                    && !forces(&self.game, None, enemy, Goal::Win, 2)
            }
            Goal::Raid(piece) => {
                self.lasts(|game| at(game, piece).is_some_and(|at| steps_to_den(at, enemy) <= 2))
            }
            Goal::Cross(piece) => {
                self.lasts(|game| at(game, piece).is_some_and(|at| is_on_bank_of(at, enemy)))
            }
        }
    }

    /// Whether something holds now and after every reply, none of which wins.
    fn lasts(&mut self, holds: impl Fn(&Game) -> bool) -> bool {
        let enemy = Some(self.side.opponent());
        holds(&self.game)
            && self.game.legal_moves().into_iter().all(|reply| {
                self.game.play(reply.into()).unwrap();
                let is_lost = self.game.outcome().is_some_and(|outcome| outcome.winner == enemy);
                let lasts = holds(&self.game) && !is_lost;
                self.game.undo();
                lasts
            })
    }

    /// The one short cut: the den is out of reach, and there are too many enemies to win without it.
    fn is_too_far(&self, moves: u32) -> bool {
        let (position, enemy) = (self.game.position(), self.side.opponent());
        let is_near = |piece: Piece| {
            position.find(piece).is_some_and(|square| {
                let may_jump =
                    matches!(piece.animal, Lion | Tiger) && !is_on_bank_of(square, enemy);
                steps_to_den(square, enemy) - if may_jump { 5 } else { 0 } <= moves as i32
            })
        };
        let army = |side| ANIMALS.map(|animal| Piece { side, animal }).into_iter();
        match self.goal {
            Goal::Enter(piece) => !is_near(piece),
            Goal::Win => {
                !army(self.side).any(is_near)
                    && army(enemy).filter(|&piece| position.find(piece).is_some()).count() > 2
                    && position.legal_moves(self.game.options()).len() > 4
            }
            _ => false,
        }
    }
}

/// From the least valuable to the most.
const ANIMALS: [Animal; 8] = [Cat, Dog, Wolf, Leopard, Rat, Tiger, Lion, Elephant];

/// The worth of a side's animals less that of its enemy's, each from 1 to 8.
pub fn lead(game: &Game, side: Side) -> i32 {
    let mut animals = ANIMALS;
    if game.options().dog_beats_wolf {
        animals.swap(1, 2);
    }
    let has = |side, animal| i32::from(game.position().find(Piece { side, animal }).is_some());
    let lead = |(animal, worth)| worth * (has(side, animal) - has(side.opponent(), animal));
    animals.into_iter().zip(1..).map(lead).sum()
}
