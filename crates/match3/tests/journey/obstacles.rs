//! Holes, ice, crates, vines, moss and fuses, and how tiles fall around them.

use menagerie_match3::journey::ObstacleTile;
use menagerie_match3::{Event, PlayError, Tile};

use crate::support::*;

/// With these, `c2c1` clears a1, b1 and c1.
const THREE: (&str, &str) = ("1", "a1 b1 c2");

/// Each tick of a move's first flow as its slides, like `c3c2 c4c3`.
fn ticks(events: &[Event]) -> Vec<String> {
    let flow = all!(Flow, events).remove(0);
    let ticks = flow.ticks.iter().map(|tick| {
        let slides = tick.slides.iter().map(|slide| format!("{}{}", slide.from, slide.to));
        slides.collect::<Vec<_>>().join(" ")
    });
    ticks.collect()
}

#[test]
fn tiles_fall_over_holes_and_enter_at_the_top_of_their_column() {
    let mut game = staged(FAR_OFF, &[("E", "a1"), ("1", "a2"), ("-", "a3 a4 a7 a8")]);
    let events = play(&mut game, "a1");
    assert_eq!(ticks(&events), ["a5a2 a6a5", "a2a1 a5a2 a6a5"]);
    assert_eq!(names(all!(Flow, events)[0].ticks[1].spawns.iter().map(|new| new.cell)), "a6");
}

#[test]
fn a_hole_breaks_a_run_but_not_a_blast() {
    let edits = [("1", "a1 b1 d2"), ("-", "c1"), ("S", "h1")];
    assert_eq!(staged(FAR_OFF, &edits).play("d2d1".parse().unwrap()), Err(PlayError::IllegalSwap));
    assert_eq!(set(first_clear(FAR_OFF, &edits, "h1").cells), "a1 b1 d1 e1 f1 g1 h1");
}

#[test]
fn a_tile_slides_under_an_obstacle_and_its_column_follows() {
    let mut game = staged("goals: ice", &[("E", "d5"), ("x", "d6"), ("+~~", "h8")]);
    assert_eq!(ticks(&play(&mut game, "d5")), ["c6d5 c7c6 c8c7"]);
}

#[test]
fn a_cell_that_nothing_can_reach_stays_empty_until_it_is_opened() {
    let mut game =
        staged("goals: ice", &[("E", "d5"), ("x", "c6 d6 e6"), ("+~~", "h1"), ("S", "a6")]);
    play(&mut game, "d5");
    assert_eq!(game.board().tile(cell("d5")), None);
    play(&mut game, "a6");
    assert_eq!(game.board().tiles().count(), 64);
}

#[test]
fn ice_loses_a_layer_to_a_match_on_it_and_counts_when_it_is_gone() {
    let clear = first_clear("goals: ice", &[THREE, ("+~", "a1 d1"), ("+~~", "b1")], "c2c1");
    assert_eq!(hits(&clear), "Ice a1 0, Ice b1 1");
    assert_eq!(names(clear.collected.iter().map(|one| one.cell)), "a1");
    assert_eq!(clear.points, 3 * 10 + 2 * 20);
}

#[test]
fn ice_is_safe_under_a_crate_moss_or_a_vine() {
    let edits = [("S", "a1"), ("x~", "c1"), ("M~", "e1"), ("+v~", "g1")];
    assert_eq!(hits(&first_clear(FAR_OFF, &edits, "a1")), "Crate c1 0, Vine g1 0, Moss e1 0");
}

#[test]
fn a_crate_loses_one_layer_to_a_match_beside_it() {
    let edits = [THREE, ("x", "a2 d2"), ("xx", "b2"), ("xxx", "d1")];
    let clear = first_clear("goals: crate", &edits, "c2c1");
    assert_eq!(hits(&clear), "Crate a2 0, Crate b2 1, Crate d1 2");
    assert_eq!((set(clear.cells).as_str(), clear.collected.len()), ("a1 a2 b1 c1", 1));
}

#[test]
fn a_crate_is_hit_by_a_blast_on_it_or_by_a_bombs_tiles_beside_it() {
    assert_eq!(hits(&first_clear(FAR_OFF, &[("S", "a1"), ("xx", "c1 d2")], "a1")), "Crate c1 1");
    let edits = [("B", "a1"), ("1", "b1 f5"), ("x", "f6 h8")];
    assert_eq!(hits(&first_clear(FAR_OFF, &edits, "a1b1")), "Crate f6 0");
}

