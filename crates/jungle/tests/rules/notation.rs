//! Positions, squares and moves as text.

use menagerie_jungle::{Move, Position, Square};

#[track_caller]
fn cause(text: &str) -> String {
    text.parse::<Position>().unwrap_err().to_string()
}

#[test]
fn the_start_is_written_as_the_rules_say() {
    assert_eq!(Position::start().to_string(), "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w");
    assert_eq!(Position::start().pieces().count(), 16);
}

#[test]
fn a_malformed_position_is_refused_with_its_cause() {
    let fields = "a position is its rows, a space, and w or b for the side to move";
    for (text, expected) in [
        ("", fields),
        ("l6/7/7/7/7/7/7/7/L6", fields),
        ("l6/7/7/7/7/7/7/7/L6 w 0", fields),
        ("l6/7/7/7/7/7/7/7/L6 r", "the side to move must be w or b"),
        ("l6/7/7/7/7/7/7/L6 w", "a position has 9 rows, not 8"),
        ("l6/7/7/7/7/7/7/7/L6/ w", "a position has 9 rows, not 10"),
        ("l5/7/7/7/7/7/7/7/L6 w", "row 9 does not have 7 squares"),
        ("l6/7/7/7/7/7/7/7c/L6 w", "row 2 does not have 7 squares"),
        ("l6/7/7/7//7/7/7/L6 w", "row 5 does not have 7 squares"),
        ("狮6/7/7/7/7/7/7/7/L6 w", "'狮' is neither an animal nor a count of 1 to 7 empty squares"),
        ("l06/7/7/7/7/7/7/7/L6 w", "'0' is neither an animal nor a count of 1 to 7 empty squares"),
    ] {
        assert_eq!(cause(text), expected, "{text}");
    }
}

#[test]
fn a_lion_in_the_river_is_impossible() {
    let expected = "the blue lion on f6 is in the river, and only rats swim";
    assert_eq!(cause("7/7/7/5l1/7/7/7/7/L6 w"), expected);
}

#[test]
fn two_elephants_on_a_side_are_impossible() {
    assert_eq!(cause("e6/7/7/7/7/7/7/7/E5E w"), "there is more than one red elephant");
}

#[test]
fn a_piece_in_its_own_den_is_impossible() {
    assert_eq!(cause("e6/7/7/7/7/7/7/7/3C3 w"), "the red cat is in its own den");
    assert_eq!(cause("3e3/7/7/7/7/7/7/7/C6 w"), "the blue elephant is in its own den");
}

#[test]
fn a_position_past_the_end_of_a_game_is_impossible() {
    let red_won = "red has already won, so it cannot be red's turn";
    assert_eq!(cause("3C3/7/7/7/7/7/7/7/e6 w"), red_won);
    assert_eq!(cause("7/7/7/7/7/7/7/7/C6 w"), red_won);
    assert_eq!(cause("7/7/7/7/7/7/7/7/7 w"), "the board is empty");
    let both = "both dens have been entered, but the game ends at the first";
    assert_eq!(cause("3C3/7/7/7/7/7/7/7/3e3 w"), both);
}

#[test]
fn every_square_reads_back() {
    for square in Square::all() {
        assert_eq!(square.to_string().parse(), Ok(square));
    }
}

#[test]
fn a_move_is_exactly_two_squares() {
    assert_eq!("a1g9".parse::<Move>().unwrap().to_string(), "a1g9");
    for text in ["", "a3", "a3a", "a3a4a", "a0a1", "h1g1", "a9a10", "A3A4", "a3 a4", "象a", "aé4"]
    {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}
