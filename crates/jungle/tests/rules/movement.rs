//! Steps, swimming and jumps.

use menagerie_jungle::{
    Animal, Game, Jumps, Move, Options, PlayError, Reason, Side, Square, Terrain,
};

use crate::support::{game, play, position, refusal};

fn with_jumps(jumps: Jumps, pieces: &str) -> Game {
    Game::from_position(position(pieces), Options::from(jumps))
}

fn listed(game: &Game) -> String {
    let mut moves: Vec<_> = game.legal_moves().iter().map(|&m| Move::from(m).to_string()).collect();
    moves.sort();
    moves.join(" ")
}

#[test]
fn the_board_has_two_rivers_and_three_traps_around_each_den() {
    let squares_of = |terrain| {
        let squares = Square::all().filter(|square| square.terrain() == Some(terrain));
        squares.map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(Square::all().count(), 63);
    assert_eq!(squares_of(Terrain::River), "b4 c4 e4 f4 b5 c5 e5 f5 b6 c6 e6 f6");
    assert_eq!(squares_of(Terrain::Trap(Side::Red)), "c1 e1 d2");
    assert_eq!(squares_of(Terrain::Trap(Side::Blue)), "d8 c9 e9");
    assert_eq!(squares_of(Terrain::Den(Side::Red)), "d1");
    assert_eq!(squares_of(Terrain::Den(Side::Blue)), "d9");
}

#[test]
fn red_moves_first_and_then_the_sides_alternate() {
    let mut game = Game::new(Options::default());
    assert_eq!(refusal(&game, "a7a6"), Reason::NotYourTurn);
    play(&mut game, "a3a4");
    assert_eq!(refusal(&game, "a4a5"), Reason::NotYourTurn);
    assert_eq!(play(&mut game, "a7a6").piece.side, Side::Blue);
}

#[test]
fn a_piece_steps_one_square_up_down_left_or_right() {
    let game = game("Db2 eg9");
    assert_eq!(listed(&game), "b2a2 b2b1 b2b3 b2c2");
    for attempt in ["b2c3", "b2d2", "b2b2"] {
        assert_eq!(refusal(&game, attempt), Reason::OutOfReach);
    }
}

#[test]
fn a_piece_never_leaves_the_board_or_wraps_around_it() {
    assert_eq!(listed(&game("Dg1 Ca9 ed5")), "a9a8 a9b9 g1f1 g1g2");
    assert_eq!(listed(&game("Da1 Cg9 ed5")), "a1a2 a1b1 g9f9 g9g8");
}

#[test]
fn an_empty_square_has_nothing_to_move() {
    assert_eq!(refusal(&game("Db2 eg9"), "c2c3"), Reason::NoPiece);
}

#[test]
fn a_piece_cannot_step_onto_its_own_side() {
    assert_eq!(refusal(&game("Db2 Cb3 eg9"), "b2b3"), Reason::OwnPiece);
    assert_eq!(refusal(&game("Da4 Rb4 eg9"), "b4a4"), Reason::OwnPiece);
}

#[test]
fn a_piece_cannot_enter_its_own_den() {
    let mut game = game("Dd2 ec9");
    assert_eq!(refusal(&game, "d2d1"), Reason::OwnDen);
    play(&mut game, "d2d3");
    assert_eq!(refusal(&game, "c9d9"), Reason::OwnDen);
}

#[test]
fn the_rat_swims_in_along_and_out() {
    let last = play(&mut game("Ra4 eg9"), "a4b4 g9g8 b4c4 g8g7 c4d4");
    assert_eq!((last.piece.animal, last.jump), (Animal::Rat, false));
}

#[test]
fn no_other_animal_enters_the_river() {
    for letter in "CDWPTLE".chars() {
        assert_eq!(refusal(&game(&format!("{letter}a4 eg9")), "a4b4"), Reason::CannotSwim);
    }
}

#[test]
fn a_lion_that_lands_short_is_told_it_cannot_swim() {
    assert_eq!(refusal(&game("La4 eg9"), "a4c4"), Reason::CannotSwim);
}

#[test]
fn the_lion_and_the_tiger_jump_sideways_both_ways() {
    for letter in ['L', 'T'] {
        let mut game = game(&format!("{letter}d5 eg9"));
        assert_eq!(listed(&game), "d5a5 d5d4 d5d6 d5g5");
        assert!(play(&mut game, "d5a5").jump);
    }
}

#[test]
fn no_other_animal_jumps() {
    for letter in "CDWPE".chars() {
        let game = with_jumps(Jumps::Both, &format!("{letter}a4 eg9"));
        assert_eq!(refusal(&game, "a4d4"), Reason::CannotSwim);
    }
    assert_eq!(refusal(&game("Ra4 eg9"), "a4d4"), Reason::OutOfReach);
}

#[test]
fn a_jump_is_straight_and_over_one_river() {
    for attempt in ["a4d5", "a4g4", "a4a7"] {
        assert_eq!(refusal(&with_jumps(Jumps::Both, "La4 eg9"), attempt), Reason::OutOfReach);
    }
}

#[test]
fn with_sideways_jumps_nobody_jumps_lengthwise() {
    let game = with_jumps(Jumps::Sideways, "Lb3 Tf7 eg9");
    assert_eq!(refusal(&game, "b3b7"), Reason::CannotJumpLengthwise);
    assert_eq!(refusal(&game, "f7f3"), Reason::CannotJumpLengthwise);
}

#[test]
fn with_lion_jumps_only_the_lion_jumps_lengthwise() {
    let mut game = with_jumps(Jumps::Lion, "Lb3 Tf7 eg9");
    assert_eq!(refusal(&game, "f7f3"), Reason::CannotJumpLengthwise);
    assert!(play(&mut game, "b3b7").jump);
}

#[test]
fn with_both_jumps_the_tiger_jumps_lengthwise_too() {
    assert!(play(&mut with_jumps(Jumps::Both, "Lb3 Tf7 eg9"), "b3b7 g9g8 f7f3").jump);
}

#[test]
fn a_swimming_rat_of_either_side_blocks_a_jump() {
    for rat in ['R', 'r'] {
        for (jump, way) in [("a4d4", "b4 c4"), ("f3f7", "f4 f5 f6")] {
            for square in way.split(' ') {
                let game = with_jumps(Jumps::Both, &format!("La4 Tf3 eg9 {rat}{square}"));
                assert_eq!(refusal(&game, jump), Reason::JumpBlocked);
            }
        }
    }
}

#[test]
fn a_rat_beside_the_way_does_not_block_a_jump() {
    assert!(play(&mut game("La4 rb5 Re4"), "a4d4").jump);
}

#[test]
fn a_refusal_names_both_animals() {
    let Err(PlayError::Refused(refusal)) = game("Ca1 wa2").play("a1a2".parse().unwrap()) else {
        panic!("the cat took the wolf");
    };
    assert_eq!((refusal.animal, refusal.target), (Some(Animal::Cat), Some(Animal::Wolf)));
}
