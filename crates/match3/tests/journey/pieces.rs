//! How each special is made, and what it does by itself.

use menagerie_match3::{CallOut, Event, PlayError};

use crate::support::*;

fn made(ones: &str, played: &str) -> String {
    placed(&first_clear(FAR_OFF, &[("1", ones)], played).made)
}

#[test]
fn a_run_of_three_leaves_nothing_and_scores_its_tiles() {
    let clear = first_clear(FAR_OFF, &[("1", "a1 b1 c2")], "c2c1");
    assert_eq!((set(clear.cells).as_str(), clear.points), ("a1 b1 c1", 30));
    assert_eq!(names(clear.collected.iter().map(|one| one.cell)), "a1 b1 c1");
    assert!(clear.made.is_empty());
}

#[test]
fn a_run_of_four_leaves_a_stripe_where_the_player_swapped() {
    assert_eq!(made("a1 b2 c1 d1", "b2b1"), "Stripe b1");
    assert_eq!(made("a1 b1 c2 d1", "c1c2"), "Stripe c1");
}

#[test]
fn a_run_of_five_leaves_a_bomb_even_with_a_run_across_it() {
    assert_eq!(made("a3 b3 c4 d3 e3", "c4c3"), "Bomb c3");
    assert_eq!(made("a3 b3 c4 d3 e3 c2 c1", "c4c3"), "Bomb c3");
}

#[test]
fn an_l_or_a_t_leaves_a_burst() {
    assert_eq!(made("a3 b3 c2 c1 c4", "c4c3"), "Burst c3");
    assert_eq!(made("b3 d3 c2 c1 c4", "c4c3"), "Burst c3");
    assert_eq!(made("a3 b3 d3 c2 c1 c4", "c4c3"), "Burst c3");
}

#[test]
fn a_square_is_a_match_and_leaves_a_bee() {
    let clear = first_clear(FAR_OFF, &[("1", "a1 a2 b1 c2")], "c2b2");
    assert_eq!(placed(&clear.made), "Bee b2");
    assert_eq!(clear.runs.into_iter().map(names).collect::<Vec<_>>(), ["a1 a2 b1 b2"]);
}

#[test]
fn both_tiles_of_a_swap_can_leave_a_special() {
    let edits = [("1", "a1 b2 c1 d1"), ("6", "a2 b1 c2 d2")];
    assert_eq!(placed(&first_clear(FAR_OFF, &edits, "b1b2").made), "Stripe b1, Stripe b2");
}

#[test]
fn a_special_made_by_a_fall_appears_in_the_middle_of_its_run() {
    let mut game = staged("goals: ice", &[("1", "a1 b1 c2 d1"), ("E", "c1"), ("+~~", "h8")]);
    assert_eq!(placed(&all!(Clear, play(&mut game, "c1"))[1].made), "Stripe c1");
}

#[test]
fn a_stripe_clears_along_its_swap_or_its_row_when_tapped() {
    let fired = |played| first_clear(FAR_OFF, &[("S", "c3")], played);
    assert_eq!(set(fired("c3d3").cells), "a3 b3 c3 d3 e3 f3 g3 h3");
    assert_eq!(set(fired("c4c3").cells), "c1 c2 c3 c4 c5 c6 c7 c8");
    assert_eq!(blasts(&fired("c3")), "0 Row c3");
    assert_eq!(fired("c3").call_outs, [CallOut::RowCleared]);
}

#[test]
fn a_burst_clears_two_steps_around_where_it_lands() {
    let events = play(&mut staged(FAR_OFF, &[("U", "c4")]), "c4d4");
    assert_eq!(events[0], Event::Swap("c4d4".parse().unwrap()));
    assert_eq!(set(all!(Clear, events)[0].cells), "b4 c3 c4 c5 d2 d3 d4 d5 d6 e3 e4 e5 f4");
    assert_eq!(set(first_clear(FAR_OFF, &[("U", "a1")], "a1").cells), "a1 a2 a3 b1 b2 c1");
}