#[test]
fn nothing_swaps_with_a_crate_moss_or_a_pinned_tile() {
    let game = staged(FAR_OFF, &[("S", "d4"), ("x", "c4"), ("M", "e4"), ("+v", "d5")]);
    assert_eq!(format!("{:?}", game.legal_swaps().collect::<Vec<_>>()), "[d3d4]");
}

#[test]
fn a_match_cuts_a_vine_and_leaves_its_tile() {
    let clear = first_clear("goals: vine, 9 colour1", &[THREE, ("+v", "a1 a2")], "c2c1");
    assert_eq!((hits(&clear).as_str(), set(clear.cells).as_str()), ("Vine a1 0", "b1 c1"));
    assert_eq!(clear.collected.iter().map(|one| one.goal).collect::<Vec<_>>(), [0, 1, 1]);
}

#[test]
fn a_pinned_special_is_freed_by_a_blast_without_firing() {
    let mut game = staged(FAR_OFF, &[("S", "a1"), ("Uv", "e1")]);
    assert_eq!(set(game.fires()), "a1");
    assert_eq!(blasts(&all!(Clear, play(&mut game, "a1"))[0]), "0 Row a1");
    assert!(game.fires().contains(cell("e1")));
}

#[test]
fn moss_spreads_after_a_move_that_cuts_none_and_raises_its_goal() {
    let mut game = staged("goals: moss", &[THREE, ("M", "h8"), ("S", "g8")]);
    let spread = all!(Spread, play(&mut game, "c2c1"))[0];
    assert_eq!((spread.from, spread.to, spread.goal), (cell("h8"), cell("h7"), Some(0)));
    assert_eq!(cells_of(&game, Tile::Obstacle(ObstacleTile::Moss)), "h7 h8");
    assert_eq!((game.goals()[0].total, game.goals()[0].left, game.percent_done()), (1, 2, 0));
}

#[test]
fn moss_that_is_cut_back_does_not_spread() {
    let mut game = staged("goals: moss", &[THREE, ("M", "d1 h8")]);
    assert_eq!(all!(Spread, play(&mut game, "c2c1")), []);
    assert_eq!(cells_of(&game, Tile::Obstacle(ObstacleTile::Moss)), "h8");
}

#[test]
fn moss_takes_only_plain_tiles() {
    let edits = [THREE, ("M", "g6"), ("O", "g7"), ("S", "f6"), ("+v", "h6"), ("+!9", "g5")];
    assert_eq!(all!(Spread, play(&mut staged("goals: coconut", &edits), "c2c1")), []);
}

#[test]
fn a_fuse_falls_with_its_count_and_burns_once_a_move() {
    let mut game = staged(FAR_OFF, &[THREE, ("+!32", "a2"), ("+!60", "h1")]);
    let burns = all!(Burn, play(&mut game, "c2c1"));
    assert_eq!(format!("{burns:?}"), "[Burn { fuses: [(a1, 31), (h1, 59)] }]");
}

#[test]
fn a_matched_fuse_is_gone_and_counts_as_its_colour_too() {
    let mut game = staged("goals: fuse, 9 colour1", &[THREE, ("+!1", "a1")]);
    assert_eq!(all!(Clear, play(&mut game, "c2c1"))[0].collected.len(), 4);
    assert_eq!((game.goals()[0].left, game.ending()), (0, None));
}

#[test]
fn new_fuses_enter_on_their_schedule() {
    let mut game = staged("goals: 999 fuse\nnew fuses: 20 every 3", &[THREE]);
    let mut arrivals = Vec::new();
    for number in 1..=9 {
        let events = game.play(game.wiggle().unwrap().into()).unwrap();
        let spawns =
            all!(Flow, events).into_iter().flat_map(|flow| flow.ticks).flat_map(|tick| tick.spawns);
        let fuses = spawns.filter(|new| matches!(new.tile, Tile::Fuse { count: 21, .. }));
        arrivals.extend(fuses.map(|_| number));
    }
    assert_eq!(arrivals, [3, 6, 9]);
}

#[test]
fn the_refill_is_uniform() {
    let level = level_of(FAR_OFF, &quiet_with(&[("B", "a1 a2")]));
    let mut counts = [0_u32; 6];
    for seed in 0..300 {
        let events = play(&mut menagerie_match3::journey::Game::new(&level, seed), "a1a2");
        for new in all!(Flow, events)[0].ticks.iter().flat_map(|tick| &tick.spawns) {
            let Tile::Colour(colour) = new.tile else { panic!("{new:?}") };
            counts[usize::from(colour.number() - 1)] += 1;
        }
    }
    // Four standard deviations of 300 × 64 draws.
    assert!(counts.iter().all(|count| count.abs_diff(3200) < 207), "{counts:?}");
}
