//! A boss marks cells, and strikes them a move later.

use std::collections::HashSet;

use menagerie_match3::journey::{Attack, Boss, Game, Level, Obstacle, Player};
use menagerie_match3::{Cells, Event, Tile};
use strum::IntoEnumIterator;

use crate::support::*;

fn lair(boss: Boss, goals: &str) -> Level {
    let rows = ". . . . . . . ./".repeat(7) + ".~ . . . . . . .";
    level_of(&format!("goals: {goals}\nboss: {boss} every 3\nmoves: 12"), &rows)
}

/// The game before each of a player's moves, with that move's events.
fn turns(level: &Level, player: Player, seed: u64) -> Vec<(Game, Vec<Event>)> {
    let mut game = Game::new(level, seed);
    let moves = player.play(level, seed).history().moves.clone();
    moves.into_iter().map(|played| (game.clone(), game.play(played).unwrap())).collect()
}

#[test]
fn every_boss_strikes_on_its_schedule_and_only_where_it_showed() {
    for boss in Boss::iter() {
        let mut hit = 0;
        for (before, events) in turns(&lair(boss, "999 colour1"), Player::Random, 1) {
            let due = before.moves_played() % 3 == 2;
            assert_eq!(before.strikes_in() == Some(1), due);
            let strikes = all!(Strike, events);
            assert_eq!((strikes.len(), before.threat().is_empty()), (usize::from(due), !due));
            for strike in strikes {
                assert_eq!(strike.cells | strike.foiled, before.threat());
                hit += strike.cells.count();
            }
        }
        assert!(hit > 0, "{boss}");
    }
    assert_eq!(Boss::iter().map(Boss::attack).collect::<HashSet<_>>().len(), 6);
}

#[test]
fn a_match_on_a_marked_cell_saves_it() {
    let mut saved = 0;
    for (before, events) in turns(&lair(Boss::Python, "999 colour1"), Player::Wiggle, 2) {
        let cleared =
            all!(Clear, events).iter().fold(Cells::default(), |all, clear| all | clear.cells);
        for strike in all!(Strike, events) {
            assert!((strike.cells & cleared).is_empty());
            saved += (before.threat() & cleared).count();
        }
    }
    assert!(saved > 0);
}

#[test]
fn what_a_boss_leaves_adds_to_the_goal_that_counts_it() {
    let turns = turns(&lair(Boss::Seal, "999 colour1, ice"), Player::Random, 1);
    let strike = all!(Strike, turns[2].1).remove(0);
    assert_eq!((strike.attack, strike.goal), (Attack::Ice, Some(1)));
    assert_eq!(turns[3].0.goals()[1].left as usize, turns[3].0.layers(Obstacle::Ice).count());
}

#[test]
fn a_beaten_boss_strikes_no_more() {
    for (before, events) in
        turns(&lair(Boss::Crocodile, "1 colour1, 999 colour2"), Player::Wiggle, 1)
    {
        if before.goals()[0].left == 0 {
            assert_eq!(before.strikes_in(), None);
            assert!(all!(Aim, events).is_empty() && all!(Strike, events).is_empty());
        }
    }
}

#[test]
fn the_refill_stays_even_among_the_colours() {
    let level = lair(Boss::Crocodile, "999 colour1");
    let mut counts = [0_u32; 6];
    for (_, events) in (0..100).flat_map(|seed| turns(&level, Player::Casual, seed)) {
        let ticks = all!(Flow, events).into_iter().flat_map(|flow| flow.ticks);
        for new in ticks.flat_map(|tick| tick.spawns) {
            let Tile::Colour(colour) = new.tile else { panic!("{new:?} came with the refill") };
            counts[usize::from(colour.number() - 1)] += 1;
        }
    }
    let mean = counts.iter().sum::<u32>() / 6;
    assert!(counts.iter().all(|count| count.abs_diff(mean) < mean / 10), "{counts:?}");
}

#[test]
fn a_boss_that_cannot_be_fought_is_refused() {
    for (lines, problem) in [
        ("goals: 9 bee\nboss: mouse every 3", "one of boar, seal"),
        ("goals: 9 bee\nboss: boar every 1", "from 2 to"),
        ("goals: crate\nboss: boar every 3", "what the boss makes"),
    ] {
        let message = refusal(lines, &[RUN, ("x", "e4")]);
        assert!(message.contains(problem), "{message}");
    }
}
