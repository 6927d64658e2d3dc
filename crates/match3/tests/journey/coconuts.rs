//! Coconuts come down, and can be neither lost nor stranded.

use menagerie_match3::Tile;
use menagerie_match3::journey::{Game, Level, Player};

use crate::support::*;

#[test]
fn a_coconut_leaves_by_the_lowest_cell_of_its_column() {
    let mut game = staged("goals: coconut", &[("O", "d7 h8"), ("S", "d4"), ("-", "d1 d2")]);
    assert_eq!(set(game.exits()), "a1 b1 c1 d3 e1 f1 g1 h1");
    let deliver = all!(Deliver, play(&mut game, "d4d5")).remove(0);
    assert_eq!((set(deliver.cells).as_str(), deliver.points), ("d3", 100));
    assert_eq!((game.goals()[0].left, cells_of(&game, Tile::Coconut).len()), (1, 2));
}

#[test]
fn a_level_without_coconuts_has_no_exits() {
    assert!(staged(FAR_OFF, &[("S", "a1")]).exits().is_empty());
}

#[test]
fn a_coconut_can_be_swapped_onto_its_exit() {
    let mut game = staged("goals: coconut", &[("O", "c2"), ("1", "a2 b2 c1")]);
    play(&mut game, "c2c1");
    assert!(game.is_won());
}

#[test]
fn a_coconut_on_its_exit_does_not_slide_off() {
    // The burst empties d1, which only a tile on the exit c2 could slide into.
    let edits = [("O", "c3"), ("-", "c1"), ("U", "d1"), ("xxx", "d2 e2")];
    let events = play(&mut staged("goals: coconut", &edits), "d1");
    assert_eq!(set(all!(Deliver, events)[0].cells), "c2");
}

#[test]
fn no_blast_clears_a_coconut() {
    let clear = first_clear("goals: coconut", &[("O", "h8"), ("B", "a1 a2")], "a1a2");
    assert_eq!((clear.cells.count(), clear.cells.contains(cell("h8"))), (63, false));
}

#[test]
fn another_coconut_enters_as_each_leaves_until_the_goal_has_enough() {
    let edits = [("O", "a8 h8"), ("B", "d1 d2")];
    for (goal, on_board) in [(2, 0), (3, 1), (9, 2)] {
        let mut game = staged(&format!("goals: {goal} coconut"), &edits);
        let events = play(&mut game, "d1d2");
        let entered = all!(Flow, events)[1].ticks[0].spawns.clone();
        assert_eq!(entered.iter().filter(|new| new.tile == Tile::Coconut).count(), on_board);
    }
}

fn refusal(rows: &str) -> String {
    Level::parse(1, &text_of("goals: coconut", rows)).unwrap_err().to_string()
}

#[test]
fn a_well_that_could_strand_a_coconut_is_refused() {
    assert_eq!(
        refusal("O . . ./. . . ./. . . ./- - . -/- - . -"),
        "001.txt:9: c2: a coconut could be stranded here, with no match to lower it"
    );
}

#[test]
fn an_obstacle_that_no_match_can_reach_is_refused() {
    assert_eq!(
        refusal("O . . ./. . . ./- - - -/x x x x"),
        "001.txt:9: a1: a coconut could be stranded on this, which no match can reach"
    );
}

#[test]
fn coconuts_come_down_through_notches_islands_and_walls() {
    for rows in [
        "- . O . -/. . . . ./. . . . ./. . . . ./- - . - -",
        ". O . . . ./. . . . . ./. . . . . ./- - - - - -/. . . . . ./. . . . . .",
        ". . O . . ./. . . . . ./. . . . . ./xx xx xx xx xx xx/_ _ _ _ _ _/_ _ _ _ _ _",
    ] {
        let level = level_of("goals: coconut\nmoves: 99", rows);
        let wins = (0..40).map(|seed| Player::Casual.play(&level, seed)).filter(Game::is_won);
        assert!(wins.count() >= 38, "{rows}");
    }
}
