//! The rating for puzzles, and the choice of the next one.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use menagerie_jungle::puzzles::{self, Aim, Puzzle, Solver, Theme};
use menagerie_jungle::rating::LOWEST;
use serde_json::{Value, json};

use crate::journey_player::backup_with;
use crate::player::{Player, list};
use crate::requests::*;

/// The red moves that solve a puzzle.
fn solution(puzzle: &Puzzle) -> Vec<Value> {
    let stop = AtomicBool::new(false);
    let game = puzzle.solution(&mut Solver::new(puzzle.jumps.into(), &stop)).unwrap();
    game.history().iter().step_by(2).map(|ply| cells(&format!("{}{}", ply.from, ply.to))).collect()
}

fn puzzle(number: u32) -> &'static Puzzle {
    puzzles::numbered(number).unwrap()
}

impl Player {
    fn open_puzzle(&self, number: u32) -> Value {
        self.view(replace(numbered("puzzle", number)))
    }

    fn solve_unaided(&self, view: Value) -> Value {
        let steps = solution(puzzle(view["puzzle"]["number"].as_u64().unwrap() as u32));
        steps.iter().fold(view, |view, step| self.move_and_reply(&view, step))
    }

    fn miss(&self, number: u32) -> Value {
        let (view, right) = (self.open_puzzle(number), solution(puzzle(number)).remove(0));
        let wrong = list(&view["moves"]).iter().find(|legal| legal["to"] != right["to"]).unwrap();
        self.move_and_reply(&view, wrong)
    }

    fn next_puzzle(&self, theme: Option<Theme>, after: Option<u32>) -> Option<u32> {
        let which = json!({"kind": "nextPuzzle", "theme": theme, "after": after});
        self.ok(json!({"type": "catalog", "which": which}))["number"].as_u64().map(|it| it as u32)
    }

    fn rated_puzzles(&self) -> usize {
        list(&self.rating("puzzles")["values"]).len() - 1
    }
}

#[test]
fn only_the_first_try_at_a_puzzle_is_rated() {
    let save = puzzles::book().iter().find(|puzzle| puzzle.aim == Aim::SaveDen).unwrap();
    for number in [1, save.number] {
        let player = Player::new();
        let opened = player.open_puzzle(number);
        assert_eq!(opened["stake"]["kind"], "open");
        let stake = player.solve_unaided(opened)["stake"].take();
        let expected = json!(["win", puzzle(number).rating()]);
        assert_eq!(json!([stake["verdict"], stake["against"]]), expected);
        let history = player.rating("puzzles");
        assert_eq!(history["values"], json!([LOWEST, stake["rating"]["value"]]));

        assert_eq!(player.miss(number)["stake"]["kind"], "repeated");
        player.solve_unaided(player.open_puzzle(number));
        assert_eq!(player.rating("puzzles"), history);
        assert_eq!(player.rating("games")["values"], json!([LOWEST]));
    }
}

#[test]
fn a_wrong_move_or_a_hint_is_a_miss_at_once_and_for_good() {
    let player = Player::new();
    let missed = player.miss(1);
    assert_eq!(missed["stake"]["verdict"], "loss");
    assert_eq!(player.solve_unaided(missed.clone())["stake"], missed["stake"]);

    let hinted = player.think(&hint(&player.open_puzzle(2)))["view"].take();
    assert_eq!(hinted["stake"]["verdict"], "loss");
    assert_eq!(player.solve_unaided(player.open_puzzle(2))["stake"]["kind"], "repeated");
    assert_eq!((player.rated_puzzles(), &player.rating("puzzles")["wins"]), (2, &json!(0)));
}

#[test]
fn looking_at_a_puzzle_or_restarting_it_costs_nothing() {
    let player = Player::new();
    player.open_puzzle(2);
    player.move_and_reply(&player.open_puzzle(1), &solution(puzzle(1))[0]);
    assert_eq!((player.next_puzzle(None, None), player.rated_puzzles()), (Some(1), 0));
    assert_eq!(player.solve_unaided(player.open_puzzle(1))["stake"]["verdict"], "win");
}

#[test]
fn a_miss_on_one_device_stands_against_a_solution_on_another() {
    let (first, second) = (Player::new(), Player::new());
    first.miss(1);
    second.solve_unaided(second.open_puzzle(1));
    second.import(first.profile());
    first.import(second.profile());
    assert_eq!(first.rating("puzzles"), second.rating("puzzles"));
    assert_eq!((first.rated_puzzles(), &first.rating("puzzles")["wins"]), (1, &json!(0)));
}

#[test]
fn the_next_puzzle_is_the_nearest_untried_and_follows_the_rating_up() {
    let (player, mut tried) = (Player::new(), BTreeSet::new());
    for _ in 0..5 {
        let rating = player.rating("puzzles")["current"]["value"].as_u64().unwrap() as u16;
        let untried = puzzles::book().iter().filter(|puzzle| !tried.contains(&puzzle.number));
        let nearest = untried.map(|puzzle| puzzle.rating().abs_diff(rating)).min();
        let number = player.next_puzzle(None, None).unwrap();
        assert_eq!(Some(puzzle(number).rating().abs_diff(rating)), nearest);
        assert!(tried.insert(number));
        player.solve_unaided(player.open_puzzle(number));
    }
    assert!(puzzle(player.next_puzzle(None, None).unwrap()).rating() > LOWEST + 300);
}

#[test]
fn passing_over_puzzles_goes_round_several() {
    let player = Player::new();
    let passed = std::iter::successors(player.next_puzzle(None, None), |&last| {
        player.next_puzzle(None, Some(last))
    });
    assert_eq!(passed.take(8).collect::<BTreeSet<_>>().len(), 8);
}

#[test]
fn a_theme_ends_with_its_misses_and_then_with_nothing() {
    let theme = Some(Theme::Hunt);
    let hunts = puzzles::book().iter().filter(|puzzle| puzzle.themes().contains(&Theme::Hunt));
    let numbers: Vec<_> = hunts.map(|puzzle| puzzle.number).collect();
    let [missed, untried, solved @ ..] = &numbers[..] else { panic!("too few puzzles") };
    let player = Player::new();
    player.import(backup_with("/records/jungle/puzzle/solved", json!(solved)));
    player.miss(*missed);
    for number in [*untried, *missed] {
        assert_eq!(player.next_puzzle(theme, None), Some(number));
        player.solve_unaided(player.open_puzzle(number));
    }
    assert_eq!(player.next_puzzle(theme, None), None);
    assert!(player.next_puzzle(None, None).is_some());
}

#[test]
fn every_puzzle_has_been_measured() {
    let file = include_str!("../../../jungle/puzzle-ratings.txt");
    let expected = puzzles::book().iter().map(|it| format!("{} {}", it.number, it.rating()));
    assert_eq!(Vec::from_iter(file.lines().skip(1)), Vec::from_iter(expected));
}
