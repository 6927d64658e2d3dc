//! Every way that a game ends.

use menagerie_jungle::{Ending, Game, Jumps, Move, Options, PlayError, Side, Undone};

use crate::support::{game, play, result, wander};

const RED: Option<Side> = Some(Side::Red);
const BLUE: Option<Side> = Some(Side::Blue);

fn drawing_moves(game: &Game) -> Vec<String> {
    let repeats = |legal: &Move| game.draw_made_by(*legal) == Some(Ending::Repetition);
    let moves = game.legal_moves().into_iter().map(Move::from);
    moves.filter(repeats).map(|legal| legal.to_string()).collect()
}

#[test]
fn entering_the_enemy_den_wins() {
    let mut game = game("Cd8 ec1");
    play(&mut game, "d8d9");
    assert_eq!(result(&game), Some((RED, Ending::Den)));
    game.undo();
    play(&mut game, "d8d7 c1d1");
    assert_eq!(result(&game), Some((BLUE, Ending::Den)));
}

#[test]
fn taking_the_last_piece_wins() {
    let mut game = game("La1 ca2");
    play(&mut game, "a1a2");
    assert_eq!(result(&game), Some((RED, Ending::NoPieces)));
}

#[test]
fn leaving_the_enemy_no_move_wins() {
    let mut game = game("La8 Tc9 ca9");
    play(&mut game, "c9b9");
    assert_eq!(result(&game), Some((RED, Ending::NoMoves)));
}

#[test]
fn either_side_may_resign_whoever_is_to_move() {
    for (side, winner) in [(Side::Red, BLUE), (Side::Blue, RED)] {
        let mut game = Game::new(Options::default());
        game.resign(side).unwrap();
        assert_eq!(result(&game), Some((winner, Ending::Resigned)));
    }
}

#[test]
fn an_agreed_draw_ends_the_game_survives_a_save_and_a_text_and_can_be_undone() {
    let mut game = Game::new(Options::default());
    play(&mut game, "a3a4");
    let before = game.clone();
    game.agree_draw().unwrap();
    assert_eq!((result(&game), game.resigned()), (Some((None, Ending::Agreed)), None));
    assert!(game.resign(Side::Red).is_err() && game.agree_draw().is_err());

    let (text, mut saved) = (game.to_string(), serde_json::to_value(&game).unwrap());
    assert!(text.ends_with("1. a3a4\nDraw agreed"), "{text}");
    assert_eq!(text.parse(), Ok(game.clone()));
    assert!(format!("{text} a7a6").parse::<Game>().is_err());
    assert_eq!(saved["drawAgreed"], true);
    assert_eq!(serde_json::from_value::<Game>(saved.clone()).unwrap(), game);
    saved["resigned"] = "red".into();
    assert!(serde_json::from_value::<Game>(saved).is_err());

    assert_eq!((game.undo(), game), (Some(Undone::Agreement), before));
}

#[test]
fn the_third_occurrence_draws_and_is_announced_a_move_before() {
    let mut game = Game::new(Options::default());
    for next in "a3a4 a7a6 a4a3 a6a7 a3a4 a7a6 a4a3".split(' ') {
        assert!(drawing_moves(&game).is_empty());
        play(&mut game, next);
    }
    assert_eq!(drawing_moves(&game), ["a6a7"]);
    play(&mut game, "a6a7");
    assert_eq!(result(&game), Some((None, Ending::Repetition)));
}

#[test]
fn occurrences_need_not_be_reached_the_same_way() {
    let mut game = Game::new(Options::default());
    play(&mut game, "a3a4 a7a6 a4a3 a6a7 g3g4 g7g6 g4g3 g6g7");
    assert_eq!(result(&game), Some((None, Ending::Repetition)));
}