#[test]
fn a_bomb_clears_the_colour_it_is_swapped_with_or_the_commonest_when_tapped() {
    let edits = [("B", "c3"), ("1", "d3 h8")];
    assert_eq!(set(first_clear(FAR_OFF, &edits, "c3d3").cells), "c3 d3 h8");
    let tapped = first_clear("goals: 99 colour2", &edits, "c3");
    assert_eq!((tapped.cells.count(), tapped.collected.len()), (14, 13));
    assert_eq!(tapped.call_outs, [CallOut::BombFired]);
}

#[test]
fn the_tile_swapped_with_a_special_can_match_in_the_same_step() {
    let clear = first_clear(FAR_OFF, &[("E", "c1"), ("1", "a1 b1 c2 h8")], "c1c2");
    assert_eq!(blasts(&clear), "0 Bee c2>h8");
    assert_eq!(set(clear.cells), "a1 b1 c1 c2 h8");
}

#[test]
fn a_blast_sets_off_the_specials_it_reaches_in_waves() {
    let clear = first_clear(FAR_OFF, &[("S", "a1 e1"), ("U", "e6"), ("B", "g6")], "a1");
    assert_eq!(blasts(&clear), "0 Row a1, 1 Column e1, 2 Area e6, 3 Colour g6");
}

#[test]
fn a_special_counts_towards_its_goal_when_it_fires() {
    let mut game = staged("goals: 5 stripe, 5 burst", &[("S", "a1"), ("U", "h1 a8")]);
    play(&mut game, "a1");
    assert_eq!(game.goals().iter().map(|goal| goal.left).collect::<Vec<_>>(), [4, 4]);
}

fn bee_target(goals: &str, edits: Edits) -> String {
    let edits = [&[("E", "d8")], edits].concat();
    names(first_clear(goals, &edits, "d8").blasts[0].target)
}

#[test]
fn a_bee_flies_to_the_first_goal_and_to_colours_last() {
    let edits = [("1", "b2"), ("+~", "c3"), ("x", "e4"), ("+v", "f6"), ("M", "g2"), ("S", "b6")];
    assert_eq!(bee_target("goals: 9 colour1", &edits), "b2");
    assert_eq!(bee_target("goals: 9 colour1, ice, crate", &edits), "c3");
    assert_eq!(bee_target("goals: crate, ice", &edits), "e4");
    assert_eq!(bee_target("goals: vine", &edits), "f6");
    assert_eq!(bee_target("goals: moss", &edits), "g2");
    assert_eq!(bee_target("goals: 3 stripe", &edits), "b6");
}

#[test]
fn a_bee_prefers_what_matches_find_hardest_to_reach() {
    assert_eq!(bee_target("goals: ice", &[("+~", "c2 a5 h8")]), "h8");
}

#[test]
fn a_bee_puts_a_short_fuse_before_every_goal() {
    assert_eq!(bee_target("goals: ice", &[("+~", "c3"), ("+!3", "f5"), ("+!4", "a1")]), "f5");
    assert_eq!(bee_target("goals: ice", &[("+~", "c3"), ("+!4", "f5")]), "c3");
}

#[test]
fn a_bee_clears_a_coconuts_way() {
    assert_eq!(bee_target("goals: coconut", &[("O", "f6")]), "f1");
    assert_eq!(bee_target("goals: coconut", &[("O", "f6"), ("x", "f2 f4")]), "f4");
}

#[test]
fn a_bee_with_no_goal_in_sight_takes_an_obstacle_or_any_tile() {
    assert_eq!(bee_target(FAR_OFF, &[("x", "e4")]), "e4");
    assert_eq!(bee_target(FAR_OFF, &[]), "a1");
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = staged(FAR_OFF, &[("S", "a1"), ("-", "h8")]);
    let before = game.clone();
    for (played, refusal) in [
        ("d4", PlayError::IllegalSwap),
        ("d4d5", PlayError::IllegalSwap),
        ("a1a3", PlayError::NotAdjacent),
        ("h8", PlayError::OutOfRange),
        ("h7h8", PlayError::OutOfRange),
    ] {
        assert_eq!(game.play(played.parse().unwrap()), Err(refusal), "{played}");
    }
    assert_eq!(game, before);
}
