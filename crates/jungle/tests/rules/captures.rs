//! Ranks, the river bank and traps.

use menagerie_jungle::{Animal, Game, Jumps, Piece, Reason, Side};

use crate::support::{game, is_listed, play, refusal};

const BY_RANK: &str = "RCDWPTLE";

#[track_caller]
fn taken(game: &mut Game, moves: &str) -> Animal {
    play(game, moves).captured.expect("a capture").animal
}

#[test]
fn ranks_run_from_the_rat_to_the_elephant() {
    assert_eq!(Animal::ALL.map(Animal::rank), [1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn each_animal_takes_exactly_its_prey() {
    let prey = ["re", "rc", "rcd", "rcdw", "rcdwp", "rcdwpt", "rcdwptl", "cdwptle"];
    for (attacker, prey) in BY_RANK.chars().zip(prey) {
        let mut targets = BY_RANK.to_lowercase();
        targets.retain(|target| {
            is_listed(&game(&format!("{attacker}a1 {target}a2")), "a1a2".parse().unwrap())
        });
        assert_eq!(targets, prey, "prey of {attacker}");
    }
}

#[test]
fn a_capture_replaces_the_enemy() {
    let mut game = game("Wa1 wa2 eg9");
    play(&mut game, "a1a2");
    assert_eq!(game.position().to_string(), "6e/7/7/7/7/7/7/W6/7 b");
    assert!(game.captured().eq([Piece { side: Side::Blue, animal: Animal::Wolf }]));
}

#[test]
fn a_higher_rank_cannot_be_taken() {
    assert_eq!(refusal(&game("Ta1 la2"), "a1a2"), Reason::Outranked);
}

#[test]
fn the_rat_takes_the_elephant() {
    assert_eq!(taken(&mut game("Ra1 ea2"), "a1a2"), Animal::Elephant);
}

#[test]
fn the_elephant_does_not_take_the_rat() {
    assert_eq!(refusal(&game("Ea1 ra2"), "a1a2"), Reason::ElephantVersusRat);
}

#[test]
fn a_rat_takes_nothing_from_the_water() {
    assert_eq!(refusal(&game("Rb4 ea4"), "b4a4"), Reason::AcrossBank);
    assert_eq!(refusal(&game("Rb4 ra4"), "b4a4"), Reason::AcrossBank);
}

#[test]
fn nothing_on_land_takes_a_swimming_rat() {
    for attacker in BY_RANK.chars() {
        assert_eq!(refusal(&game(&format!("{attacker}a4 rb4")), "a4b4"), Reason::AcrossBank);
    }
}

#[test]
fn rats_take_each_other_in_the_water() {
    assert_eq!(taken(&mut game("Rb4 rb5"), "b4b5"), Animal::Rat);
}

#[test]
fn a_jump_takes_on_landing_by_rank() {
    assert_eq!(taken(&mut game("Ta4 td4"), "a4d4"), Animal::Tiger);
    assert_eq!(taken(&mut game("Ta4 rd4"), "a4d4"), Animal::Rat);
    assert_eq!(refusal(&game("Ta4 ld4"), "a4d4"), Reason::Outranked);
    assert_eq!(refusal(&game("Ta4 Cd4 eg9"), "a4d4"), Reason::OwnPiece);
}

#[test]
fn any_animal_takes_any_trapped_enemy() {
    for attacker in BY_RANK.chars() {
        for (target, animal) in BY_RANK.to_lowercase().chars().zip(Animal::ALL) {
            let mut game = game(&format!("{attacker}d3 {target}d2"));
            assert!(game.position().is_trapped("d2".parse().unwrap()));
            assert_eq!(taken(&mut game, "d3d2"), animal);
        }
    }
}

#[test]
fn the_elephant_takes_a_trapped_rat() {
    assert_eq!(taken(&mut game("Rb9 ec8"), "b9c9 c8c9"), Animal::Rat);
}

#[test]
fn a_trapped_piece_still_attacks_at_full_rank() {
    assert_eq!(taken(&mut game("Ld8 td7"), "d8d7"), Animal::Tiger);
    assert_eq!(refusal(&game("Ld8 ed7"), "d8d7"), Reason::Outranked);
}

#[test]
fn a_trap_does_not_weaken_its_owner() {
    let defended = game("Cd7 ld8");
    assert!(!defended.position().is_trapped("d8".parse().unwrap()));
    assert_eq!(refusal(&defended, "d7d8"), Reason::Outranked);
    assert_eq!(refusal(&game("Ed7 rd8"), "d7d8"), Reason::ElephantVersusRat);
    assert_eq!(taken(&mut game("Ld2 td3"), "d2d3"), Animal::Tiger);
}

#[test]
fn a_piece_regains_its_rank_on_leaving_a_trap() {
    let mut game = game("Lc8 ce7 ea1");
    play(&mut game, "c8d8 a1a2 d8d7");
    assert!(!game.position().is_trapped("d7".parse().unwrap()));
    assert_eq!(refusal(&game, "e7d7"), Reason::Outranked);
}

#[test]
fn attacked_pieces_are_those_that_either_side_could_take() {
    let position = *game("Ra3 ea4 Lc3 tc7 Cg7 dg8 Ee2 rf2").position();
    let attacked = |jumps: Jumps| format!("{:?}", position.attacked(jumps.into()));
    assert_eq!(attacked(Jumps::Sideways), "[e2, a4, g7]");
    assert_eq!(attacked(Jumps::Lion), "[e2, a4, c7, g7]");
}
