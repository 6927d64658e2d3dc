//! Eggs, hives, grass, burrows and streams.

use std::collections::BTreeSet;

use menagerie_match3::journey::{Ending, Game, Obstacle, ObstacleTile};
use menagerie_match3::{Event, Slide, Tile};

use crate::support::*;

fn routes(slides: &[Slide]) -> Vec<String> {
    slides.iter().map(|slide| format!("{}{}", slide.from, slide.to)).collect()
}

fn falls(events: &[Event]) -> Vec<String> {
    let ticks = all!(Flow, events).into_iter().flat_map(|flow| flow.ticks);
    ticks.flat_map(|tick| routes(&tick.slides)).collect()
}

#[test]
fn an_egg_cracks_once_from_a_match_beside_it_and_then_falls() {
    let mut game = staged("goals: egg", &[RUN, ("ee", "b2")]);
    let events = play(&mut game, "c1d1");
    assert_eq!(hits(&all!(Clear, events)[0]), "Egg b2 1");
    assert!(falls(&events).contains(&"b2b1".to_owned()));
}

#[test]
fn an_egg_hatches_on_its_last_crack_and_another_enters_while_the_goal_needs_it() {
    let mut game = staged("goals: 2 egg", &[RUN, ("e", "b2")]);
    let clear = all!(Clear, play(&mut game, "c1d1")).remove(0);
    assert_eq!((set(clear.cells).as_str(), clear.collected.len()), ("a1 b1 b2 c1", 1));
    assert_eq!(game.layers(Obstacle::Egg).count(), 1);
}

#[test]
fn a_blast_cracks_an_egg_and_spares_the_ice_under_it() {
    let clear = first_clear("goals: egg", &[("S", "a1"), ("eee~", "e1")], "a1");
    assert_eq!(hits(&clear), "Egg e1 2");
    assert!(!clear.cells.contains(cell("e1")));
}

#[test]
fn an_egg_can_be_swapped_when_the_other_tile_then_matches() {
    assert_eq!(hits(&first_clear("goals: egg", &[RUN, ("ee", "c1")], "c1d1")), "Egg d1 1");
}

#[test]
fn a_hive_gives_one_honey_to_a_step_and_stays() {
    let mut game = staged("goals: 9 honey", &[RUN, ("H", "b2")]);
    let clear = all!(Clear, play(&mut game, "c1d1")).remove(0);
    assert_eq!((hits(&clear).as_str(), clear.collected.len()), ("Hive b2 1", 1));
    assert_eq!(cells_of(&game, Tile::Obstacle(ObstacleTile::Hive)), "b2");
    assert!(game.fixed().contains(cell("b2")));
}

#[test]
fn a_bee_flies_to_a_hive_only_for_its_honey() {
    let target = |goals| first_clear(goals, &[("E", "a1"), ("H", "e4")], "a1").blasts[0].target;
    assert_eq!(target("goals: 9 honey"), Some(cell("e4")));
    assert_ne!(target("goals: 9 bomb"), Some(cell("e4")));
}

#[test]
fn an_animal_is_glimpsed_and_then_freed_with_the_last_of_its_grass() {
    let mut game = staged(
        "goals: animal\nhidden: 2x2",
        &[("S", "h1 h8"), ("+^", "a1 b1 a2 b2"), ("Sv", "g2")],
    );
    assert!(game.glimpsed().is_empty());
    let seen = all!(Uncover, play(&mut game, "h1")).remove(0);
    assert_eq!((set(seen.glimpsed[0].cells()).as_str(), seen.freed.len()), ("a1 a2 b1 b2", 0));

    let mut game = staged("goals: animal\nhidden: 2x1", &[RUN, ("+^", "a1 b1")]);
    let freed = all!(Uncover, play(&mut game, "c1d1")).remove(0);
    assert_eq!((freed.freed.len(), freed.points, game.ending()), (1, 200, Some(Ending::Won)));
}

#[test]
fn each_game_hides_its_animals_anew() {
    let lawn = [("S", "h1"), ("+^", "a1 b1 c1 d1 e1")];
    let level = level_of("goals: animal\nhidden: 2x1", &quiet_with(&lawn));
    let place = |seed| all!(Uncover, play(&mut Game::new(&level, seed), "h1"))[0].freed[0].corner;
    assert_eq!(names((0..40).map(place).collect::<BTreeSet<_>>()), "a1 b1 c1 d1");
}

