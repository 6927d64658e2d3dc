//! Winning, the three ways to lose, and dead boards.

use menagerie_match3::journey::{Ending, Game};
use menagerie_match3::{Event, PlayError};

use crate::support::*;

/// With these, `c2c1` clears three of colour 1.
const THREE: (&str, &str) = ("1", "a1 b1 c2");

fn after_one_move(lines: &str, edits: Edits) -> (Game, Vec<Event>) {
    let mut game = staged(lines, edits);
    let events = play(&mut game, "c2c1");
    (game, events)
}

#[test]
fn meeting_every_goal_wins_even_on_the_last_move_with_a_fuse_at_one() {
    let (game, events) = after_one_move("goals: 2 colour1\nmoves: 1", &[THREE, ("+!1", "h8")]);
    assert_eq!((game.ending(), game.percent_done()), (Some(Ending::Won), 100));
    assert_eq!(all!(Clear, events)[0].collected.len(), 2, "a goal that is met collects no more");
    assert!(all!(Burn, events).is_empty() && all!(Finale, events).is_empty());
}

#[test]
fn the_finale_pays_for_every_spare_move_and_stays_short() {
    for (moves, specials) in [(4, 3), (99, 10)] {
        let (game, events) = after_one_move(&format!("goals: 3 colour1\nmoves: {moves}"), &[THREE]);
        let start = events.iter().position(|event| matches!(event, Event::Finale(_))).unwrap();
        let (finale, clears) = (all!(Finale, events).remove(0), all!(Clear, events[start..]));
        assert_eq!((finale.moves_spent, finale.points), (moves - 1, 250 * u64::from(moves - 1)));
        assert_eq!((finale.made.len(), clears[0].blasts.len()), (specials, specials));
        assert!(clears.len() <= 3);
        assert_eq!((game.moves_left(), game.moves_played()), (0, 1));
    }
}

#[test]
fn the_finale_fires_the_specials_left_over() {
    let (_, events) = after_one_move("goals: 3 colour1\nmoves: 1", &[THREE, ("S", "h8")]);
    assert_eq!(all!(Finale, events)[0].moves_spent, 0);
    assert!(all!(Clear, events).iter().any(|clear| blasts(clear) == "0 Row h8"));
}

#[test]
fn a_win_has_one_star_and_one_more_for_each_score_reached() {
    let won =
        |stars: &str| after_one_move(&format!("goals: 3 colour1\nstars: {stars}"), &[THREE]).0;
    let score = won("0 0").score();
    assert_eq!(won(&format!("{0} {0}", score + 1)).stars(), 1);
    assert_eq!(won(&format!("{score} {}", score + 1)).stars(), 2);
    assert_eq!(won(&format!("{score} {score}")).stars(), 3);
}

#[test]
fn running_out_of_moves_loses_and_tells_how_close_it_was() {
    let edits = [THREE, ("+~", "a1 b1 h1 h2"), ("x", "h8")];
    let (mut game, _) = after_one_move("goals: 3 colour1, ice, crate\nmoves: 1", &edits);
    assert_eq!(
        (game.ending(), game.stars(), game.percent_done()),
        (Some(Ending::OutOfMoves), 0, 50)
    );
    assert_eq!((game.legal_swaps().count(), game.wiggle()), (0, None));
    assert_eq!(game.play("a1a2".parse().unwrap()), Err(PlayError::GameOver));
}

#[test]
fn a_coconut_counts_toward_a_win_for_as_far_as_it_has_fallen() {
    let (game, _) = after_one_move("goals: coconut\nmoves: 1", &[THREE, ("O", "a5")]);
    assert_eq!((game.percent_done(), game.percent_of_the_way()), (0, 20));
    let (game, _) = after_one_move("goals: coconut\nmoves: 1", &[THREE, ("O", "h5")]);
    assert_eq!(game.percent_of_the_way(), 0);
}

#[test]
fn a_fuse_that_runs_out_loses() {
    let (game, _) =
        after_one_move("goals: 999 colour1\nmoves: 1", &[THREE, ("+!1", "h8"), ("S", "h1")]);
    assert_eq!(game.ending(), Some(Ending::Fuse));
    assert!(game.fires().is_empty());
}

#[test]
fn a_dead_board_is_reshuffled_for_free_however_cramped() {
    // Five tiles often lack three of a colour, and then no order of them helps.
    let level = level_of(FAR_OFF, ". . . . .");
    let (mut rearranged, mut recoloured) = (0, 0);
    for seed in 0..20 {
        let mut game = Game::new(&level, seed);
        while let Some(swap) = game.wiggle() {
            for reshuffle in all!(Reshuffle, game.play(swap.into()).unwrap()) {
                *if reshuffle.slides.is_empty() { &mut recoloured } else { &mut rearranged } += 1;
            }
        }
        assert_eq!((game.ending(), game.moves_played()), (Some(Ending::OutOfMoves), 30));
    }
    assert!(rearranged > 0 && recoloured > 0);
}

#[test]
fn a_board_that_no_shuffle_can_help_ends_the_level() {
    let mut game = Game::new(&level_of(FAR_OFF, "S ."), 1);
    play(&mut game, "a1");
    assert_eq!((game.ending(), game.moves_left()), (Some(Ending::Stuck), 29));
}
