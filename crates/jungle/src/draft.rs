//! A position that is being set up, and whatever keeps a game from starting there.

use std::str::FromStr;

use serde::Serialize;

use crate::notation::parse_layout;
use crate::{Game, Options, Piece, Position, PositionError, Side, Square, Terrain};

/// Animals on any squares, with at most one of each. It is written as a [`Position`] is.
///
/// ```
/// use menagerie_jungle::{Draft, DraftFlaw, Options};
///
/// let draft: Draft = "l6/7/7/7/1L5/7/7/7/7 w".parse()?;
/// assert_eq!(draft.flaws(Options::default()), [(DraftFlaw::InRiver, vec!["b5".parse()?])]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pieces: Vec<(Square, Piece)>,
    turn: Side,
}

/// Why no game can start from a draft: it is impossible, or the game would be over already.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JungleFlawCause"))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DraftFlaw {
    InRiver,
    InOwnDen,
    BothDensEntered,
    /// An animal stands in its enemy's den.
    DenEntered,
    Empty,
    NoAnimals {
        side: Side,
    },
    /// The side to move cannot.
    NoMoves {
        side: Side,
    },
}

impl Draft {
    pub fn pieces(&self) -> &[(Square, Piece)] {
        &self.pieces
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    /// Every flaw, with the squares of the animals at fault. With none, a move can be played.
    pub fn flaws(&self, options: Options) -> Vec<(DraftFlaw, Vec<Square>)> {
        let misplaced = |&(square, piece): &_| Some((misplacement(square, piece)?, vec![square]));
        let mut flaws: Vec<_> = self.pieces.iter().filter_map(misplaced).collect();

        let raiders = self.squares_where(|square, piece| {
            square.terrain() == Some(Terrain::Den(piece.side.opponent()))
        });
        match raiders.len() {
            0 => {}
            1 => flaws.push((DraftFlaw::DenEntered, raiders)),
            _ => flaws.push((DraftFlaw::BothDensEntered, raiders)),
        }

        let squares_of = |side| self.squares_where(|_, piece| piece.side == side);
        if let Some(side) = Side::BOTH.into_iter().find(|&side| squares_of(side).is_empty()) {
            let flaw = if self.pieces.is_empty() {
                DraftFlaw::Empty
            } else {
                DraftFlaw::NoAnimals { side }
            };
            flaws.push((flaw, Vec::new()));
        }

        // Being stuck is the only ending that is left.
        let is_over = |start| Game::from_position(start, options).outcome().is_some();
        if flaws.is_empty() && Position::new(&self.pieces, self.turn).is_ok_and(is_over) {
            flaws.push((DraftFlaw::NoMoves { side: self.turn }, squares_of(self.turn)));
        }
        flaws
    }

    fn squares_where(&self, is_wanted: impl Fn(Square, Piece) -> bool) -> Vec<Square> {
        let wanted = self.pieces.iter().filter(|&&(square, piece)| is_wanted(square, piece));
        wanted.map(|&(square, _)| square).collect()
    }
}

/// A position knows where an animal may stand, so it is asked about this one alone.
fn misplacement(square: Square, piece: Piece) -> Option<DraftFlaw> {
    match Position::new(&[(square, piece)], piece.side.opponent()) {
        Err(PositionError::InRiver(..)) => Some(DraftFlaw::InRiver),
        Err(PositionError::InOwnDen(_)) => Some(DraftFlaw::InOwnDen),
        _ => None,
    }
}

impl From<Position> for Draft {
    fn from(position: Position) -> Self {
        Self { pieces: position.pieces().collect(), turn: position.turn() }
    }
}

impl FromStr for Draft {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (pieces, turn) = parse_layout(text)?;
        for (index, &(_, piece)) in pieces.iter().enumerate() {
            if pieces[..index].iter().any(|&(_, earlier)| earlier == piece) {
                return Err(PositionError::Duplicate(piece));
            }
        }
        Ok(Self { pieces, turn })
    }
}
