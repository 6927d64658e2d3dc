//! What the network is told about each animal.
//!
//! No input names a colour, a middle rank or a particular corner. An animal is known by how many
//! living enemies it fears and hunts, and by where the others stand from its point of view. So
//! what is learned in one position holds for its mirror images, and for other animals that rank
//! alike.

use crate::pieces::{PieceId, Pieces, army, ids};
use crate::square::{SYMMETRIES, Squares, beside, squares};
use crate::{Animal, Position, Square};

/// The ways in which two squares can lie, if rotations and reflections count as one.
const PLACINGS: usize = 33;

// Each group of inputs starts where the last one ends. The first three are told twice over: for
// a face-up animal and for a hidden one.
const HUNTERS: usize = 0;
const PREY: usize = HUNTERS + 7 * 3;
const ELDERS: usize = PREY + 7 * 3;
const WHEN_HIDDEN: usize = ELDERS + 4 * 4;
const TILES_LEFT: usize = 2 * WHEN_HIDDEN;
const EXITS: usize = TILES_LEFT + 17;
const HIDDEN_HUNTERS: usize = EXITS + 3 * 5 * 5;
const HIDDEN_PREY: usize = HIDDEN_HUNTERS + 4 * 5;
const ENEMIES: usize = HIDDEN_PREY + 4 * 5;
const FRIENDS: usize = ENEMIES + 3 * 2 * PLACINGS;
const PER_SIDE: usize = FRIENDS + 2 * PLACINGS;

/// The inputs of the mover's animals, and then those of the other side's.
pub const INPUTS: usize = 2 * PER_SIDE;

/// Works out the inputs of one position.
pub struct Inputs<'a> {
    position: &'a Position,
    /// Where each face-up piece stands.
    places: [Option<Square>; 16],
    tiles_left: usize,
}

impl<'a> Inputs<'a> {
    #[inline]
    pub fn new(position: &'a Position) -> Self {
        Self { position, places: position.places(), tiles_left: count(position.hidden) }
    }

    /// For each living animal, folds its inputs with `add`, and hands `done` the result and the
    /// animal's owner: 0 for the mover and 1 for the other side.
    #[inline]
    pub fn fold<T: Copy>(
        &self,
        start: T,
        add: impl Fn(&mut T, usize),
        mut done: impl FnMut(usize, T),
    ) {
        let mover = self.position.mover;
        for (owner, side) in [mover, mover.opponent()].into_iter().enumerate() {
            for id in ids(self.position.alive() & army(side)) {
                let mut total = start;
                let mut tell = |input| add(&mut total, owner * PER_SIDE + input);
                self.standing(id, &mut tell);
                if let Some(square) = self.places[id.slot()] {
                    self.surroundings(id, square, &mut tell);
                }
                done(owner, total);
            }
        }
    }

    /// How an animal ranks among the living.
    #[inline(always)]
    fn standing(&self, id: PieceId, tell: &mut impl FnMut(usize)) {
        let Position { shown, hidden, .. } = *self.position;
        let alive = shown | hidden;
        let has = |set: Pieces, id: PieceId| usize::from(set & id.bit() != 0);
        let base = has(hidden, id) * WHEN_HIDDEN;
        let hunters = count(alive & id.hunters());
        let kind = usize::from(id.animal() == Animal::Rat)
            + 2 * usize::from(id.animal() == Animal::Elephant);
        let elders = count(alive & army(id.side()) & !(id.bit() - 1)) - 1;
        tell(base + HUNTERS + hunters * 3 + has(shown, id.twin()) + 2 * has(hidden, id.twin()));
        tell(base + PREY + count(alive & id.prey()) * 3 + kind);
        tell(base + ELDERS + hunters.min(3) * 4 + elders.min(3));
        tell(TILES_LEFT + self.tiles_left);
    }

    /// Who and what is around a face-up animal.
    #[inline(always)]
    fn surroundings(&self, id: PieceId, square: Square, tell: &mut impl FnMut(usize)) {
        let position = self.position;
        let (near, empty) = (square.neighbours(), position.empty());
        let pairs = &PAIRS[square.slot()];
        let mut hunters = 0;
        for other in squares(position.sides[id.twin().side() as usize]) {
            let (enemy, pair) = (position.at(other).bit(), pairs[other.slot()]);
            let (is_hunter, is_prey) = (id.hunters() & enemy != 0, id.prey() & enemy != 0);
            let relation = usize::from(is_hunter) + 2 * usize::from(is_prey);
            let is_open = (pair.ways_out & empty != 0) & (pair.ways_in & empty != 0);
            tell(ENEMIES + (relation * 2 + usize::from(is_open)) * PLACINGS + pair.placing());
            hunters |= other.bit() * Squares::from(is_hunter);
        }
        let friends = position.sides[id.side() as usize] ^ square.bit();
        for other in squares(friends & (near | beside(near))) {
            let is_elder = position.at(other).slot() > id.slot();
            tell(FRIENDS + usize::from(is_elder) * PLACINGS + pairs[other.slot()].placing());
        }
        let (exits, safe_exits) = (near & empty, near & empty & !beside(hunters));
        tell(EXITS + ((count(near) - 2) * 5 + count(exits)) * 5 + count(safe_exits));
        let tiles = count(near & position.face_down).min(3);
        tell(HIDDEN_HUNTERS + tiles * 5 + count(position.hidden & id.hunters()).min(4));
        tell(HIDDEN_PREY + tiles * 5 + count(position.hidden & id.prey()).min(4));
    }
}

/// The oldest processors that we build for have no instruction to count bits.
#[inline(always)]
fn count(set: u16) -> usize {
    const COUNTS: [u8; 256] = {
        let mut counts = [0; 256];
        let mut byte = 0;
        while byte < 256 {
            counts[byte] = byte.count_ones() as u8;
            byte += 1;
        }
        counts
    };
    set.to_le_bytes().iter().map(|&byte| usize::from(COUNTS[usize::from(byte)])).sum()
}

/// How a second square lies from a first.
#[derive(Clone, Copy)]
struct Pair {
    placing: u8,
    /// The first steps of the shortest ways from the first square, and their last steps.
    ways_out: Squares,
    ways_in: Squares,
}

impl Pair {
    fn placing(self) -> usize {
        self.placing.into()
    }
}

static PAIRS: [[Pair; 16]; 16] = {
    let mut pairs = [[Pair { placing: 0, ways_out: 0, ways_in: 0 }; 16]; 16];
    let (mut number, mut placings) = (0, 0);
    while number < 256 {
        let (from, to) = (number / 16, number % 16);
        // A pair that no earlier one is an image of starts a new placing.
        if from != to && pairs[from][to].ways_out == 0 {
            let mut symmetry = 0;
            while symmetry < SYMMETRIES.len() {
                let (from, to) = (SYMMETRIES[symmetry][from], SYMMETRIES[symmetry][to]);
                pairs[from.slot()][to.slot()] = Pair {
                    placing: placings,
                    ways_out: toward(from, to),
                    ways_in: toward(to, from),
                };
                symmetry += 1;
            }
            placings += 1;
        }
        number += 1;
    }
    assert!(placings as usize == PLACINGS);
    pairs
};

/// The neighbours of `from` that are nearer to another square.
const fn toward(from: Square, to: Square) -> Squares {
    let mut reached = to.bit();
    while reached & from.neighbours() == 0 {
        reached |= beside(reached);
    }
    reached & from.neighbours()
}
