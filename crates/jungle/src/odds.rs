//! Odds: the stronger side starts without some of its animals.

use serde::{Deserialize, Serialize};

use crate::{Animal, Piece, Position, Side};

/// The most animals that a side can give as odds.
pub const MOST_ODDS: usize = 3;

/// The animals that one side starts without. A game keeps only its start, which tells its odds.
///
/// ```
/// use menagerie_jungle::{Animal, Odds, Position, Side};
///
/// let odds = Odds { giver: Side::Blue, animals: vec![Animal::Lion, Animal::Tiger] };
/// let start = odds.start()?;
/// assert_eq!(start.to_string(), "7/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w");
/// assert_eq!(Odds::of(&start), Some(odds));
/// assert_eq!(Odds::of(&Position::start()), None);
/// # Ok::<(), menagerie_jungle::OddsError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Odds {
    pub giver: Side,
    pub animals: Vec<Animal>,
}

/// Why a game cannot start at these odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OddsError {
    #[error("odds are 1 to {MOST_ODDS} animals, not {0}")]
    Count(usize),
    #[error("the {0} is given more than once")]
    Repeated(Animal),
}

impl Odds {
    /// The usual start without these animals. Red still moves first.
    pub fn start(&self) -> Result<Position, OddsError> {
        let Self { giver, animals } = self;
        if !(1..=MOST_ODDS).contains(&animals.len()) {
            return Err(OddsError::Count(animals.len()));
        }
        if let Some(index) = (1..animals.len()).find(|&at| animals[..at].contains(&animals[at])) {
            return Err(OddsError::Repeated(animals[index]));
        }
        let is_given = |piece: &Piece| piece.side == *giver && animals.contains(&piece.animal);
        let kept: Vec<_> = Position::start().pieces().filter(|(_, one)| !is_given(one)).collect();
        Ok(Position::new(&kept, Side::Red).expect("the start is valid without a few animals"))
    }

    /// The odds, strongest animal first, if this is the start of a game at odds, mirrored or not.
    pub fn of(start: &Position) -> Option<Self> {
        Self::of_usual(start).or_else(|| Self::of_usual(&start.mirrored()))
    }

    /// As [`of`](Self::of), but not for the mirrored start.
    pub fn of_usual(start: &Position) -> Option<Self> {
        Side::BOTH.into_iter().find_map(|giver| {
            let is_missing = |&animal: &Animal| start.find(Piece { side: giver, animal }).is_none();
            let animals = Animal::ALL.into_iter().rev().filter(is_missing).collect();
            Some(Self { giver, animals }).filter(|odds| odds.start().as_ref() == Ok(start))
        })
    }
}
