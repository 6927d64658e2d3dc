//! One ply of retrograde analysis, for every placing at once.
//!
//! A move changes one animal's spot, or two if it captures, wherever the others are. So it is the
//! same step through the array for a whole run of words, each of which holds up to 62 placings.

use super::layout::{Axis, BIT, COLUMN, Layout, Placings, ROW, SLAB, TAKEN, spots};
use crate::board::{Bitboard, RIVER, lengthwise_jumps, sideways_jumps, squares, steps, traps};
use crate::{Options, Piece, Position, Side, Square};

/// An axis, and its animal's spots before and after a move.
type Change = (usize, Bitboard, Bitboard);

/// What a move does in each slab where it can be made.
struct Run {
    /// The spots of the slab's animal that allow the move.
    slabs: Bitboard,
    /// The slab that it leads to, if that is another.
    onto: Option<usize>,
    /// The first word before the move and after it, within their slabs.
    before: usize,
    after: usize,
    stride: usize,
    count: usize,
    /// The spots of the bit's animal that allow the move, if that animal has no part in it.
    aside: Bitboard,
    /// If it takes or is taken: the squares that it may have left, and the number of its new bit.
    capture: (Bitboard, u32),
}

/// The rules of one ending, in the form that a sweep needs.
pub(super) struct Sweeper {
    pub layout: Layout,
    pub options: Options,
    /// By the side that moves.
    runs: [Vec<Run>; 2],
    /// By the side that moves, the placings in which it is not one step from the enemy's den.
    unfinished: [Placings; 2],
}

impl Sweeper {
    pub fn new(layout: Layout, options: Options) -> Self {
        let unfinished = |side: Side| {
            layout.placings(|axis| if axis.belongs_to(side) { !traps(side.opponent()) } else { !0 })
        };
        let runs = Side::BOTH.map(|side| runs(&layout, side, options));
        Self { layout, options, runs, unfinished: Side::BOTH.map(unfinished) }
    }

    /// Finds the placings in which `mover` can neither enter the den nor move into `targets`.
    ///
    /// If the targets are lost for the opponent, these are the placings that the mover has not won.
    /// If they are those that the opponent has not won, these are the ones that the mover has lost.
    pub fn sweep(&self, mover: Side, targets: &[Bitboard], found: &mut Placings) {
        let (slab_len, first) = (self.layout.slab_len(), self.layout.axes[BIT]);
        let slab = |index: usize| index * slab_len..(index + 1) * slab_len;
        found.resize(targets.len(), 0);
        for (index, spot) in spots(self.layout.axes[SLAB].spots).enumerate() {
            let (words, near) = (&mut found[slab(index)], &targets[slab(index)]);
            // A move that takes nothing can be made backward too. No target has two animals on one
            // square, so none of these moves lands on another animal.
            match first.piece.filter(|piece| piece.side == mover) {
                Some(piece) if piece.animal.can_jump() => {
                    merge(words, near, |_, to| reach(piece, to & !TAKEN, self.options));
                }
                Some(_) => merge(words, near, |_, to| steps(to & !TAKEN)),
                None => words.fill(0),
            }
            for run in self.runs[mover as usize].iter().filter(|run| run.slabs & spot != 0) {
                run.mark(words, &targets[slab(run.onto.unwrap_or(index))]);
            }
            merge(words, &self.unfinished[mover as usize][slab(index)], |can, all| all & !can);
        }
    }
}

impl Run {
    /// `path` is the water that the move jumps over.
    fn new(layout: &Layout, changes: &[Change], path: Bitboard) -> Self {
        let axes = layout.axes;
        let change = |axis| changes.iter().find(|change| change.0 == axis);
        let clear = |axis: Axis| !(path & axis.spots);
        let (rows, columns) = (axes[ROW].len(), axes[COLUMN].len());
        let word = |spot: fn(&Change) -> Bitboard| {
            let place = |axis: usize| change(axis).map_or(0, |it| axes[axis].place(spot(it)));
            place(ROW) * columns + place(COLUMN)
        };
        let (stride, count) = match (change(ROW), change(COLUMN)) {
            (None, None) => (1, rows * columns),
            (Some(_), None) => (1, columns),
            (None, Some(_)) => (columns, rows),
            (Some(_), Some(_)) => (1, 1),
        };
        Self {
            slabs: change(SLAB).map_or(clear(axes[SLAB]), |&(_, before, _)| before),
            onto: change(SLAB).map(|&(_, _, after)| axes[SLAB].place(after)),
            before: word(|change| change.1),
            after: word(|change| change.2),
            stride,
            count,
            aside: clear(axes[BIT]),
            capture: (0, 0),
        }
    }

