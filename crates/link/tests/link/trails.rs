//! A run on a week's trail, which is read at once and checked by a replay.

use std::sync::atomic::AtomicBool;

use menagerie_link::{Content, Fault, Link, TrailRun};
use menagerie_match3::journey::trail::Phase;

use crate::games::*;

fn run_of(words: &str) -> TrailRun {
    let turns = words.split(' ').map(|word| word.parse().unwrap()).collect();
    TrailRun { week: 53, turns, answers: Some(u32::MAX) }
}

#[test]
fn every_kind_of_turn_makes_the_trip_and_a_long_run_takes_at_most_500_characters() {
    let words = format!("2 1 {}h8 1@a1 3@h8a1 x end", "a4b4 ".repeat(180));
    let link = from_mei(Content::Trail(run_of(&words)));
    assert_eq!(Link::find(&written(&link)).as_ref(), Ok(&link));
    let turns: Vec<_> = run_of(&words).turns.iter().map(ToString::to_string).collect();
    assert_eq!(turns.join(" "), words);
    assert!(written(&link).len() <= 500, "{}", written(&link).len());
}

#[test]
fn a_replay_takes_only_turns_that_can_be_taken_and_that_end_the_run() {
    let replay = |words| run_of(words).replay(&AtomicBool::new(false), &|_, _| {}).unwrap();
    assert_eq!(replay("0 0 x 0 x").map(|run| run.phase()), Ok(Phase::Lost));
    for (words, fault) in [
        ("3", Fault::IllegalMove(1)),
        ("0 2", Fault::IllegalMove(2)),
        ("0 x", Fault::IllegalMove(2)),
        ("0 a1a2", Fault::IllegalMove(2)),
        ("0 0 1@d4", Fault::IllegalMove(3)),
        ("0 end end", Fault::IllegalMove(3)),
        ("0", Fault::Altered),
    ] {
        assert_eq!(replay(words).map(|run| run.phase()), Err(fault), "{words}");
    }
    assert!(run_of("0 0 x end").replay(&AtomicBool::new(true), &|_, _| {}).is_none());
}
