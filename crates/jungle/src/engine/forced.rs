//! Checks a win that the search has seen, against every defence and under the draw rules.
//!
//! The search's own word is not enough: its table may take one position for another, and knows
//! neither what has been repeated nor how near the draw is. Here it only suggests the winner's
//! moves, which is what lets this go much further than the coach's proofs.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use super::Engine;
use super::limits::Limits;
use super::line::Action;
use super::root::SearchRequest;
use super::score::{MAX_PLY, Score, WIN, win_at};
use super::search::{Search, Window};
use super::table;
use crate::board::den;
use crate::{Game, Ply, Position, QUIET_PLY_LIMIT};

/// The line must have room for a win, and for the searches that suggest its last moves.
const LONGEST_WIN: usize = MAX_PLY / 3;

/// What has been proved from one game's position, so that a check that ran out can be resumed.
#[derive(Default)]
pub(crate) struct Proofs {
    /// By a position's key, the moves within which the side to move wins.
    wins: HashMap<u128, usize>,
}

struct Check<'a> {
    search: Search<'a>,
    proofs: &'a mut Proofs,
    /// The positions whose next occurrence is a draw. A quickest win visits no position twice, so
    /// no others can be.
    repeated: Vec<Position>,
}

impl Engine {
    /// Whether it is proved, within the limits, that `first` leads to a win in `win_in` moves, in
    /// the sense of [`Analysis::win_in`](super::Analysis::win_in).
    pub(crate) fn confirms(
        &mut self,
        game: &Game,
        (first, win_in): (Ply, i32),
        proofs: &mut Proofs,
        limits: Limits,
        stop: &AtomicBool,
    ) -> bool {
        let moves = win_in.unsigned_abs() as usize;
        let Some(request) = SearchRequest::impartial(game).filter(|_| moves <= LONGEST_WIN) else {
            return false;
        };
        let repeated = game.repeated();
        let mut check = Check { search: self.begin(&request, limits, stop), proofs, repeated };
        check.search.line.play(0, first.into());
        if win_in > 0 { check.loses(1, moves - 1) } else { check.wins(1, moves) }
    }
}

impl Check<'_> {
    /// Whether the side to move at `ply` is proved to win within so many of its moves.
    fn wins(&mut self, ply: usize, moves: usize) -> bool {
        let node = *self.search.line.at(ply);
        if moves == 0 || self.is_drawn(ply) {
            return false;
        }
        let goal = den(node.position.turn().opponent());
        if node.position.destinations(self.search.options).iter().any(|set| set & goal != 0) {
            return true;
        }
        let key = node.position.key();
        let is_in_time = |known: usize| known <= moves && node.quiet + 2 * known <= QUIET_PLY_LIMIT;
        if self.proofs.wins.get(&key).is_some_and(|&known| is_in_time(known)) {
            return true;
        }
        self.search.budget.count_node();
        self.search.line.evaluate(ply);
        let found = (self.remembered_win(ply, moves)).or_else(|| self.searched_win(ply, moves));
        // The shortest wins are the most numerous, and the cheapest to find again.
        if let Some(needed @ 3..) = found {
            self.proofs.wins.insert(key, needed);
        }
        found.is_some()
    }

    /// Whether the side to move at `ply` is proved to lose within so many of its opponent's moves.
    fn loses(&mut self, ply: usize, moves: usize) -> bool {
        let defences = self.actions(ply);
        if defences.is_empty() {
            return true;
        }
        if self.is_drawn(ply) || self.search.budget.is_spent() {
            return false;
        }
        self.search.budget.count_node();
        self.search.line.evaluate(ply);
        defences.into_iter().all(|defence| {
            self.search.line.play(ply, defence);
            self.wins(ply + 1, moves)
        })
    }

    /// Tries the move that the table has for this position.
    fn remembered_win(&mut self, ply: usize, moves: usize) -> Option<usize> {
        let node = self.search.line.at(ply);
        let entry = Some(self.search.table.slot(node.hash));
        let entry = entry.filter(|entry| table::matches(entry, node.hash))?;
        let destinations = node.position.destinations(self.search.options);
        let best = entry.best.filter(|best| best.to.is_in(destinations[best.animal as usize]))?;
        self.try_win(ply, best, entry.score(ply), moves)
    }

    /// Searches ever deeper for a move that looks like a win, and tries it.
    fn searched_win(&mut self, ply: usize, moves: usize) -> Option<usize> {
        let (mut actions, enemy) =
            (self.actions(ply), self.search.line.at(ply - 1).position.turn());
        actions.sort_by_key(|action| action.to.steps_to_den(enemy));
        let window = Window::above(win_at(ply + 2 * moves - 1) - 1);
        for depth in (0..=2 * moves as i32).step_by(2) {
            for &action in &actions {
                self.search.line.play(ply, action);
                let score = self.search.reply(ply, depth, window, false);
                if self.search.budget.is_spent() {
                    return None;
                }
                if let Some(needed) = self.try_win(ply, action, score, moves) {
                    return Some(needed);
                }
            }
        }
        None
    }

    /// The moves that a `score` promises, if they are few enough and `action` keeps the promise.
    fn try_win(&mut self, ply: usize, action: Action, score: Score, most: usize) -> Option<usize> {
        let promised = ((WIN - score) as usize).checked_sub(ply)?.div_ceil(2);
        (1..=most).contains(&promised).then_some(())?;
        self.search.line.play(ply, action);
        self.loses(ply + 1, promised - 1).then_some(promised)
    }

    fn is_drawn(&self, ply: usize) -> bool {
        let node = self.search.line.at(ply);
        node.quiet >= QUIET_PLY_LIMIT || self.repeated.contains(&node.position)
    }

    fn actions(&self, ply: usize) -> Vec<Action> {
        let mut actions = Vec::with_capacity(32);
        self.search.line.at(ply).position.for_each_move(self.search.options, |animal, each| {
            actions.push(Action { animal, to: each.to });
        });
        actions
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Move, Options};

    /// The engine has first seen the win in a game with no past.
    fn confirms(game: &Game, first: &str, win_in: i32) -> bool {
        let (mut engine, stop) = (Engine::new(), AtomicBool::new(false));
        let fresh = Game::from_position(*game.position(), game.options());
        engine.judge(&fresh, Limits::depth(8), &stop);
        let first = game.allowed_plies().find(|&ply| Move::from(ply).to_string() == first).unwrap();
        let limits = Limits::nodes(50_000);
        engine.confirms(game, (first, win_in), &mut Proofs::default(), limits, &stop)
    }

    fn played(position: &str, moves: &str) -> Game {
        let mut game = Game::from_position(position.parse().unwrap(), Options::default());
        for each in moves.split_whitespace() {
            game.play(each.parse().unwrap()).unwrap();
        }
        game
    }

    #[test]
    fn a_claim_holds_only_if_it_is_true() {
        let game = played("7/5L1/7/7/r2d3/7/7/7/C5R w", "");
        assert!(confirms(&game, "f8f9", 3));
        assert!(!confirms(&game, "f8f9", 2) && !confirms(&game, "f8f7", 3));
        assert!(!confirms(&game, "f8f9", -3));
    }

    #[test]
    fn a_defence_that_repeats_a_position_for_the_third_time_holds() {
        let start = "5L1/7/7/7/r2d3/7/7/7/C5R w";
        let game = played(start, "f9f8 a5a4 f8f9 a4a5 f9f8 a5a4");
        assert!(confirms(&played(&game.position().to_string(), ""), "f8f9", 3));
        assert!(!confirms(&game, "f8f9", 3));
    }
}
