//! A little one's game, which cannot be lost.

use std::sync::atomic::AtomicBool;

use menagerie_match3::journey::{self, Ending, Game, History, Level, Move, Player};
use menagerie_match3::{Event, PlayError, Tile};

use crate::support::*;

fn hers(mut game: Game) -> Game {
    game.hand_to_little_one().unwrap();
    game
}

/// All that happened in a game, move by move.
fn events_of(game: &Game) -> Vec<Vec<Event>> {
    let mut again = game.after(0).unwrap();
    game.history().moves.iter().map(|&played| again.play(played).unwrap()).collect()
}

fn open_board(lines: &str) -> Level {
    level_of(lines, &[". . . . . . . ."; 8].join("/"))
}

#[test]
fn moves_are_not_counted_and_a_win_has_no_stars_or_review() {
    let level = open_board("goals: 60 colour1\nmoves: 3");
    let game = Player::Random.play_as_little_one(&level, 1, 200);
    assert!(game.is_won() && game.moves_played() > 3);
    assert_eq!((game.stars(), game.can_extend()), (0, false));
    assert!(game.review(&AtomicBool::new(false), |_, _| {}).is_err());
    assert!(all!(Finale, events_of(&game).concat()).iter().all(|finale| finale.points == 0));
}

#[test]
fn fuses_do_not_burn_and_moss_does_not_spread() {
    let mut game = hers(staged(FAR_OFF, &[RUN, ("+!1", "h8"), ("M", "g6")]));
    let events = play(&mut game, "c1d1");
    assert!(all!(Burn, events).is_empty() && all!(Spread, events).is_empty());
    assert!(matches!(game.board().tile(cell("h8")), Some(Tile::Fuse { count: 1, .. })));
    assert_eq!(game.ending(), None);
}

#[test]
fn a_boss_aims_and_throws_but_always_misses() {
    let level = open_board("goals: 999 colour1\nboss: crab every 2");
    let events = events_of(&Player::Random.play_as_little_one(&level, 1, 20)).concat();
    let strikes = all!(Strike, events);
    assert_eq!((all!(Aim, events).len(), strikes.len()), (10, 10));
    assert!(strikes.iter().all(|strike| strike.cells.is_empty() && !strike.foiled.is_empty()));
}

#[test]
fn a_board_that_no_shuffle_can_help_gets_a_bee() {
    let mut game = hers(Game::new(&level_of(FAR_OFF, "S ."), 1));
    let gifts = all!(Gift, play(&mut game, "a1"));
    assert_eq!(gifts.iter().map(|gift| gift.tile).collect::<Vec<_>>(), [Tile::Bee]);
    assert!(game.ending().is_none() && game.move_to_show().is_some());
}

#[test]
fn new_tiles_follow_from_the_seed_whatever_the_goal_the_moves_and_the_gifts() {
    let new_tiles = |game: &Game| -> Vec<Tile> {
        // A reshuffle draws from the same stream, so only the tiles before one can be compared.
        let events = events_of(game).concat().into_iter();
        let events: Vec<_> =
            events.take_while(|event| !matches!(event, Event::Reshuffle(_))).collect();
        let ticks = all!(Flow, events).into_iter().flat_map(|flow| flow.ticks);
        ticks.flat_map(|tick| tick.spawns).map(|spawn| spawn.tile).collect()
    };
    let (mut compared, mut gifts) = (0, 0);
    for seed in 0..20 {
        let ordinary = Player::Casual.play(&open_board("goals: 999 colour2\nmoves: 99"), seed);
        let helped = Player::Random.play_as_little_one(&open_board(FAR_OFF), seed, 60);
        let (usual, her_own) = (new_tiles(&ordinary), new_tiles(&helped));
        let shared = usual.len().min(her_own.len());
        assert_eq!(usual[..shared], her_own[..shared]);
        compared += shared;
        gifts += all!(Gift, events_of(&helped).concat()).len();
    }
    assert!(compared > 5000 && gifts > 200, "{compared} tiles, {gifts} gifts");
}

