//! Finds every legal move at once, with bitboards.
//!
//! `referee` states the same rules for one move at a time. A property test keeps the two equal.

use std::array;

use crate::Animal::{Elephant, Lion, Rat, Tiger};
use crate::board::{Bitboard, RIVER, den, lengthwise_jumps, sideways_jumps, squares, steps, traps};
use crate::{Animal, Jumps, Move, Position, Square};

impl Position {
    /// Every move that the side to move can make: none once the game is won.
    ///
    /// A position has no past, so this ignores draws and chasing. [`Game`](crate::Game) knows those.
    pub fn legal_moves(&self, jumps: Jumps) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(jumps, |_, legal| moves.push(legal));
        moves
    }

    /// The pieces of either side that the other side could take where they stand, from `a1` up.
    pub fn attacked(&self, jumps: Jumps) -> Vec<Square> {
        let sets = [self.prey(jumps), self.after_passing().prey(jumps)];
        squares(sets.as_flattened().iter().fold(0, |all, set| all | set)).collect()
    }

    /// What each of the mover's animals can take, in rank order.
    pub(crate) fn prey(&self, jumps: Jumps) -> [Bitboard; 8] {
        self.destinations(jumps).map(|set| set & self.side(self.turn().opponent()))
    }

    pub(crate) fn for_each_move(&self, jumps: Jumps, mut visit: impl FnMut(Animal, Move)) {
        for (animal, destinations) in Animal::ALL.into_iter().zip(self.destinations(jumps)) {
            for from in squares(self.side(self.turn()) & self.animals(animal)) {
                squares(destinations).for_each(|to| visit(animal, Move { from, to }));
            }
        }
    }

    pub(crate) fn count_moves(&self, jumps: Jumps) -> u32 {
        self.destinations(jumps).iter().map(|set| set.count_ones()).sum()
    }

    /// Where each of the mover's animals can go, in rank order. A missing animal goes nowhere.
    ///
    /// Doing the same to all eight and then adding the exceptions leaves the compiler straight-line
    /// code that it can vectorise.
    #[inline(always)]
    pub(crate) fn destinations(&self, jumps: Jumps) -> [Bitboard; 8] {
        let mover = self.turn();
        if self.den_is_entered(mover) {
            return [0; 8];
        }
        let from = Animal::ALL.map(|animal| self.side(mover) & self.animals(animal));
        let mut reach = from.map(steps);
        let open_water = RIVER & !self.animals(Rat);
        for jumper in [Tiger, Lion] {
            let index = jumper as usize;
            reach[index] |= sideways_jumps(from[index], open_water);
            if jumps.allows_lengthwise(jumper) {
                reach[index] |= lengthwise_jumps(from[index], open_water);
            }
        }
        let enterable = self.enterable();
        array::from_fn(|index| reach[index] & enterable[index])
    }

    /// The squares that each of the mover's animals could enter if it were near enough.
    #[inline(always)]
    fn enterable(&self) -> [Bitboard; 8] {
        let mover = self.turn();
        let (ours, theirs) = (self.side(mover), self.side(mover.opponent()));
        let empty = !(ours | theirs | den(mover));
        let trapped = theirs & traps(mover);
        let (rats, elephants) = (self.animals(Rat), self.animals(Elephant));

        // Each animal takes its own kind, and all that the rank below it takes.
        let mut land = (empty | trapped) & !RIVER;
        let mut enterable = Animal::ALL.map(|animal| {
            land |= theirs & self.animals(animal) & !RIVER;
            land
        });
        enterable[Elephant as usize] &= !rats | trapped;

        let rats_side_of_bank = if ours & rats & RIVER != 0 { RIVER } else { !RIVER };
        let rats_prey = trapped | (theirs & (rats | elephants));
        enterable[Rat as usize] = empty | (rats_prey & rats_side_of_bank);
        enterable
    }
}
