//! The ten ways in which two specials combine.

use menagerie_match3::{CallOut, Clear, Event, Tile};

use crate::support::*;

/// The two on d4 and e4, swapped rightwards, with ice on h8 for any bee to want.
fn pair(first: &str, second: &str) -> Vec<Event> {
    let edits = [(first, "d4"), (second, "e4"), ("+~~", "h8")];
    play(&mut staged("goals: ice, 99 colour2", &edits), "d4e4")
}

/// The pairing's clear, which is the same whichever of the two is touched first.
fn paired(first: &str, second: &str) -> Clear {
    let events = pair(first, second);
    let Event::Clear(clear) = events[0].clone() else { panic!("{events:?}") };
    assert_eq!(all!(Clear, pair(second, first))[0], clear);
    clear
}

#[test]
fn stripe_and_stripe_clear_a_cross() {
    let clear = paired("S", "S");
    assert_eq!((blasts(&clear).as_str(), clear.cells.count()), ("0 Cross e4", 15));
}

#[test]
fn stripe_and_burst_clear_a_wide_cross() {
    let clear = paired("S", "U");
    assert_eq!((blasts(&clear).as_str(), clear.cells.count()), ("0 WideCross e4", 39));
    assert_eq!(clear.call_outs, [CallOut::RowCleared, CallOut::ColumnCleared]);
}

#[test]
fn burst_and_burst_clear_a_wide_area() {
    let clear = paired("U", "U");
    assert_eq!((blasts(&clear).as_str(), clear.cells.count()), ("0 WideArea e4", 37));
}

#[test]
fn a_bee_carries_a_stripe() {
    let clear = paired("E", "S");
    assert_eq!(blasts(&clear), "0 Bee e4>h8, 1 Row h8");
    assert_eq!(clear.blasts[0].carries, Some(Tile::Stripe));
    assert_eq!(set(clear.cells), "a8 b8 c8 d4 d8 e4 e8 f8 g8 h8");
}

#[test]
fn a_bee_carries_a_burst() {
    let clear = paired("E", "U");
    assert_eq!(blasts(&clear), "0 Bee e4>h8, 1 Area h8");
    assert_eq!(clear.blasts[0].carries, Some(Tile::Burst));
    assert_eq!(set(clear.cells), "d4 e4 f8 g7 g8 h6 h7 h8");
}

#[test]
fn bee_and_bee_send_three_to_different_cells() {
    assert_eq!(blasts(&paired("E", "E")), "0 Bee e4>h8, 0 Bee e4>a8, 0 Bee e4>b1");
}

#[test]
fn bomb_and_bomb_clear_the_board() {
    let clear = paired("B", "B");
    assert_eq!((blasts(&clear).as_str(), clear.cells.count()), ("0 Board e4", 64));
    assert_eq!(clear.call_outs, [CallOut::Boom]);
    assert_eq!(hits(&clear), "Ice h8 1");
}

/// The kinds of blast that follow when a bomb turns the board's thirteen 2s into `special`.
fn transformed(symbol: &str, special: Tile) -> Vec<String> {
    let events = pair("B", symbol);
    let [Event::Transform(transform), Event::Clear(clear), ..] = &events[..] else {
        panic!("{events:?}")
    };
    assert_eq!(transform.origin, cell("d4"));
    assert_eq!(all!(Transform, pair(symbol, "B"))[0].origin, cell("e4"));
    assert_eq!((transform.made.len(), transform.collected.len()), (13, 13));
    assert!(
        transform.made.iter().all(|made| made.tile == special && clear.cells.contains(made.cell))
    );
    assert_eq!(clear.blasts.len(), 15, "the bomb, its partner and all that it made");
    let mut kinds: Vec<_> =
        clear.blasts[1..].iter().map(|blast| format!("{:?}", blast.kind)).collect();
    kinds.sort();
    kinds.dedup();
    kinds
}

#[test]
fn bomb_and_stripe_turn_the_commonest_colour_into_stripes() {
    assert_eq!(transformed("S", Tile::Stripe), ["Column", "Row"]);
}

#[test]
fn bomb_and_burst_turn_the_commonest_colour_into_bursts() {
    assert_eq!(transformed("U", Tile::Burst), ["Area"]);
}

#[test]
fn bomb_and_bee_turn_the_commonest_colour_into_bees() {
    assert_eq!(transformed("E", Tile::Bee), ["Bee"]);
}

#[test]
fn a_preview_shows_a_swaps_own_blast_and_not_what_it_sets_off() {
    let game = staged("goals: ice", &[("E", "d4"), ("S", "e4"), ("U", "a8"), ("+~", "h8")]);
    let preview = |swap: &str| {
        set(game.previews().find(|preview| preview.swap.to_string() == swap).unwrap().cells)
    };
    assert_eq!(preview("d4e4"), "a8 b8 c8 d4 d8 e4 e8 f8 g8 h8");
    assert_eq!(preview("d4d5"), "d5 h8");
    assert_eq!(game.previews().count(), 2 * game.legal_swaps().count());
}
