//! Principal variation search below the root.
//!
//! A den's only neighbours are its traps. So a piece on an enemy trap wins next move unless it is
//! taken: the search treats such an *intruder* as chess programs treat check. The numbers
//! of each technique are in [`tuning`](super::tuning).

use super::limits::Budget;
use super::line::{Action, Line, Node};
use super::ordering::{Candidate, Candidates, Context, History};
use super::score::{INFINITY, MAX_ESTIMATE, MAX_PLY, Score, is_decided, win_at};
use super::table::{self, Bound, Entry, TranspositionTable};
use super::tuning::{
    draw_scaling, futility, history_bonus, internal_reduction, late_move_pruning,
    late_move_reduction, null_move, reverse_futility, transposition,
};
use crate::board::{Bitboard, steps, traps};
use crate::game::QUIET_PLY_LIMIT;
use crate::{Options, Position, Side};

pub(super) struct Search<'a> {
    pub line: Line<'a>,
    pub budget: Budget<'a>,
    pub table: &'a mut TranspositionTable,
    pub history: &'a mut History,
    pub options: Options,
    /// What a draw is worth to each side.
    pub draw: [Score; 2],
    /// By ply: the estimate of the node, and its killer, the last quiet move that refuted one.
    pub estimates: [Score; MAX_PLY + 1],
    pub killers: [Option<Action>; MAX_PLY + 2],
}

/// The scores that matter: at or below `alpha`, or at or above `beta`, a bound is enough.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    /// Asks only whether the score exceeds `alpha`.
    pub fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// What the loop over a node's moves needs to know of it.
struct Visit {
    ply: usize,
    depth: i32,
    estimate: Score,
    /// Whether the estimate is better than at the mover's last turn.
    improving: bool,
    /// Whether some move is expected to reach `beta`.
    expects_cut: bool,
    destinations: [Bitboard; 8],
    remembered: Option<Action>,
}

