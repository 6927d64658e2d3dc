//! Reading, checking and rewriting a level's text.

use menagerie_match3::journey::{Game, Level, Mechanic, Obstacle, Player, Tuning};

use strum::IntoEnumIterator;

use crate::support::*;

const SAMPLE: &str = "\
# A comment: with a colon.
idea: One of everything.
colours: 5
goals: ice, 3 coconut, 20 colour2, 2 bee
target: 95%
teaches: stripe b4b3
new fuses: 9 every 4
moves: 20

board:
  -  .  O  .   .    -
  .  .  .  .v  .!12 .
  .  1  .  .   .    E
  1  2  1  1   3    .
  .~ .  .  .~~ .    .
  M  .  xx .   .    .
";

#[test]
fn a_level_says_what_its_text_says() {
    let level = Level::parse(16, SAMPLE).unwrap();
    assert_eq!((level.number(), level.region(), level.idea()), (16, 1, "One of everything."));
    assert_eq!((level.colours(), level.moves(), level.target_percent()), (5, 20, 95));
    let goals = level.goals().iter().map(|goal| format!("{} {}", goal.total, goal.target));
    assert_eq!(goals.collect::<Vec<_>>(), ["2 ice", "3 coconut", "20 colour2", "2 bee"]);
    let mechanics = level.mechanics().map(|mechanic| mechanic.to_string());
    assert_eq!(mechanics.collect::<Vec<_>>(), ["ice", "crate", "vine", "coconut", "moss", "fuse"]);
    assert_eq!(level.teaches(), Some(Mechanic::Stripe));
    assert_eq!(Game::new(&level, 1).wiggle(), "b4b3".parse().ok());
    assert!(!level.is_hard() && !level.is_proven());
    assert_eq!(Level::parse(15, SAMPLE).unwrap().region(), 0);
}

#[test]
fn the_example_in_the_docs_is_a_level() {
    let docs = include_str!("../../../../docs/dev/levels.md");
    let example = docs.split("```").nth(1).unwrap().strip_prefix("text").unwrap();
    assert_eq!(Level::parse(16, example).unwrap().goals().len(), 3);
}

#[test]
fn a_diagram_reads_back_as_the_same_board() {
    let game = Game::new(&Level::parse(1, SAMPLE).unwrap(), 1);
    let again = Game::new(&level_of("goals: coconut", &game.diagram()), 2);
    assert_eq!((again.board(), again.pinned()), (game.board(), game.pinned()));
    assert!(again.layers(Obstacle::Ice).eq(game.layers(Obstacle::Ice)));
}

#[test]
fn every_obstacle_can_be_drawn_and_reads_back_from_its_diagram() {
    let words = [
        ("+~~", "e1"),
        ("xxx", "f1"),
        ("+v", "g1"),
        ("M", "h1"),
        ("ee", "e2"),
        ("H", "f4"),
        ("+^^", "g2"),
    ];
    let game = staged(FAR_OFF, &[&[RUN], &words[..]].concat());
    let again = Game::new(&level_of(FAR_OFF, &game.diagram()), 2);
    for obstacle in Obstacle::iter() {
        assert_eq!(game.layers(obstacle).count(), 1, "{obstacle:?}");
        assert!(again.layers(obstacle).eq(game.layers(obstacle)), "{obstacle:?}");
    }
}

#[test]
fn a_byte_order_mark_and_windows_line_ends_change_nothing() {
    let windows = Level::parse(1, &format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))).unwrap();
    let unix = Level::parse(1, SAMPLE).unwrap();
    assert_eq!(Player::Casual.play(&windows, 1).history(), Player::Casual.play(&unix, 1).history());
    let retuned = |level: &Level| level.retuned(&Tuning::with_moves(7)).unwrap().text().to_owned();
    assert_eq!(retuned(&windows), format!("\u{feff}{}", retuned(&unix).replace('\n', "\r\n")));
}

