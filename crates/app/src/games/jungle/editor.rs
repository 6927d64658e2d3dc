//! Positions that a player sets up. The UI keeps the draft, and has it judged after each change.

use menagerie_jungle::{Draft, Odds, Options, Piece, Position};

use super::{setup, view};
use crate::protocol::{
    Animal, Cell, ErrorCode, Failure, JungleDiagram, JungleDraft, JungleFlaw, JungleOptions,
    Response, Side,
};
use crate::store::Answer;

pub fn judge(position: Option<&str>, options: JungleOptions) -> Answer {
    let options = setup::rules_of(options);
    let draft = match position {
        Some(text) => text.parse().map_err(|why| Failure::new(ErrorCode::BadPosition, why))?,
        None => Draft::from(Position::start()),
    };
    let of_both_sides = |animal| [Side::Red, Side::Blue].map(|side| Piece { side, animal });
    let animals = Animal::ALL.into_iter().flat_map(of_both_sides);
    let mut animals: Vec<_> = animals.map(|piece| view::piece(piece, options)).collect();
    animals.sort_by_key(|piece| piece.rank);
    let flaws = draft.flaws(options).into_iter().map(|(cause, squares)| JungleFlaw {
        cause,
        cells: squares.into_iter().map(Cell::named).collect(),
    });
    let draft = JungleDraft { board: diagram(&draft, options), animals, flaws: flaws.collect() };
    Ok(Response::JungleDraft { draft })
}

pub fn diagram(draft: &Draft, options: Options) -> JungleDiagram {
    let placed = |&(square, piece): &_| (Cell::named(square), view::piece(piece, options));
    let pieces = draft.pieces().iter().map(placed).collect();
    JungleDiagram { terrain: view::all_terrain(), pieces, turn: draft.turn() }
}

/// Whether no new game offers this start. A game from there may be a win in one, so it earns nothing.
pub fn is_set_up(start: &Position) -> bool {
    !start.is_a_start() && Odds::of(start).is_none()
}