#[test]
fn neither_the_wiggle_nor_the_coach_knows_where_an_unseen_animal_is() {
    let lawn = [RUN, ("1", "e8 g8 h8"), ("+^", "a1 b1 c1 f8 g8 h8")];
    let level = level_of("goals: animal\nhidden: 2x1\nmoves: 1", &quiet_with(&lawn));
    let games = (0..6).map(|seed| Game::new(&level, seed));
    let won: BTreeSet<_> = games
        .clone()
        .map(|mut game| {
            play(&mut game, "c1d1");
            game.is_won()
        })
        .collect();
    assert_eq!(won.len(), 2, "the animal is under either run");
    let choices: Vec<_> = games.map(|game| (game.wiggle(), game.advice(&false.into()))).collect();
    assert!(choices.iter().all(|choice| *choice == choices[0]));
}

#[test]
fn a_burrow_fills_one_column_from_the_foot_of_another() {
    let mut game = staged("goals: 999 colour1\nburrows: h>a", &[RUN]);
    let flow = all!(Flow, play(&mut game, "c1d1")).remove(0);
    let moved = routes(&flow.ticks[0].slides);
    assert!(moved.contains(&"h1a8".to_owned()) && moved.contains(&"h2h1".to_owned()));
    assert_eq!(names(flow.ticks[0].spawns.iter().map(|new| new.cell)), "b8 c8 h8");
}

#[test]
fn a_coconut_goes_through_a_burrow_instead_of_leaving() {
    let mut game = staged("goals: coconut\nburrows: h>a", &[RUN, ("O", "h1")]);
    assert!(!game.exits().contains(cell("h1")));
    assert!(falls(&play(&mut game, "c1d1")).contains(&"h1a8".to_owned()));
    assert_eq!(game.goals()[0].left, 1);
}

#[test]
fn no_tile_slides_back_to_the_column_that_feeds_its_own() {
    // Filling a1 from b2 would draw a1's tile through the burrow again, for ever.
    let mut game = staged("goals: 999 colour1\nburrows: a>b", &[RUN, ("xxx", "a2")]);
    assert!(!falls(&play(&mut game, "c1d1")).contains(&"b2a1".to_owned()));
    assert_eq!(game.board().tile(cell("a1")), None);
}

#[test]
fn a_stream_moves_after_the_move_and_wraps_round() {
    let mut game = staged("goals: 999 colour1\nstreams: f5 h5, e1 e2 f2 f1", &[RUN]);
    let drifts = all!(Drift, play(&mut game, "c1d1"));
    assert_eq!(drifts.len(), 1);
    assert_eq!(routes(&drifts[0]), ["f5g5", "g5h5", "h5f5", "e1e2", "e2f2", "f2f1", "f1e1"]);
}

#[test]
fn a_match_that_a_stream_makes_can_win_the_level() {
    let edits = [RUN, ("1", "g5 h4 h6"), ("+~", "h4")];
    let mut game = staged("goals: ice\nmoves: 1\nstreams: f5 h5", &edits);
    play(&mut game, "c1d1");
    assert_eq!(game.ending(), Some(Ending::Won));
}

#[test]
fn a_level_that_misuses_an_element_is_refused() {
    let cases: [(&str, Edits, &str); 13] = [
        ("goals: honey", &[("H", "e4")], "needs a number"),
        ("goals: 9 honey", &[("H~", "e4")], "none under a hive"),
        ("goals: ice", &[("+~^", "e4")], "not both"),
        ("goals: 9 honey", &[("H", "d4 e4 f4")], "no tile can reach this cell"),
        ("goals: coconut", &[("O", "a8"), ("H", "e4")], "not on the floor"),
        ("goals: egg", &[("e", "h8"), ("-", "g8 h7")], "an egg could be stranded"),
        ("goals: animal", &[("+^", "e4")], "has no animal"),
        ("goals: animal\nhidden: 2x2", &[("+^", "e4 e5")], "no room"),
        ("goals: animal\nhidden: 9x9", &[], "expected 1x2"),
        ("goals: 9 bee\nburrows: a>b b>a", &[], "form a ring"),
        ("goals: 9 bee\nburrows: a>c b>c", &[], "share an end"),
        ("goals: 9 bee\nstreams: a4 h5", &[], "along rows and columns"),
        ("goals: 9 bee\nstreams: a4 h4", &[("x", "e4")], "e4 is a hole, is held fast"),
    ];
    for (lines, edits, problem) in cases {
        let message = refusal(lines, &[&[RUN], edits].concat());
        assert!(message.contains(problem), "{message}");
    }
}
