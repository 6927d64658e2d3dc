//! Finds every legal move at once, with bitboards.
//!
//! `referee` states the same rules for one move at a time. A property test keeps the two equal.

use std::array;

use crate::Animal::{Dog, Elephant, Lion, Rat, Tiger, Wolf};
use crate::board::{Bitboard, RIVER, den, lengthwise_jumps, sideways_jumps, squares, steps, traps};
use crate::{Animal, Move, Options, Position, Square};

impl Position {
    /// Every move that the side to move can make: none once the game is won.
    ///
    /// A position has no past, so this ignores draws and chasing. [`Game`](crate::Game) knows those.
    pub fn legal_moves(&self, options: Options) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(options, |_, legal| moves.push(legal));
        moves
    }

    /// The pieces of either side that the other side could take where they stand, from `a1` up.
    pub fn attacked(&self, options: Options) -> Vec<Square> {
        let sets = [self.prey(options), self.after_passing().prey(options)];
        squares(sets.as_flattened().iter().fold(0, |all, set| all | set)).collect()
    }

    /// What each of the mover's animals can take, in rank order.
    pub(crate) fn prey(&self, options: Options) -> [Bitboard; 8] {
        self.destinations(options).map(|set| set & self.side(self.turn().opponent()))
    }

    pub(crate) fn for_each_move(&self, options: Options, mut visit: impl FnMut(Animal, Move)) {
        for (animal, destinations) in Animal::ALL.into_iter().zip(self.destinations(options)) {
            for from in squares(self.side(self.turn()) & self.animals(animal)) {
                squares(destinations).for_each(|to| visit(animal, Move { from, to }));
            }
        }
    }

    #[inline(always)]
    pub(crate) fn count_moves(&self, options: Options) -> u32 {
        self.destinations(options).iter().map(|set| set.count_ones()).sum()
    }

    /// Where each of the mover's animals can go, in rank order. A missing animal goes nowhere.
    ///
    /// Doing the same to all eight and then adding the exceptions leaves the compiler straight-line
    /// code that it can vectorise.
    #[inline(always)]
    pub(crate) fn destinations(&self, options: Options) -> [Bitboard; 8] {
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
            if options.jumps.allows_lengthwise(jumper) {
                reach[index] |= lengthwise_jumps(from[index], open_water);
            }
        }
        let enterable = self.enterable(options);
        array::from_fn(|index| reach[index] & enterable[index])
    }

    /// The squares that each of the mover's animals could enter if it were near enough.
    #[inline(always)]
    fn enterable(&self, options: Options) -> [Bitboard; 8] {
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
        if options.dog_beats_wolf {
            let (dogs, wolves) = (self.animals(Dog), self.animals(Wolf));
            enterable[Dog as usize] |= theirs & wolves;
            enterable[Wolf as usize] &= !dogs | trapped;
        }
        if !options.elephant_takes_rat {
            enterable[Elephant as usize] &= !rats | trapped;
        }

        let rats_side_of_bank = if ours & rats & RIVER != 0 { RIVER } else { !RIVER };
        let rats_prey = trapped | (theirs & (rats | elephants));
        enterable[Rat as usize] = empty | (rats_prey & rats_side_of_bank);
        if options.rats_cross_bank {
            enterable[Rat as usize] |= theirs & rats;
        }
        enterable
    }
}
