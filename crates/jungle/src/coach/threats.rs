//! What can be taken or attacked one move from now.

use crate::board::{RIVER, squares};
use crate::{Animal, Game, Piece, Ply};

/// What the side to move may play. Nothing, once the game is over.
pub(super) fn open_plies(game: &Game) -> impl Iterator<Item = Ply> {
    game.outcome().is_none().then(|| game.allowed_plies()).into_iter().flatten()
}

/// Whether `victim` can be taken in reply to `ply`.
pub(super) fn exposes(game: &Game, ply: Ply, victim: Piece) -> bool {
    let after = game.sequel(ply.into());
    after.is_some_and(|after| open_plies(&after).any(|reply| reply.captured == Some(victim)))
}

/// The enemies that the animal which makes `ply` could take from its new square.
pub(super) fn attacked_by(game: &Game, ply: Ply) -> Vec<Piece> {
    let Some(after) = game.sequel(ply.into()).filter(|after| after.outcome().is_none()) else {
        return Vec::new();
    };
    let prey = after.position().after_passing().prey(game.options())[ply.piece.animal as usize];
    squares(prey).filter_map(|square| after.position().piece_at(square)).collect()
}

/// The same, but none if that animal can be taken in reply.
pub(super) fn safely_attacked_by(game: &Game, ply: Ply) -> Vec<Piece> {
    if exposes(game, ply, ply.piece) { Vec::new() } else { attacked_by(game, ply) }
}

/// The enemy that loses a jump when `ply` swims into its way.
pub(super) fn blocked_jumper(game: &Game, ply: Ply) -> Option<Animal> {
    let had = game.position().after_passing().destinations(game.options());
    let has = game.position().after(ply.piece.animal, ply.into()).destinations(game.options());
    let is_blocked = |&jumper: &Animal| had[jumper as usize] & !has[jumper as usize] != 0;
    [Animal::Lion, Animal::Tiger].into_iter().find(is_blocked).filter(|_| ply.to.is_in(RIVER))
}
