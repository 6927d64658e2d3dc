//! The no-chasing option.

use menagerie_jungle::{Ending, Game, Options, Reason};

use crate::support::{game, play, position, refusal, result, wander};

/// One lap of a red dog chasing a blue cat around the corner, from `Da1 cb2`.
const LAP: &str = "a1b1 b2a2 b1a1 a2b2";

fn no_chasing(pieces: &str) -> Game {
    Game::from_position(position(pieces), Options { no_chasing: true, ..Options::default() })
}

#[track_caller]
fn assert_drawn(game: &Game) {
    assert_eq!(result(game), Some((None, Ending::Repetition)));
}

#[test]
fn without_the_option_a_chase_draws() {
    let mut game = game("Da1 cb2");
    play(&mut game, LAP);
    play(&mut game, LAP);
    assert_drawn(&game);
}

#[test]
fn the_chaser_may_not_make_the_third_occurrence() {
    let mut game = no_chasing("Dc1 cb2");
    play(&mut game, "c1b1 b2a2 b1a1 a2b2 a1b1 b2a2 b1a1 a2b2");
    assert_eq!(refusal(&game, "a1b1"), Reason::Chasing);
}

#[test]
fn the_chaser_may_not_drive_the_fleeing_side_into_the_third_occurrence() {
    let mut game = no_chasing("Da1 cb2");
    play(&mut game, LAP);
    play(&mut game, "a1b1 b2a2");
    assert_eq!(refusal(&game, "b1a1"), Reason::Chasing);
}

#[test]
fn the_chaser_may_attack_in_another_way() {
    let mut game = no_chasing("Da1 cb2");
    play(&mut game, LAP);
    play(&mut game, "a1b1 b2a2 b1b2");
    assert_eq!(result(&game), None);
}

#[test]
fn blue_may_not_chase_either() {
    let mut game = no_chasing("Ca8 da9");
    play(&mut game, "a8b8 a9b9 b8a8 b9a9 a8b8 a9b9 b8a8");
    assert_eq!(refusal(&game, "b9a9"), Reason::Chasing);
}

#[test]
fn a_repetition_without_attacks_still_draws() {
    let mut game = Game::new(Options { no_chasing: true, ..Options::default() });
    play(&mut game, "a3a4 a7a6 a4a3 a6a7 a3a4 a7a6 a4a3 a6a7");
    assert_drawn(&game);
}

#[test]
fn attacking_on_every_other_move_is_not_a_chase() {
    let mut game = no_chasing("Da1 cc1 eg9");
    play(&mut game, "a1b1 g9g8 b1a1 g8g9 a1b1 g9g8 b1a1 g8g9");
    assert_drawn(&game);
}

#[test]
fn following_a_piece_that_cannot_be_taken_is_not_a_chase() {
    let mut game = no_chasing("Ea1 rb2");
    play(&mut game, LAP);
    play(&mut game, LAP);
    assert_drawn(&game);
}

#[test]
fn a_standing_threat_does_not_make_other_moves_attacks() {
    let mut game = no_chasing("Da1 ca2 Lg1 eg9");
    play(&mut game, "g1g2 g9g8 g2g1 g8g9 g1g2 g9g8 g2g1 g8g9");
    assert_drawn(&game);
}

#[test]
fn unblocking_a_jump_is_an_attack() {
    // Each stroke of the rat opens one jumper's way and closes the other's.
    let mut game = no_chasing("La4 Ta5 Rb4 cd4 dd5 eg9");
    play(&mut game, "b4b5 g9g8 b5b4 g8g9 b4b5 g9g8");
    assert_eq!(refusal(&game, "b5b4"), Reason::Chasing);
}

#[test]
fn when_both_sides_chase_the_game_is_drawn() {
    let mut game = no_chasing("La1 cb1 db2 lg9 Cf9 Df8");
    play(&mut game, "a1a2 g9g8 a2a1 g8g9 a1a2 g9g8 a2a1 g8g9");
    assert_drawn(&game);
}

#[test]
fn a_chaser_with_no_other_move_may_repeat() {
    // On a4 the lion has an elephant below it and a rat in its jump, so it can only go back.
    let mut game = no_chasing("La5 ea3 rd4 cd5");
    play(&mut game, "a5a4 d4c4 a4a5 c4d4 a5a4 d4c4");
    assert_eq!(game.legal_moves().len(), 1);
    play(&mut game, "a4a5 c4d4");
    assert_drawn(&game);

    let mut with_a_choice = no_chasing("La5 ea3 rd4 cd5 Cg1");
    play(&mut with_a_choice, "a5a4 d4c4 a4a5 c4d4 a5a4 d4c4");
    assert_eq!(refusal(&with_a_choice, "a4a5"), Reason::Chasing);
}

#[test]
fn the_hundredth_quiet_ply_is_never_banned() {
    let mut game = no_chasing("Da1 da7 Cg2 lg3");
    wander(&mut game, 90);
    play(&mut game, "g2g1 g3g2");
    play(&mut game, "g1f1 g2f2 f1g1 f2g2 g1f1 g2f2 f1g1 f2g2");
    assert_drawn(&game);
}

#[test]
fn moves_taken_back_do_not_count() {
    let mut game = no_chasing("Da1 cb2");
    play(&mut game, LAP);
    while game.undo().is_some() {}
    play(&mut game, LAP);
    play(&mut game, "a1b1 b2a2");
    assert_eq!(refusal(&game, "b1a1"), Reason::Chasing);
}