impl Search<'_> {
    /// The score of the move just played from `ply`, for the side that played it.
    pub fn reply(&mut self, ply: usize, depth: i32, window: Window, expects_cut: bool) -> Score {
        let window = Window { alpha: -window.beta, beta: -window.alpha };
        self.budget.count_node();
        match self.verdict(ply + 1) {
            Some(score) => -score,
            None if depth <= 0 => -self.quiesce(ply + 1, window),
            None => -self.explore(ply + 1, depth, window, expects_cut),
        }
    }

    /// The score of a node that needs no search.
    fn verdict(&mut self, ply: usize) -> Option<Score> {
        let node = self.line.at(ply);
        let (position, mover) = (&node.position, node.position.turn());
        let draw = self.draw[mover as usize];
        if position.den_is_entered(mover) || position.side(mover) == 0 {
            return Some(-win_at(ply));
        }
        if node.quiet >= QUIET_PLY_LIMIT {
            let is_stuck = position.count_moves(self.options) == 0;
            return Some(if is_stuck { -win_at(ply) } else { draw });
        }
        if let Some(plies) = self.line.cycle(ply) {
            match self.options.no_chasing.then(|| self.line.chaser(ply, plies)).flatten() {
                None => return Some(draw),
                // The rule will make the chaser play something else, so it may as well do so now.
                Some(chaser) if chaser != mover => return Some(MAX_ESTIMATE),
                Some(_) => {}
            }
        }
        if intruders(position, mover.opponent()) != 0 {
            return Some(win_at(ply + 1));
        }
        (ply >= MAX_PLY).then(|| self.estimate(ply))
    }

    fn estimate(&mut self, ply: usize) -> Score {
        let score = self.line.evaluate(ply);
        let node = self.line.at(ply);
        let draw = self.draw[node.position.turn() as usize];
        let idle = node.quiet.saturating_sub(draw_scaling::PATIENCE) as Score;
        score + (draw - score) * idle / draw_scaling::SPAN
    }

    /// Where the mover's animals may go without losing at once, or the score if that settles it.
    #[inline(always)]
    fn choices(&self, ply: usize) -> Result<[Bitboard; 8], Score> {
        let node = self.line.at(ply);
        let (position, mover) = (&node.position, node.position.turn());
        let destinations = position.destinations(self.options);
        let reach = destinations.iter().fold(0, |all, set| all | set);
        let (intruders, foes) = (intruders(position, mover), position.side(mover.opponent()));
        if reach == 0 {
            Err(-win_at(ply))
        } else if node.quiet + 3 > QUIET_PLY_LIMIT || intruders == foes {
            // The game may end before the den is reached.
            Ok(destinations)
        } else if intruders != 0 {
            let can_be_saved = intruders.is_power_of_two() && reach & intruders != 0;
            can_be_saved.then(|| destinations.map(|set| set & intruders)).ok_or(-win_at(ply + 2))
        } else if reach & traps(mover.opponent()) & !steps(foes) != 0 && !foes.is_power_of_two() {
            // Nobody guards that trap. A last foe might be taken sooner, so that case is searched.
            Err(win_at(ply + 3))
        } else {
            Ok(destinations)
        }
    }

    /// Quiescence search: plays out the captures, so that no estimate is trusted in mid-fight.
    fn quiesce(&mut self, ply: usize, mut window: Window) -> Score {
        let destinations = match self.choices(ply) {
            Ok(destinations) => destinations,
            Err(score) => return score,
        };
        let estimate = self.estimate(ply);
        let Node { position, quiet, .. } = self.line.at(ply);
        let must_take = intruders(position, position.turn()) != 0 && quiet + 1 < QUIET_PLY_LIMIT;
        let mut best = if must_take { -win_at(ply + 2) } else { estimate };
        if best >= window.beta {
            return best;
        }
        let mut captures = Candidates::new();
        captures.add_captures(position, destinations, self.options);
        while best < window.beta
            && let Some(Candidate { action, .. }) = captures.take_best()
        {
            window.alpha = window.alpha.max(best);
            self.line.play(ply, action);
            best = best.max(self.reply(ply, 0, window, false));
        }
        best
    }

    /// Searches a node, unless memory or a quick test shows that it does not matter.
    fn explore(&mut self, ply: usize, mut depth: i32, window: Window, expects_cut: bool) -> Score {
        // Mate-distance pruning: no win from here can be quicker than one already found.
        if window.alpha >= win_at(ply + 1) {
            return window.alpha;
        }
        let hash = self.line.at(ply).hash;
        let slot = self.table.slot(hash);
        let destinations = match self.choices(ply) {
            Ok(destinations) => destinations,
            Err(score) => return score,
        };
        let estimate = self.estimate(ply);
        let entry = Some(slot).filter(|slot| table::matches(slot, hash));
        if let Some(entry) = entry.filter(|entry| self.suffices(entry, ply, depth, window)) {
            return entry.score(ply);
        }
        self.estimates[ply] = estimate;
        self.killers[ply + 1] = None;
        let improving = ply > 2 && estimate > self.estimates[ply - 2];

        let position = &self.line.at(ply).position;
        if intruders(position, position.turn()) != 0 {
            // The intruder extension, like the check extension of chess.
            depth += 1;
        } else if !window.is_open() && !is_decided(window.beta) {
            let known = entry.filter(|entry| entry.settles(ply, estimate));
            let guess = known.map_or(estimate, |entry| entry.score(ply));
            if guess >= window.beta && !is_decided(guess) {
                if self.reverse_futility_cuts(ply, depth, guess - window.beta, improving) {
                    return (guess + window.beta) / 2;
                }
                if let Some(score) = self.null_move_cutoff(ply, depth, window.beta, guess) {
                    return score;
                }
            }
        }
        let is_legal = |action: &Action| action.to.is_in(destinations[action.animal as usize]);
        let remembered = entry.and_then(|entry| entry.best).filter(is_legal);
        // Internal iterative reduction: a shallower search finds a good move for next time.
        if remembered.is_none() && depth >= internal_reduction::MIN_DEPTH {
            depth -= 1;
        }
        let visit =
            Visit { ply, depth, estimate, improving, expects_cut, destinations, remembered };
        self.try_moves(visit, window)
    }

    /// Whether an entry of the transposition table cuts the node off.
    fn suffices(&self, entry: &Entry, ply: usize, depth: i32, window: Window) -> bool {
        let draw_is_far = self.line.at(ply).quiet + transposition::DRAW_HORIZON < QUIET_PLY_LIMIT;
        !window.is_open()
            && i32::from(entry.depth) >= depth
            && entry.settles(ply, window.beta)
            && draw_is_far
    }

    /// Reverse futility pruning: whether a `lead` over `beta` is too large to be lost in time.
    fn reverse_futility_cuts(&self, ply: usize, depth: i32, lead: Score, improving: bool) -> bool {
        use reverse_futility::{MARGIN, MARGIN_PER_PLY, MAX_DEPTH};
        let position = &self.line.at(ply).position;
        let mover = position.turn();
        let is_besieged = position.side(mover.opponent()) & steps(traps(mover)) != 0;
        let margin = MARGIN + MARGIN_PER_PLY * (depth - i32::from(improving));
        depth <= MAX_DEPTH && !is_besieged && lead >= margin
    }

    /// Null-move pruning: a score of at least `beta`, if the mover stays ahead after passing.
    fn null_move_cutoff(
        &mut self,
        ply: usize,
        depth: i32,
        beta: Score,
        guess: Score,
    ) -> Option<Score> {
        let node = self.line.at(ply);
        let pieces = node.position.side(node.position.turn()).count_ones();
        if depth < null_move::MIN_DEPTH || node.last.is_none() || pieces < null_move::MIN_PIECES {
            return None;
        }
        let for_lead =
            ((guess - beta) / null_move::LEAD_PER_PLY).min(null_move::MAX_PLIES_FOR_LEAD);
        let reduction = null_move::REDUCTION + depth / null_move::DEPTH_PER_PLY + for_lead;
        self.line.pass(ply);
        let score = self.reply(ply, depth - 1 - reduction, Window::above(beta - 1), false);
        (score >= beta).then_some(if is_decided(score) { beta } else { score })
    }

    /// Tries the remembered move, and only then lists the others: staged move generation.
    fn try_moves(&mut self, mut visit: Visit, mut window: Window) -> Score {
        let Visit { ply, depth, .. } = visit;
        let position = self.line.at(ply).position;
        let foes = position.side(position.turn().opponent());
        let (mut best, mut best_action) = (-INFINITY, None);
        let (mut candidates, mut quiet_failures) = (Candidates::new(), Candidates::new());
        if let Some(action) = visit.remembered {
            visit.destinations[action.animal as usize] ^= action.to.bit();
            candidates.push(action, 0);
        }
        let mut all_listed = false;
        let mut tried = 0;
        loop {
            let Some(candidate) = candidates.take_best() else {
                if all_listed {
                    break;
                }
                all_listed = true;
                candidates.add_captures(&position, visit.destinations, self.options);
                let history = (&*self.history, self.context(ply));
                candidates.add_quiet(&position, visit.destinations, history, self.killers[ply]);
                continue;
            };
            let action = candidate.action;
            let is_quiet = !action.to.is_in(foes);
            let is_raid = action.to.is_in(steps(traps(position.turn().opponent())));
            let can_skip = tried > 0 && is_quiet && !is_raid && !is_decided(best);
            if can_skip
                && !window.is_open()
                && (visit.is_late(tried) || visit.is_futile(window.alpha))
            {
                continue;
            }
            self.line.play(ply, action);
            let score = if tried == 0 {
                self.reply(ply, depth - 1, window, !window.is_open() && !visit.expects_cut)
            } else {
                let reduction =
                    visit.late_move_reduction(tried, candidate, window) - i32::from(is_raid);
                self.try_later_move(&visit, if is_quiet { reduction } else { 0 }, window)
            };
            if self.budget.is_spent() {
                return 0;
            }
            tried += 1;
            best = best.max(score);
            if score > window.alpha {
                (window.alpha, best_action) = (score, Some(action));
            }
            if score >= window.beta {
                if is_quiet {
                    self.learn(&visit, action, &quiet_failures);
                }
                break;
            }
            if is_quiet {
                quiet_failures.push(action, 0);
            }
        }
        let bound = match best_action {
            None => Bound::AtMost,
            Some(_) if best >= window.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        self.table.store(self.line.at(ply).hash, (ply, depth), (best, bound), best_action);
        best
    }

    /// A later move is probably worse. It gets a full search only once a reduced one, and then a
    /// null-window one, say otherwise.
    fn try_later_move(&mut self, visit: &Visit, reduction: i32, window: Window) -> Score {
        let (ply, depth, narrow) = (visit.ply, visit.depth - 1, Window::above(window.alpha));
        let reduced = (depth - reduction).max(1);
        if reduced < depth {
            let score = self.reply(ply, reduced, narrow, true);
            if score <= window.alpha {
                return score;
            }
        }
        let score = self.reply(ply, depth, narrow, !visit.expects_cut);
        if score > window.alpha && window.is_open() {
            self.reply(ply, depth, window, false)
        } else {
            score
        }
    }

    /// The killer and history heuristics: remembers the quiet move that refuted a position, and
    /// those that were tried in vain.
    fn learn(&mut self, visit: &Visit, refutation: Action, failures: &Candidates) {
        let (mover, context) = (self.line.at(visit.ply).position.turn(), self.context(visit.ply));
        let bonus =
            (history_bonus::PER_PLY * visit.depth + history_bonus::OFFSET).min(history_bonus::MAX);
        self.killers[visit.ply] = Some(refutation);
        self.history.reward(mover, context, refutation, bonus);
        failures.actions().for_each(|action| self.history.reward(mover, context, action, -bonus));
    }

    fn context(&self, ply: usize) -> Context {
        [self.line.at(ply).last, self.line.at(ply - 1).last]
    }
}

