//! Iterative deepening over the moves that the game allows.

use std::sync::atomic::AtomicBool;

use super::Engine;
use super::limits::{Budget, Limits};
use super::line::Line;
use super::score::{INFINITY, MAX_PLY, Score, WIN, is_decided, moves_to_win};
use super::search::{Search, Window};
use super::tuning::{CONTEMPT, aspiration, late_move_reduction};
use crate::{Game, Move, Options, Ply};

pub(super) const MAX_DEPTH: u32 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub best: Move,
    /// For the side to move. See [`expected_result`](super::network::expected_result).
    pub score: i32,
    /// The last depth that was finished, in plies.
    pub depth: u32,
    pub nodes: u64,
}

impl Analysis {
    /// The winner's moves until a forced win, if one was seen: negative if the mover is the loser.
    pub fn win_in(&self) -> Option<i32> {
        moves_to_win(self.score)
    }
}

/// A move to choose from.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub ply: Ply,
    /// Added to its score, for variety or for weakness.
    pub noise: Score,
    /// Its score, if it leads to a solved ending and needs no search.
    pub solved: Option<Score>,
}

/// What a search is asked.
pub(super) struct SearchRequest<'a> {
    pub game: &'a Game,
    /// The game's, or stricter.
    pub options: Options,
    /// Never empty.
    pub choices: Vec<Choice>,
    pub contempt: Score,
    /// Whether an ending of few animals is solved first.
    pub is_exact: bool,
}

impl<'a> SearchRequest<'a> {
    /// Which move is best, if a draw is worth half a point? `None` if the game is over.
    pub fn impartial(game: &'a Game) -> Option<Self> {
        let choices =
            game.allowed_plies().map(|ply| Choice { ply, noise: 0, solved: None }).collect();
        let request = Self { game, options: game.options(), choices, contempt: 0, is_exact: false };
        game.outcome().is_none().then_some(request)
    }

    pub fn to_win(game: &'a Game) -> Option<Self> {
        Some(Self { contempt: CONTEMPT, ..Self::impartial(game)? })
    }

    pub fn exactly(self) -> Self {
        Self { is_exact: true, ..self }
    }
}

impl Engine {
    pub(super) fn search_root(
        &mut self,
        mut request: SearchRequest,
        mut limits: Limits,
        stop: &AtomicBool,
        mut report: impl FnMut(&Analysis),
    ) -> Option<Analysis> {
        let (exact, mut score) = (self.consult_endings(&mut request, &mut limits, stop), 0);
        let mut search = self.begin(&request, limits, stop);
        let mut choices = request.choices;
        let mut found =
            Analysis { best: choices.first()?.ply.into(), score: 0, depth: 0, nodes: 0 };
        for depth in 1..=limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) {
            search.deepen(&mut choices, depth as i32, &mut score);
            found.score = exact.unwrap_or(score);
            (found.best, found.nodes) = (choices[0].ply.into(), search.budget.nodes());
            if search.budget.is_spent() {
                break;
            }
            found.depth = depth;
            report(&found);
            // Reductions can hide a shorter win, but hardly at twice its length.
            if 2 * (WIN - found.score.abs()) + 2 <= depth as Score {
                break;
            }
        }
        Some(found)
    }

    pub(super) fn begin<'a>(
        &'a mut self,
        request: &SearchRequest,
        limits: Limits,
        stop: &'a AtomicBool,
    ) -> Search<'a> {
        let SearchRequest { game, options, contempt, .. } = *request;
        let mut draw = [contempt; 2];
        draw[game.position().turn() as usize] = -contempt;
        Search {
            line: Line::new(game, &self.network, salt(options, draw[0])),
            budget: Budget::new(limits, &self.clock, stop),
            table: &mut self.table,
            history: &mut self.history,
            options,
            draw,
            estimates: [0; MAX_PLY + 1],
            killers: [None; MAX_PLY + 2],
        }
    }
}

/// Keeps apart, in the table, what was found under other rules or with another value for a draw.
fn salt(options: Options, reds_draw: Score) -> u64 {
    let house_rules: u64 = options.house_rules().map(|rule| 1 << rule as u64).sum();
    let usual = (reds_draw as u64) << 3 | (options.jumps as u64) << 1 | options.no_chasing as u64;
    usual ^ house_rules << 32
}

impl Search<'_> {
    /// Searches one depth in an aspiration window around the last `score`, which widens until it
    /// holds the new one.
    pub(super) fn deepen(&mut self, choices: &mut [Choice], depth: i32, score: &mut Score) {
        let is_steady = depth >= aspiration::MIN_DEPTH && !is_decided(*score);
        let mut width = if is_steady { aspiration::WIDTH } else { 2 * INFINITY };
        let around = |score: Score, width: Score| Window {
            alpha: (score - width).max(-INFINITY),
            beta: (score + width).min(INFINITY),
        };
        let mut window = around(*score, width);
        loop {
            let Some(best) = self.choose(choices, depth, window) else { return };
            *score = best;
            width *= 2;
            if best <= window.alpha {
                window.alpha = around(best, width).alpha;
            } else if best >= window.beta {
                window.beta = around(best, width).beta;
            } else {
                return;
            }
        }
    }

    /// Brings the best choice to the front and returns its score, if the budget lasts to find one.
    fn choose(&mut self, choices: &mut [Choice], depth: i32, mut window: Window) -> Option<Score> {
        let (mut best, floor) = (-INFINITY, window.alpha);
        for index in 0..choices.len() {
            let Choice { ply, noise, solved } = choices[index];
            let mut score_within = |depth, Window { alpha, beta }| {
                if let Some(score) = solved {
                    return score;
                }
                let plain = |bound| if is_decided(bound) { bound } else { bound - noise };
                self.line.play(0, ply.into());
                let window = Window { alpha: plain(alpha), beta: plain(beta) };
                let score = self.reply(0, depth - 1, window, beta - alpha == 1);
                if is_decided(score) { score } else { score + noise }
            };
            let narrow = Window::above(window.alpha);
            let is_reached = |&&(place, least): &&(usize, i32)| index >= place && depth >= least;
            let reduction = late_move_reduction::AT_ROOT.iter().filter(is_reached).count() as i32;
            let mut score = INFINITY;
            if reduction > 0 && ply.captured.is_none() {
                score = score_within(depth - reduction, narrow);
            }
            if index > 0 && score > window.alpha {
                score = score_within(depth, narrow);
            }
            if score > window.alpha {
                score = score_within(depth, window);
            }
            if self.budget.is_spent() {
                return (best > floor).then_some(best);
            }
            best = best.max(score);
            if score > window.alpha {
                window.alpha = score;
                choices[..=index].rotate_right(1);
            }
            if score >= window.beta {
                break;
            }
        }
        Some(best)
    }
}
