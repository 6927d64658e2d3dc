//! How specials are made, and what they clear.

use menagerie_match3::{BlastKind, CallOut, Clear, Event, Tile};

use crate::support::*;

fn made(clear: &Clear) -> Vec<(String, Tile)> {
    clear.made.iter().map(|new| (new.cell.to_string(), new.tile)).collect()
}

fn blasts(clear: &Clear) -> Vec<(String, BlastKind)> {
    clear.blasts.iter().map(|blast| (blast.origin.to_string(), blast.kind)).collect()
}

#[test]
fn a_run_of_four_leaves_a_stripe_third_from_its_left_or_top() {
    for (ones, played, middle) in [("a1 b2 c1 d1", "b2b1", "c1"), ("a1 a2 b3 a4", "b3a3", "a2")] {
        let clear = first_clear(&[('1', ones)], played);
        assert_eq!(made(&clear), [(middle.into(), Tile::Stripe)]);
        assert_eq!((clear.points, clear.call_outs), (40, vec![CallOut::StripeMade]));
    }
}

#[test]
fn a_run_of_five_leaves_a_bomb_on_its_middle() {
    let clear = first_clear(&[('1', "a1 b1 c2 d1 e1")], "c2c1");
    assert_eq!(made(&clear), [("c1".into(), Tile::Bomb)]);
    assert_eq!((clear.points, clear.call_outs), (50, vec![CallOut::BombMade]));
}

#[test]
fn specials_never_match() {
    assert_eq!(set(first_clear(&[('S', "a1 b1 c1"), ('1', "f8 g8 h7")], "h7h8").cells), "f8 g8 h8");
}

#[test]
fn a_fired_special_does_not_change_places() {
    let events = arcade_on(&[('S', "c3")]).play(swap("c3c4")).unwrap();
    assert!(matches!(&events[0], Event::Clear(clear) if clear.chain == 1));
}

#[test]
fn a_stripe_clears_its_line_in_the_direction_of_the_swap() {
    for played in ["c3d3", "b3c3"] {
        let clear = first_clear(&[('S', "c3")], played);
        assert_eq!(set(clear.cells), "a3 b3 c3 d3 e3 f3 g3 h3");
        assert_eq!(blasts(&clear), [("c3".into(), BlastKind::Row)]);
        assert_eq!((clear.points, clear.call_outs), (80, vec![CallOut::RowCleared]));
    }
    for played in ["c3c4", "c2c3"] {
        let clear = first_clear(&[('S', "c3")], played);
        assert_eq!(set(clear.cells), "c1 c2 c3 c4 c5 c6 c7 c8");
        assert_eq!(blasts(&clear), [("c3".into(), BlastKind::Column)]);
        assert_eq!(clear.call_outs, [CallOut::ColumnCleared]);
    }
}

#[test]
fn a_bomb_clears_the_colour_that_it_is_swapped_with_and_is_used_up() {
    for played in ["c3d3", "d3c3"] {
        let clear = first_clear(&[('B', "c3"), ('1', "a8 d3 h1")], played);
        assert_eq!(set(clear.cells), "a8 c3 d3 h1");
        assert_eq!(blasts(&clear), [("c3".into(), BlastKind::Colour)]);
        assert_eq!(clear.call_outs, [CallOut::BombFired]);
    }
}

#[test]
fn two_stripes_clear_the_cross_of_the_second_cell() {
    let cleared = |played| set(first_clear(&[('S', "a1 b1")], played).cells);
    assert_eq!(cleared("a1b1"), "a1 b1 b2 b3 b4 b5 b6 b7 b8 c1 d1 e1 f1 g1 h1");
    assert_eq!(cleared("b1a1"), "a1 a2 a3 a4 a5 a6 a7 a8 b1 c1 d1 e1 f1 g1 h1");
}

#[test]
fn a_stripe_with_a_bomb_clears_three_rows_and_columns_around_the_stripe() {
    for (stripe, played) in [("b1", "a1b1"), ("b1", "b1a1"), ("a2", "a2a1")] {
        let clear = first_clear(&[('S', stripe), ('B', "a1")], played);
        assert_eq!(blasts(&clear), [(stripe.into(), BlastKind::WideCross)]);
        assert_eq!(clear.cells.count(), 34);
    }
    let clear = first_clear(&[('S', "d4"), ('B', "e4")], "d4e4");
    assert_eq!(clear.cells.count(), 39);
    assert!(
        clear.cells.iter().all(|c| (2..=4).contains(&c.column()) || (2..=4).contains(&c.row()))
    );
    assert_eq!(clear.call_outs, [CallOut::RowCleared, CallOut::ColumnCleared, CallOut::BombFired]);
}

#[test]
fn two_bombs_clear_the_board() {
    let clear = first_clear(&[('B', "a1 b1"), ('S', "h8")], "a1b1");
    assert_eq!(clear.blasts[0].kind, BlastKind::Board);
    assert_eq!((clear.points, clear.call_outs), (640, vec![CallOut::Boom]));
}

#[test]
fn caught_specials_fire_in_the_same_step_and_catch_more() {
    let clear = first_clear(&[('S', "a1 f1 f7"), ('B', "b7 d4")], "a1b1");
    let expected = [
        ("a1".into(), BlastKind::Row),
        ("f1".into(), BlastKind::Cross),
        ("f7".into(), BlastKind::Cross),
        ("b7".into(), BlastKind::Colour),
    ];
    assert_eq!(blasts(&clear), expected);
    assert!(!clear.cells.contains("d4".parse().unwrap()));
}

#[test]
fn a_caught_bomb_clears_the_commonest_colour_and_the_lowest_on_a_tie() {
    // Colours 2, 3 and 4 start with 13 tiles each, and the specials replace one 6 and one 5.
    for (ones, commonest) in [("b8", 2), ("a8", 3)] {
        let edits = [('S', "a1"), ('B', "e1"), ('1', ones)];
        let board = arcade_on(&edits).board().clone();
        let expected = board.tiles().filter_map(|(cell, tile)| match tile {
            Tile::Colour(colour) => (colour.number() == commonest).then_some(cell),
            other => (other == Tile::Bomb).then_some(cell),
        });
        assert_eq!(set(first_clear(&edits, "a1b1").blasts[1].cells), names(expected));
    }
}

#[test]
fn a_preview_shows_each_direction_of_a_special_before_it_chains() {
    let game = arcade_on(&[('S', "a1 h1")]);
    assert_eq!(game.previews().count(), 8);
    let preview = |text| set(game.previews().find(|p| p.swap == swap(text)).unwrap().cells);
    assert_eq!(preview("b1a1"), "a1 b1 c1 d1 e1 f1 g1 h1");
    assert_eq!(preview("a1a2"), "a1 a2 a3 a4 a5 a6 a7 a8");
}