impl Visit {
    /// Late-move pruning: whether a quiet move comes too late in the order to be tried.
    fn is_late(&self, tried: i32) -> bool {
        let enough = late_move_pruning::MOVES + self.depth * self.depth;
        tried >= if self.improving { enough } else { enough / 2 }
    }

    /// Futility pruning: whether a quiet move has too much to make up to be tried.
    fn is_futile(&self, alpha: Score) -> bool {
        let best_case = self.estimate + futility::MARGIN + futility::MARGIN_PER_PLY * self.depth;
        self.depth <= futility::MAX_DEPTH && best_case <= alpha
    }

    /// How many plies less a quiet move deserves.
    fn late_move_reduction(&self, tried: i32, candidate: Candidate, window: Window) -> i32 {
        use late_move_reduction::{
            BASE, GROWTH, MAX_MERIT, MERIT_PER_UNIT, NODE_TYPE, NOT_IMPROVING, PLY,
        };
        // Eight times the base-2 logarithm, nearly.
        let log = |n: i32| 8 * n.ilog2() as i32 + ((8 * n) >> n.ilog2()) - 8;
        let usual = BASE + log(self.depth) * log(tried + 1) * GROWTH / 16;
        let doubts = NODE_TYPE * (i32::from(self.expects_cut) - i32::from(window.is_open()))
            + NOT_IMPROVING * i32::from(!self.improving);
        let merit = candidate.promise.clamp(-MAX_MERIT, MAX_MERIT) / MERIT_PER_UNIT;
        (usual + doubts - merit) / PLY
    }
}

/// The enemies on `owner`'s traps.
fn intruders(position: &Position, owner: Side) -> Bitboard {
    position.side(owner.opponent()) & traps(owner)
}
