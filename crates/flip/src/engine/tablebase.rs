//! Exact results for a few animals, all face up, worked out when they are first needed.

use std::collections::BTreeMap;

use super::score::{Score, WIN, delayed, final_score};
use crate::pieces::{PieceId, army, ids};
use crate::square::SYMMETRIES;
use crate::{Position, QUIET_LIMIT, Side, Square};

const MOST_ANIMALS: usize = 4;

/// Zero for a draw. Otherwise [`AT_ONCE`] less the plies until the capture or the blockade that
/// secures the result, and negative if the mover loses.
type Verdict = i8;
const AT_ONCE: Verdict = 64;

/// A symmetry takes any square to one of these: a corner, an edge or the middle.
const HOMES: [u8; 3] = [0, 1, 5];

/// For each square, its home and the symmetry that takes it there.
const FOLDS: [(usize, usize); 16] = {
    let mut folds = [(0, 0); 16];
    let mut case = 0;
    while case < 16 * 8 * 3 {
        let (square, symmetry, home) = (case % 16, case / 16 % 8, case / 128);
        if SYMMETRIES[symmetry][square].index() == HOMES[home] {
            folds[square] = (home, symmetry);
        }
        case += 1;
    }
    folds
};

/// The tables solved so far. All of them together take under a megabyte.
#[derive(Default)]
pub(super) struct Tablebase {
    tables: BTreeMap<u32, Vec<Verdict>>,
}

impl Tablebase {
    pub fn cover(position: &Position) -> bool {
        position.hidden == 0 && position.shown.count_ones() as usize <= MOST_ANIMALS
    }

    /// The exact score of a position that the tables cover, given the quiet plies already played.
    pub fn score(&mut self, position: &Position) -> Score {
        if let Some(score) = final_score(position) {
            return score;
        }
        let material = Material::of(position);
        let index = material.index(position);
        let verdict = match self.tables.get(&material.kind) {
            Some(table) => table[index],
            None => {
                let table = self.solve(&material);
                self.tables.entry(material.kind).or_insert(table)[index]
            }
        };
        let plies = i32::from(AT_ONCE - verdict.abs());
        let is_in_time = position.quiet_plies() + plies as u32 <= QUIET_LIMIT;
        if is_in_time { delayed(WIN * Score::from(verdict.signum()), plies) } else { 0 }
    }

    /// Finds the positions decided in no plies, then in one, and so on. The rest are draws.
    fn solve(&mut self, material: &Material) -> Vec<Verdict> {
        let mut table = vec![0; material.positions()];
        let (mut open, mut sequels) = (Vec::new(), Vec::new());
        for index in 0..table.len() {
            let Some(position) = material.position(index) else { continue };
            let (first, mut by_capture) = (sequels.len(), -AT_ONCE);
            position.turns().for_each(|turn| {
                let next = position.after_move(turn);
                if next.quiet == 0 {
                    let result = -self.score(&next).signum() as Verdict;
                    by_capture = by_capture.max(result * (AT_ONCE - 1));
                } else {
                    sequels.push(material.index(&next) as u16);
                }
            });
            open.push((index, by_capture, first..sequels.len()));
        }
        for plies in 0..=QUIET_LIMIT as Verdict {
            let before = open.len();
            open.retain(|(index, by_capture, moves)| {
                let replies = sequels[moves.clone()].iter().map(|&next| table[usize::from(next)]);
                let by_move = replies.min().map(|reply: Verdict| reply.signum() - reply);
                let best = by_move.unwrap_or(-AT_ONCE).max(*by_capture);
                let is_decided = best.abs() == AT_ONCE - plies;
                if is_decided {
                    table[*index] = best;
                }
                !is_decided
            });
            if plies > 0 && open.len() == before {
                break;
            }
        }
        table
    }
}

/// The animals of an ending, in the order that its table lists them.
struct Material {
    ids: [PieceId; MOST_ANIMALS],
    size: usize,
    /// Who takes whom. Materials of one kind share a table, whatever their animals and colours.
    kind: u32,
}

impl Material {
    fn of(position: &Position) -> Self {
        let [red, blue] = [Side::Red, Side::Blue].map(|side| Self::led_by(side, position));
        if red.kind >= blue.kind { red } else { blue }
    }

    fn led_by(side: Side, position: &Position) -> Self {
        let [own, enemies] = [side, side.opponent()].map(|side| ids(position.shown & army(side)));
        let mut material = Self { ids: [PieceId::new(0); MOST_ANIMALS], size: 0, kind: 0 };
        for id in own.clone().chain(enemies.clone()) {
            material.ids[material.size] = id;
            material.size += 1;
        }
        for id in own {
            // A digit for each enemy, and a zero to end the row.
            for enemy in enemies.clone() {
                let takes = |set: u16| u32::from(set & enemy.bit() != 0);
                material.kind = material.kind * 4 + 1 + takes(id.targets()) + takes(id.prey());
            }
            material.kind *= 4;
        }
        material
    }

    fn positions(&self) -> usize {
        (2 * HOMES.len()) << (4 * (self.size - 1))
    }

    /// The first animal's home, the other animals' squares, and whose turn it is.
    fn index(&self, position: &Position) -> usize {
        let places = position.places();
        let place = |id: &PieceId| places[id.slot()].map_or(0, Square::slot);
        let (home, symmetry) = FOLDS[place(&self.ids[0])];
        let others = self.ids[1..self.size].iter().map(|id| SYMMETRIES[symmetry][place(id)]);
        let squares = others.fold(home, |index, square| index * 16 + square.slot());
        squares * 2 + usize::from(position.mover != self.ids[0].side())
    }

    /// `None` if two animals would share a square.
    fn position(&self, index: usize) -> Option<Position> {
        let leader = self.ids[0].side();
        let mover = if index.is_multiple_of(2) { leader } else { leader.opponent() };
        let mut position = Position { mover, ..Position::EMPTY };
        let mut digits = index / 2;
        for (order, &id) in self.ids[..self.size].iter().enumerate().rev() {
            let square = Square::new(if order == 0 { HOMES[digits] } else { digits as u8 % 16 })?;
            if position.empty() & square.bit() == 0 {
                return None;
            }
            position.put(square, id);
            digits /= 16;
        }
        Some(position)
    }
}
