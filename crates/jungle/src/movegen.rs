//! Finds every legal move at once, with bitboards.
//!
//! `referee` states the same rules for one move at a time. A property test keeps the two equal.

use crate::board::{Bitboard, RIVER, den, lengthwise_jumps, sideways_jumps, squares, steps, traps};
use crate::{Animal, Jumps, Move, Position};

impl Position {
    /// Every move that the side to move can make: none once the game is won.
    ///
    /// A position has no past, so this ignores draws and chasing. [`Game`](crate::Game) knows those.
    pub fn legal_moves(&self, jumps: Jumps) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(jumps, |_, legal| moves.push(legal));
        moves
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
    #[inline(always)]
    fn destinations(&self, jumps: Jumps) -> [Bitboard; 8] {
        let mover = self.turn();
        let mut destinations = [0; 8];
        if self.den_is_entered(mover) {
            return destinations;
        }
        let (ours, theirs) = (self.side(mover), self.side(mover.opponent()));
        let empty = !(ours | theirs | den(mover));
        let rats = self.animals(Animal::Rat);
        let open_water = RIVER & !rats;

        let mut equal_or_lower = 0;
        for animal in Animal::ALL {
            let from = ours & self.animals(animal);
            equal_or_lower |= self.animals(animal);
            let beaten = match animal {
                Animal::Rat => equal_or_lower | self.animals(Animal::Elephant),
                Animal::Elephant => equal_or_lower & !rats,
                _ => equal_or_lower,
            };
            let prey = theirs & (beaten | traps(mover));

            let mut reach = steps(from);
            if animal.can_jump() {
                reach |= sideways_jumps(from, open_water);
            }
            if jumps.allows_lengthwise(animal) {
                reach |= lengthwise_jumps(from, open_water);
            }
            let enterable = if animal.can_swim() {
                let same_side_of_bank = if from & RIVER != 0 { RIVER } else { !RIVER };
                empty | (prey & same_side_of_bank)
            } else {
                (empty | prey) & !RIVER
            };
            destinations[animal as usize] = reach & enterable;
        }
        destinations
    }
}
