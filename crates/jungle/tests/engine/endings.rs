//! Solved endings, against a plain solver and against every line of a real game.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use menagerie_jungle::Animal::{Cat, Dog, Elephant, Leopard, Lion, Rat, Tiger, Wolf};
use menagerie_jungle::HouseRule::{DogBeatsWolf, ElephantTakesRat, RatsCrossBank};
use menagerie_jungle::coach::{Coach, Why};
use menagerie_jungle::endings::plain::PlainEnding;
use menagerie_jungle::endings::{Census, Solution, Verdict, WholeEnding};
use menagerie_jungle::engine::{Engine, Fault, Limits};
use menagerie_jungle::{Animal, Ending, Game, Jumps, Move, Options, Piece, Side};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::support::{game, play, position, result, wander};
use crate::{AT_ONCE, NEVER, earlier, mv};

/// The rules of the endgame tables of van Rijn and Vis.
pub fn leiden() -> Options {
    Options::from(Jumps::Both)
        .with_house_rule(ElephantTakesRat, true)
        .with_house_rule(RatsCrossBank, true)
}

pub fn pieces(red: &[Animal], blue: &[Animal]) -> Vec<Piece> {
    let army = |side, animals: &[Animal]| {
        Vec::from_iter(animals.iter().map(|&animal| Piece { side, animal }))
    };
    [army(Side::Red, red), army(Side::Blue, blue)].concat()
}

#[test]
fn every_position_of_three_animals_has_the_result_that_a_plain_solver_gives() {
    let dogs = Options::default().with_house_rule(DogBeatsWolf, true);
    for (pieces, rules) in [
        (pieces(&[Rat, Lion], &[Rat]), Options::default()),
        (pieces(&[Elephant], &[Rat, Tiger]), Options::default()),
        (pieces(&[Rat], &[Rat, Elephant]), leiden()),
        (pieces(&[Tiger, Elephant], &[Lion]), Jumps::Lion.into()),
        (pieces(&[Dog], &[Cat, Wolf]), dogs),
    ] {
        let real = WholeEnding::solve(&pieces, rules).unwrap();
        let equal = PlainEnding::solve(&pieces, rules).compare(&real);
        assert!(equal.is_ok_and(|count| count > 200_000), "{pieces:?} {equal:?}");
    }
}

#[test]
fn the_endings_of_two_animals_add_up_to_leidens_table() {
    let pairs = Animal::ALL.into_iter().flat_map(|red| Animal::ALL.map(|blue| (red, blue)));
    let count =
        |(red, blue)| WholeEnding::solve(&pieces(&[red], &[blue]), leiden()).unwrap().census();
    let expected = Census { wins: 82_852, losses: 64_501, draws: 12_715, longest: 34 };
    assert_eq!(pairs.map(count).fold(Census::default(), Census::and), expected);
}
