//! The two match-3 engines, as one interface.

use std::iter::once;

use menagerie_match3::coach::{Reason, Review};
use menagerie_match3::{self as rules, Event, PlayError, Swap, journey};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::board::failure;
use crate::host::Control;
use crate::protocol::{Advice, Failure};
use crate::store::{Line, parse_cell};

pub trait Engine: Clone + Send + Serialize + DeserializeOwned {
    type Move: Copy + PartialEq + Into<journey::Move>;

    fn read_move(cells: &Advice) -> Result<Self::Move, Failure>;
    fn make(&mut self, played: Self::Move) -> Result<Vec<Event>, PlayError>;
    fn moves_made(&self) -> u32;
    fn has_ended(&self) -> bool;
    fn line(&self) -> Line;
    /// The game as it was after its first few moves, if it has kept that many.
    fn rewound(&self, moves: u32) -> Option<Self>;
    /// The coach's choice and its reason, unless it is stopped.
    fn advise(&self, control: &Control) -> Option<(Self::Move, Option<Reason>)>;
    /// The coach's verdict on a finished game, unless it is stopped.
    fn judge(&self, control: &Control) -> Option<Review<Self::Move>>;

    /// Whether the game ended by its own rules, so that there is a whole game to judge.
    fn is_played_out(&self) -> bool {
        self.has_ended()
    }

    fn offers_extra_moves(&self) -> bool {
        false
    }

    /// Whether hints are neither counted nor limited.
    fn has_free_hints(&self) -> bool {
        false
    }

    fn end_early(&mut self) -> Result<(), Failure> {
        Err(Failure::no_such_action())
    }

    fn take_extra_moves(&mut self) -> Result<Vec<Event>, Failure> {
        Err(Failure::no_such_action())
    }
}

/// The engines have methods of the same names, but no trait in common.
macro_rules! alike_in_both_engines {
    () => {
        fn make(&mut self, played: Self::Move) -> Result<Vec<Event>, PlayError> {
            self.play(played)
        }

        fn moves_made(&self) -> u32 {
            self.moves_played()
        }

        fn has_ended(&self) -> bool {
            self.ending().is_some()
        }

        fn rewound(&self, moves: u32) -> Option<Self> {
            self.after(moves)
        }

        fn advise(&self, control: &Control) -> Option<(Self::Move, Option<Reason>)> {
            let best = self.advice(control.stop).ok()?;
            Some((best, self.reason_for(best, None)))
        }

        fn judge(&self, control: &Control) -> Option<Review<Self::Move>> {
            self.review(control.stop, control.progress).ok()
        }
    };
}

impl Engine for rules::Game {
    type Move = Swap;

    fn read_move(Advice { from, to, teammate, .. }: &Advice) -> Result<Swap, Failure> {
        // Only Journey fires a special alone, or has powers.
        let to = to.as_ref().filter(|_| teammate.is_none()).ok_or_else(Failure::no_such_action)?;
        Ok(Swap { from: parse_cell(from)?, to: parse_cell(to)? })
    }

    fn line(&self) -> Line {
        match self.history() {
            Some(rules::History { seed, swaps }) => {
                once(seed.to_string()).chain(swaps.iter().map(Swap::to_string)).collect()
            }
            None => vec![format!("{}:{}:{}", self.moves_played(), self.score(), self.board())],
        }
    }

    fn end_early(&mut self) -> Result<(), Failure> {
        self.stop().map_err(failure)
    }

    alike_in_both_engines!();
}

impl Engine for journey::Game {
    type Move = journey::Move;

    fn read_move(cells: &Advice) -> Result<journey::Move, Failure> {
        let (at, to) = (parse_cell(&cells.from)?, cells.to.as_ref().map(parse_cell).transpose()?);
        Ok(match (cells.teammate, to) {
            (Some(teammate), _) => journey::Move::Power { teammate, aim: journey::Aim { at, to } },
            (None, Some(to)) => journey::Move::Swap(Swap { from: at, to }),
            (None, None) => journey::Move::Fire(at),
        })
    }

    fn line(&self) -> Line {
        let history = self.history().to_string();
        let mut line: Line = history.split_whitespace().map(str::to_owned).collect();
        line[0] += &format!(":{}", self.level().number());
        line
    }

    fn is_played_out(&self) -> bool {
        self.has_ended() && !self.is_little_ones()
    }

    fn offers_extra_moves(&self) -> bool {
        self.can_extend()
    }

    fn has_free_hints(&self) -> bool {
        self.is_little_ones()
    }

    fn take_extra_moves(&mut self) -> Result<Vec<Event>, Failure> {
        self.extend().map_err(failure)
    }

    alike_in_both_engines!();
}
