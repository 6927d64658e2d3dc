//! The evaluation.

use menagerie_jungle::engine::network::{HIDDEN, INPUTS, Network};
use menagerie_jungle::{Jumps, Position};

use crate::support::position;
use crate::{ALL_JUMPS, earlier, random_game};

#[test]
fn mirrored_and_colour_swapped_positions_score_alike() {
    let network = Network::built_in();
    for game in (0..3).flat_map(|seed| earlier(random_game(seed))) {
        let text = game.position().to_string();
        let (rows, turn) = text.split_once(' ').unwrap();
        let mirrored = rows.split('/').map(|row| String::from_iter(row.chars().rev()));
        let mirrored = format!("{} {turn}", mirrored.collect::<Vec<_>>().join("/"));
        let other_case = |letter: char| match letter.is_ascii_uppercase() {
            true => letter.to_ascii_lowercase(),
            false => letter.to_ascii_uppercase(),
        };
        let swapped = String::from_iter(rows.chars().rev().map(other_case));
        let swapped = format!("{swapped} {}", if turn == "w" { 'b' } else { 'w' });
        let score = |text: &str| network.evaluate(&text.parse().unwrap(), game.options().jumps);
        assert_eq!([score(&mirrored), score(&swapped)], [score(&text); 2], "{text}");
    }
}

#[test]
fn the_start_is_level_and_a_missing_lion_is_not() {
    let network = Network::built_in();
    let without_lion = "6t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w".parse().unwrap();
    for jumps in ALL_JUMPS {
        assert!(network.evaluate(&Position::start(), jumps).abs() < 80, "{jumps}");
        assert!(network.evaluate(&without_lion, jumps) > 120, "{jumps}");
    }
}

#[test]
fn a_lion_on_the_bank_is_worth_more_if_it_can_jump_lengthwise() {
    let position = position("Lb3 Ed3 Cd2 Rg3 ed7 cd8 tg8 rg7");
    let score = |jumps| Network::built_in().evaluate(&position, jumps);
    assert!(score(Jumps::Lion) > score(Jumps::Sideways));
}

#[test]
fn bytes_of_the_wrong_length_or_with_huge_weights_are_refused() {
    let length = (INPUTS + 3) * HIDDEN * 2;
    assert!(Network::from_bytes(&vec![0; length]).is_ok());
    for bytes in [vec![], vec![0; length - 1], vec![0; length + 2], vec![0x80; length]] {
        assert!(Network::from_bytes(&bytes).is_err());
    }
}
