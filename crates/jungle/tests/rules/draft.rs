//! Positions that are being set up.

use menagerie_jungle::{Draft, DraftFlaw, Game, Jumps, Options, Position, Side};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn flaws(text: &str, options: Options) -> Vec<(DraftFlaw, String)> {
    let flaws = text.parse::<Draft>().unwrap().flaws(options).into_iter();
    flaws.map(|(flaw, squares)| (flaw, format!("{squares:?}"))).collect()
}

#[test]
fn each_flaw_names_its_squares() {
    for (text, flaw, squares) in [
        ("l6/7/7/7/1L5/7/7/7/7 w", DraftFlaw::InRiver, "[b5]"),
        ("3l3/7/7/7/1R5/7/7/7/7 w", DraftFlaw::InOwnDen, "[d9]"),
        ("3L3/7/7/7/7/7/7/7/3l3 w", DraftFlaw::BothDensEntered, "[d9, d1]"),
        ("l2L3/7/7/7/7/7/7/7/7 w", DraftFlaw::DenEntered, "[d9]"),
        ("l2L3/7/7/7/7/7/7/7/7 b", DraftFlaw::DenEntered, "[d9]"),
        ("7/7/7/7/7/7/7/7/7 w", DraftFlaw::Empty, "[]"),
        ("l6/7/7/7/7/7/7/7/7 b", DraftFlaw::NoAnimals { side: Side::Red }, "[]"),
        ("7/7/7/7/7/7/7/t6/Cl5 w", DraftFlaw::NoMoves { side: Side::Red }, "[a1]"),
    ] {
        assert_eq!(flaws(text, Options::default()), [(flaw, squares.into())], "{text}");
    }
}

#[test]
fn every_flaw_is_given_at_once() {
    let found = flaws("7/7/7/7/1L2T2/7/7/7/3C3 w", Options::default());
    let causes: Vec<_> = found.into_iter().map(|(flaw, _)| flaw).collect();
    let nobody = DraftFlaw::NoAnimals { side: Side::Blue };
    assert_eq!(causes, [DraftFlaw::InRiver, DraftFlaw::InRiver, DraftFlaw::InOwnDen, nobody]);
}

#[test]
fn being_stuck_depends_on_the_rules() {
    let text = "7/7/7/7/7/7/7/w6/Dl5 w";
    assert_eq!(flaws(text, Jumps::Both.into()).len(), 1);
    assert_eq!(flaws(text, Options { dog_beats_wolf: true, ..Options::default() }), []);
}

#[test]
fn a_draft_has_one_of_each_animal_at_most() {
    let error = "ll5/7/7/7/7/7/7/7/L6 w".parse::<Draft>().unwrap_err();
    assert_eq!(error.to_string(), "there is more than one blue lion");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(28),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_draft_has_no_flaw_exactly_when_a_move_can_be_played(
        placed in prop::collection::btree_map(0..16_usize, 0..63_usize, 0..6),
        turn in "[wb]",
    ) {
        let mut squares = [b'1'; 63];
        placed.into_iter().for_each(|(piece, at)| squares[at] = b"rcdwptleRCDWPTLE"[piece]);
        let rows: Vec<_> = squares.chunks(7).map(String::from_utf8_lossy).collect();
        let text = format!("{} {turn}", rows.join("/"));
        let game = text.parse::<Position>().map(|at| Game::from_position(at, Options::default()));
        let can_be_played = game.is_ok_and(|game| !game.legal_moves().is_empty());
        prop_assert_eq!(flaws(&text, Options::default()).is_empty(), can_be_played, "{}", text);
    }
}