#[test]
fn retuning_touches_only_the_tuned_lines() {
    let mut tuning = Tuning::with_moves(7);
    (tuning.stars, tuning.win) = ([100, 200], Some("5 b4b3 f4".parse().unwrap()));
    let tuned = Level::parse(1, SAMPLE).unwrap().retuned(&tuning).unwrap();
    let expected = SAMPLE.replace("moves: 20", "moves: 7");
    assert_eq!(tuned.text(), format!("{expected}stars: 100 200\nwin: 5 b4b3 f4\n"));
    assert_eq!((tuned.moves(), tuned.star_scores()), (7, [0, 100, 200]));
    assert!(!tuned.is_proven(), "two moves do not win");
    let cleared = tuned.retuned(&Tuning::with_moves(7)).unwrap();
    assert_eq!(cleared.text(), format!("{expected}stars: 0 0\n"));
}

#[test]
fn every_mistake_is_reported_with_its_file_and_line() {
    for (right, wrong, line, problem) in [
        ("idea: One of everything.", "", 16, "no `idea:` line"),
        ("One of everything.", "", 2, "say in a line"),
        ("5\ngoals", "5\rgoals", 3, "not in CR alone"),
        ("colours: 5", "colors: 5", 3, "expected a key"),
        ("colours: 5", "colours 5", 3, "expected `key: value`"),
        ("colours: 5", "colours: 3", 3, "from 4 to 6"),
        ("moves: 20", "colours: 5", 8, "already on line 3"),
        ("moves: 20", "moves: 100", 8, "from 1 to 99"),
        ("moves: 20", "stars: 200 100", 8, "a score from 200"),
        ("moves: 20", "win: 1 a9", 8, "expected a move"),
        ("95%", "89%", 5, "from 90 to 100"),
        ("95%\nteaches: stripe b4b3", "24%", 5, "from 25 to 100"),
        ("9 every 4", "9 every 0", 7, "from 1 to 99"),
        ("ice, ", "3 ice, ", 4, "only 2 ice"),
        ("ice, ", "1 moss, ", 4, "takes no number"),
        ("ice, ", "ice, vine, ", 4, "at most 4 goals"),
        ("ice, ", "1 bee, ", 4, "`bee` is a goal twice"),
        ("3 coconut, ", "", 4, "every coconut"),
        ("20 colour2", "colour2", 4, "needs a number"),
        ("20 colour2", "20 colour6", 4, "colour1 to colour5"),
        ("  O  ", "  .  ", 4, "has no coconut"),
        ("stripe b4b3", "stripes b4b3", 6, "expected one of"),
        ("b4b3", "b4b2", 6, "not neighbours"),
        ("board:", "board: . .", 10, "the line after"),
        ("    E", "", 13, "expected 6 cells"),
        ("    E", " 6", 13, "f4: expected a cell"),
        (".~~", ".~~~", 15, "d2: expected at most"),
        (".!12", ".!61", 12, "from 1 to 60"),
        (".!12", "S!12", 12, "a colour on the fuse"),
        ("xx", "xxv", 16, "under the vine"),
        ("1   3", "1   1", 14, "c3: the fixed colours already make a match"),
        ("    E", " _", 13, "f4: a tile would fall"),
        ("M ", "O ", 16, "a1: the coconut starts on its exit"),
    ] {
        let message = Level::parse(7, &SAMPLE.replace(right, wrong)).unwrap_err().to_string();
        let place = format!("007.txt:{line}: ");
        assert!(message.starts_with(&place) && message.contains(problem), "{wrong}: {message}");
    }
}

#[test]
fn a_board_must_be_of_a_playable_size() {
    for (rows, problem) in [
        ("", "1 to 8 rows, not 0"),
        (". . . . . . . . .", "1 to 8 columns, not 9"),
        ("./././././././././.", "1 to 8 rows, not 10"),
        (". . .", "no choice of colours"),
        ("- -", "no choice of colours"),
    ] {
        let message = Level::parse(1, &text_of(FAR_OFF, rows)).unwrap_err().to_string();
        assert!(message.contains(problem), "{message}");
    }
}

#[test]
fn a_taught_swap_cannot_lean_on_the_deal() {
    // Every deal of these four cells has a legal swap, but not always the same one.
    for swap in ["a1b1", "c1d1"] {
        let lines = format!("{FAR_OFF}\nteaches: swap {swap}");
        assert!(Level::parse(1, &text_of(&lines, ". . . .")).is_err());
    }
}