#[test]
fn the_companion_waits_at_first_and_helps_more_as_a_game_drags_on() {
    let mut by_ten_moves = [0; 6];
    for seed in 0..20 {
        let game = Player::Random.play_as_little_one(&open_board(FAR_OFF), seed, 60);
        for (index, events) in events_of(&game).iter().enumerate() {
            let gifts = all!(Gift, events).len();
            assert!(index >= 8 || gifts == 0);
            by_ten_moves[index / 10] += gifts;
        }
    }
    assert!(by_ten_moves[1] > 0 && by_ten_moves[..5].is_sorted(), "{by_ten_moves:?}");
}

#[test]
fn a_child_who_keeps_pace_is_left_to_play() {
    let level = open_board("goals: 12 colour1");
    let game = Player::Casual.play_as_little_one(&level, 1, 60);
    assert!(game.is_won() && all!(Gift, events_of(&game).concat()).is_empty());
}

#[test]
fn the_gift_is_what_a_goal_asks_for_or_lands_where_it_reaches_one() {
    let first_gift = |level: &Level| {
        let game = Player::Random.play_as_little_one(level, 1, 60);
        all!(Gift, events_of(&game).concat()).remove(0)
    };
    assert_eq!(first_gift(&open_board("goals: 9 bomb")).tile, Tile::Bomb);

    let rows = [". . . . . . . ."; 6].join("/") + &"/xxx xxx xxx xxx xxx xxx xxx xxx".repeat(2);
    let gift = first_gift(&level_of("goals: crate", &rows));
    assert!(gift.cell.row() <= 2, "{gift:?}");
}

#[test]
fn a_game_that_is_handed_over_midway_replays_and_is_saved_as_such() {
    let level = open_board("goals: 80 colour1\nmoves: 2");
    let mut game = Player::Random.play(&level, 1);
    assert_eq!(game.ending(), Some(Ending::OutOfMoves));
    assert_eq!(game.hand_to_little_one(), Err(PlayError::GameOver));
    game.extend().unwrap();
    game.hand_to_little_one().unwrap();
    while let Some(shown) = game.move_to_show() {
        game.play(shown).unwrap();
    }
    assert!(game.is_won());

    let text = game.history().to_string();
    assert_eq!(text.split(' ').skip(3).take(2).collect::<Vec<_>>(), ["+", "*"]);
    assert_eq!(Game::replay(&level, &text.parse().unwrap()).as_ref(), Ok(&game));
    assert_eq!(serde_json::from_value::<Game>(serde_json::json!(game)).unwrap(), game);
    assert!(!game.after(1).unwrap().is_little_ones() && game.after(2).unwrap().is_little_ones());
    assert!("1 * *".parse::<History>().is_err());
}

/// A save is replayed as it loads, so if this fails, so would a child's game in progress.
#[test]
fn the_gifts_of_a_seed_never_change() {
    let rows = [". . . . . . ."; 5].join("/") + "/.~~ xxx~ .v . M . xxx~~";
    let level = level_of("goals: 150 colour1, ice, 6 bee", &rows);
    let game = Player::Random.play_as_little_one(&level, 1, 60);
    let released = "\
        Burst f2, Burst f5, Burst c2, Burst c4, Burst d2, Burst c2, Burst d1, Burst b3, \
        Burst d5, Burst d6, Bee e4, Burst c5, Burst e5, Burst d4, Burst d4, Burst d4, Burst \
        d4, Burst d4, Burst c4, Burst c3, Bee e4, Bee e3, Bee d4, Burst e3, Burst d3, Burst \
        c5, Burst e2, Burst e5, Burst e6, Burst e4, Burst d4, Burst c4, Burst c5, Burst f4, \
        Burst f3, Burst e5, Stripe e5, Burst e5, Burst c4, Burst c3, Burst d5";
    assert_eq!(placed(&all!(Gift, events_of(&game).concat())), released);
}

#[test]
fn following_the_hand_or_moving_at_random_wins_every_built_in_level() {
    for level in (1..).map_while(journey::level) {
        let mut guided = hers(Game::new(level, 1));
        let shown = |game: &Game| -> Option<Move> {
            game.move_to_show().filter(|_| game.moves_played() < 60)
        };
        while let Some(played) = shown(&guided) {
            guided.play(played).unwrap();
        }
        assert!(guided.is_won(), "level {}", level.number());

        let wins = (0..100).map(|seed| Player::Random.play_as_little_one(level, seed, 60));
        assert!(wins.filter(Game::is_won).count() >= 90, "level {}", level.number());
    }
}
