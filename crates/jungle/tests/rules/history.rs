//! Undo and redo.

use menagerie_jungle::{Game, Options, Side, Undone};

use crate::support::{game, play};

#[test]
fn a_new_game_has_nothing_to_undo_or_redo() {
    let mut game = Game::new(Options::default());
    assert!(!game.can_undo() && !game.can_redo());
    assert_eq!((game.undo(), game.redo()), (None, None));
}

#[test]
fn undo_brings_back_a_captured_piece_and_reopens_the_game() {
    let mut game = game("La4 cd4");
    let jump = play(&mut game, "a4d4");
    assert_eq!(game.undo(), Some(Undone::Ply(jump)));
    assert_eq!(game.position(), game.start());
    assert_eq!((game.captured().count(), game.outcome()), (0, None));
    assert_eq!(game.redo(), Some(jump));
    assert!(game.outcome().is_some());
}

#[test]
fn a_new_move_forgets_what_could_be_redone_and_a_refused_one_does_not() {
    let mut game = Game::new(Options::default());
    play(&mut game, "a3a4");
    game.undo();
    assert!(game.play("a3a5".parse().unwrap()).is_err());
    assert!(game.can_redo());
    play(&mut game, "g3g4");
    assert!(!game.can_redo());
}

#[test]
fn undo_takes_back_a_resignation_and_nothing_else() {
    let mut game = Game::new(Options::default());
    play(&mut game, "a3a4 a7a6");
    game.undo();
    let before = game.clone();
    game.resign(Side::Blue).unwrap();
    assert!(game.can_undo() && !game.can_redo());
    assert_eq!(game.redo(), None);
    assert_eq!(game.undo(), Some(Undone::Resignation));
    assert_eq!(game, before);
}