#[test]
fn the_same_pieces_with_the_other_side_to_move_are_another_position() {
    // A lengthwise jump and a walk around the river are an odd number of moves for the lion.
    let start = "6e/7/7/7/7/7/1L5/7/7 w".parse().unwrap();
    let mut game = Game::from_position(start, Options::from(Jumps::Lion));
    play(&mut game, "b3b2 g9g8 b2b3 g8g9");
    play(&mut game, "b3b7 g9g8 b7a7 g8g7 a7a6 g7g8 a6a5 g8g9 a5a4 g9f9 a4a3 f9g9 a3b3");
    assert_eq!(game.position().to_string(), "6e/7/7/7/7/7/1L5/7/7 b");
    assert_eq!(result(&game), None);
}

#[test]
fn a_hundred_plies_without_a_capture_draw() {
    let mut game = game("Da1 da7");
    wander(&mut game, 99);
    assert_eq!(result(&game), None);
    wander(&mut game, 1);
    assert_eq!(result(&game), Some((None, Ending::NoCaptures)));
}

#[test]
fn a_capture_restarts_the_hundred_plies() {
    let mut game = game("Da1 da7 Cg1 lg2");
    wander(&mut game, 99);
    play(&mut game, "g2g1");
    wander(&mut game, 99);
    assert_eq!(result(&game), None);
    wander(&mut game, 1);
    assert_eq!(result(&game), Some((None, Ending::NoCaptures)));
}

#[test]
fn a_win_on_the_hundredth_ply_outranks_the_draw() {
    let mut game = game("Da1 da7 le1");
    wander(&mut game, 99);
    play(&mut game, "e1d1");
    assert_eq!(result(&game), Some((BLUE, Ending::Den)));
}

#[test]
fn a_finished_game_takes_no_move_and_no_resignation() {
    let mut game = game("Cd8 ea1");
    play(&mut game, "d8d9");
    let finished = game.clone();
    assert_eq!(game.legal_moves(), []);
    assert_eq!(game.play("a1a2".parse().unwrap()), Err(PlayError::GameOver));
    assert!(game.resign(Side::Red).is_err());
    assert_eq!(game, finished);
}

#[test]
fn a_game_from_a_won_position_is_over_at_once() {
    for (text, winner, ending) in [
        ("3C3/7/7/7/7/7/7/7/e6 b", RED, Ending::Den),
        ("7/7/7/7/7/7/7/7/e6 w", BLUE, Ending::NoPieces),
        ("7/7/d6/C6/w6/7/7/7/7 w", BLUE, Ending::NoMoves),
    ] {
        let game = Game::from_position(text.parse().unwrap(), Options::default());
        assert_eq!(result(&game), Some((winner, ending)));
        assert_eq!(game.position().legal_moves(Jumps::Both.into()), []);
    }
}

#[test]
fn a_draw_by_repetition_is_seen_a_move_ahead() {
    let mut game = game("Ca1 cg9");
    let warnings = |game: &Game, text: &str| {
        let attempt = text.parse().unwrap();
        (game.draw_made_by(attempt), game.draw_allowed_by(attempt))
    };
    play(&mut game, "a1a2 g9g8 a2a1 g8g9 a1a2 g9g8");
    assert_eq!(warnings(&game, "a2a1"), (None, Some(Ending::Repetition)));
    assert_eq!(warnings(&game, "a2a3"), (None, None));
    play(&mut game, "a2a1");
    assert_eq!(warnings(&game, "g8g9"), (Some(Ending::Repetition), None));
}

#[test]
fn a_draw_for_want_of_captures_is_counted_down_and_seen_a_move_ahead() {
    let mut game = game("Ca1 ca7");
    wander(&mut game, 97);
    for (left, makes, allows) in [(3, false, false), (2, false, true), (1, true, false)] {
        let mut later = game.clone();
        wander(&mut later, 1);
        let next = Move::from(*later.history().last().unwrap());
        let draw = |is_due: bool| is_due.then_some(Ending::NoCaptures);
        assert_eq!(game.plies_to_draw(), left);
        assert_eq!(
            (game.draw_made_by(next), game.draw_allowed_by(next)),
            (draw(makes), draw(allows))
        );
        game = later;
    }
}
