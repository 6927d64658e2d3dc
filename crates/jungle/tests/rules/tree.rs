//! A game with its variations.

use std::collections::BTreeSet;

use menagerie_jungle::tree::{ROOT, Tree};
use menagerie_jungle::{Ending, Game, Move, Options, Position};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::json;

/// Each line is played from the start.
fn tree(lines: &[&str]) -> Tree {
    let mut tree = Tree::new(Position::start(), Options::default());
    for line in lines {
        tree.go_to(ROOT);
        line.split(' ').for_each(|text| _ = tree.play(text.parse().unwrap()).unwrap());
    }
    tree
}

fn current_line(tree: &Tree) -> Vec<Move> {
    tree.game().history().iter().map(|&ply| ply.into()).collect()
}

/// The moves that lead to each node.
fn lines(tree: &Tree) -> BTreeSet<Vec<Move>> {
    let mut walker = tree.clone();
    let line_to = |node| {
        walker.go_to(node);
        current_line(&walker)
    };
    (0..tree.nodes().len()).map(line_to).collect()
}

#[test]
fn variations_are_written_after_the_move_whose_place_they_take() {
    let tree = tree(&["a3a4 a7a6 a4a5", "a3a4 g7g6 g3g4", "a3a4 g7g6 b2b3", "g3g4"]);
    assert_eq!(tree.moves(), "a3a4 (g3g4) a7a6 (g7g6 g3g4 (b2b3)) a4a5");
    let moves = "1. a3a4 (1. g3g4) 1... a7a6 (1... g7g6 2. g3g4 (2. b2b3)) 2. a4a5";
    assert_eq!(tree.to_string(), format!("Jungle\nRules: jumps sideways\n{moves}"));
}

#[test]
fn a_repetition_draws_only_the_line_that_has_it() {
    let there_and_back = "a3a4 a7a6 a4a3 a6a7";
    let mut tree = tree(&[&[there_and_back; 2].join(" ")]);
    assert_eq!(tree.game().outcome().unwrap().ending, Ending::Repetition);
    assert!(tree.play("a3a4".parse().unwrap()).is_err());

    tree.go_to(4);
    assert_eq!((tree.game().position(), tree.game().outcome()), (&Position::start(), None));
}

#[test]
fn a_snapshot_that_is_no_tree_is_refused_with_its_cause() {
    for (moves, at, cause) in [
        ("a3a4 a4a5", 0, "a4a5"),
        ("a3a4 (a7a6)", 0, "a7a6"),
        ("a3a4 x", 0, "\"x\""),
        ("(a3a4)", 0, "follows no move"),
        ("a3a4 (g3g4", 0, "never closed"),
        ("a3a4)", 0, "closes no variation"),
        ("a3a4 (g3g4)", 3, "past the last move"),
    ] {
        let mut saved = json!(tree(&[]));
        (saved["moves"], saved["at"]) = (moves.into(), at.into());
        let error = serde_json::from_value::<Tree>(saved).unwrap_err().to_string();
        assert!(error.contains(cause), "{moves}: {error}");
    }
}

/// Mostly the first few moves, so that two trees share some lines.
fn trees() -> impl Strategy<Value = Tree> {
    vec((0..5u8, any::<Index>()), 0..60).prop_map(|steps| {
        let mut tree = tree(&[]);
        for (kind, pick) in steps {
            let moves = tree.game().legal_moves();
            if kind == 0 || moves.is_empty() {
                tree.go_to(pick.index(tree.nodes().len()));
            } else {
                tree.play(moves[pick.index(moves.len().min(3))].into()).unwrap();
            }
        }
        tree
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(28),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_tree_loads_as_it_was_saved(tree in trees()) {
        let loaded: Tree = serde_json::from_value(json!(tree)).unwrap();
        prop_assert_eq!(loaded.moves(), tree.moves());
        prop_assert_eq!(lines(&loaded), lines(&tree));
        prop_assert_eq!(current_line(&loaded), current_line(&tree));
    }

    #[test]
    fn a_route_leads_from_one_line_to_the_other(mut tree in trees(), pick: Index) {
        let mut game: Game = tree.game().clone();
        let node = pick.index(tree.nodes().len());
        let route = tree.go_to(node);
        for ply in route.taken_back {
            prop_assert_eq!(game.history().last(), Some(&ply));
            game.undo();
        }
        route.played.into_iter().for_each(|ply| _ = game.play(ply.into()).unwrap());
        prop_assert_eq!((game.history(), tree.current()), (tree.game().history(), node));
    }

    #[test]
    fn promoting_keeps_every_line_and_removing_takes_only_its_own(mut tree in trees(), pick: Index) {
        let (all, node, current) = (lines(&tree), tree.current(), current_line(&tree));
        tree.promote(node);
        prop_assert!(tree.line_from(ROOT).any(|each| each == node));
        prop_assert_eq!(&lines(&tree), &all);

        tree.go_to(pick.index(tree.nodes().len()));
        let before = current_line(&tree);
        let is_left = |line: &Vec<Move>| line.is_empty() || !line.starts_with(&current);
        let route = tree.remove(node);
        prop_assert_eq!(lines(&tree), all.into_iter().filter(is_left).collect());
        prop_assert_eq!(current_line(&tree), &before[..before.len() - route.taken_back.len()]);
        prop_assert_eq!(route.taken_back.is_empty(), is_left(&before));
    }

    #[test]
    fn adding_a_tree_gives_the_lines_of_both(mut ours in trees(), theirs in trees()) {
        let (both, current) = (&lines(&ours) | &lines(&theirs), current_line(&ours));
        ours.add_lines_of(&theirs);
        prop_assert_eq!(ours.nodes().len(), both.len());
        prop_assert_eq!((lines(&ours), current_line(&ours)), (both, current));
    }
}