    /// Adds to `words` the placings from which this move leads into `targets`.
    fn mark(&self, words: &mut [Bitboard], targets: &[Bitboard]) {
        let (aside, (origins, bit)) = (self.aside, self.capture);
        if origins == 0 {
            self.each(words, targets, |to| to & aside);
        } else {
            self.each(words, targets, |to| to & aside | (to >> bit & 1).wrapping_neg() & origins);
        }
    }

    fn each(&self, words: &mut [Bitboard], targets: &[Bitboard], from: impl Fn(u64) -> u64) {
        let span = (self.count - 1) * self.stride + 1;
        let (words, targets) = (&mut words[self.before..][..span], &targets[self.after..][..span]);
        // The compiler vectorises only the first of these loops.
        if self.stride == 1 {
            merge(words, targets, |word, to| word | from(to));
        } else {
            let rows = words.chunks_exact_mut(self.stride).zip(targets.chunks_exact(self.stride));
            rows.for_each(|(row, to)| row[0] |= from(to[0]));
            words[span - 1] |= from(targets[span - 1]);
        }
    }
}

/// Replaces each word by what `join` makes of it and its counterpart.
pub(super) fn merge(words: &mut [Bitboard], others: &[Bitboard], join: impl Fn(u64, u64) -> u64) {
    for (word, &other) in words.iter_mut().zip(others) {
        *word = join(*word, other);
    }
}

/// Every move of a side, but for those of the bit's animal that take nothing.
fn runs(layout: &Layout, side: Side, options: Options) -> Vec<Run> {
    let animals = || (0..).zip(layout.axes).filter_map(|(index, axis)| Some((index, axis.piece?)));
    let mut runs = Vec::new();
    for (mover, piece) in animals().filter(|(_, piece)| piece.side == side) {
        let ground = layout.axes[mover].spots & !TAKEN;
        for to in squares(ground) {
            let origins = || squares(reach(piece, to.bit(), options) & ground);
            let takes = |from, victim| can_take((from, piece), (to, victim), options);
            if mover == BIT {
                for (axis, victim) in animals() {
                    let origins = origins().filter(|&from| takes(from, victim));
                    let capture = (origins.map(Square::bit).sum(), to.index() as u32);
                    if capture.0 != 0 {
                        let run = Run::new(layout, &[(axis, to.bit(), TAKEN)], 0);
                        runs.push(Run { aside: 0, capture, ..run });
                    }
                }
                continue;
            }
            for from in origins() {
                let (moved, path) = ((mover, from.bit(), to.bit()), between(from, to));
                let mut plain = Run::new(layout, &[moved], path);
                for (axis, _) in animals().filter(|&(_, victim)| takes(from, victim)) {
                    if axis == BIT {
                        plain.capture = (to.bit(), TAKEN.trailing_zeros());
                    } else {
                        runs.push(Run::new(layout, &[moved, (axis, to.bit(), TAKEN)], path));
                    }
                }
                runs.push(plain);
            }
        }
    }
    runs
}

/// The squares one step or jump away, on an empty board.
#[inline(always)]
fn reach(piece: Piece, from: Bitboard, options: Options) -> Bitboard {
    let only_if = |allowed, set| if allowed { set } else { 0 };
    steps(from)
        | only_if(piece.animal.can_jump(), sideways_jumps(from, RIVER))
        | only_if(options.jumps.allows_lengthwise(piece.animal), lengthwise_jumps(from, RIVER))
}

/// The squares that a move passes over.
fn between(from: Square, to: Square) -> Bitboard {
    let is_on_way = |&over: &Square| from.steps_to(over) + over.steps_to(to) == from.steps_to(to);
    squares(RIVER & !from.bit() & !to.bit()).filter(is_on_way).map(Square::bit).sum()
}

/// Asks the move generator, so that the rules of capture are not stated again.
fn can_take(taker: (Square, Piece), victim: (Square, Piece), options: Options) -> bool {
    Position::new(&[taker, victim], taker.1.side)
        .is_ok_and(|position| position.prey(options)[taker.1.animal as usize] != 0)
}
