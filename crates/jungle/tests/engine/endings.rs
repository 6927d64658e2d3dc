//! Whole endings, against a plain solver and the rules.

use menagerie_jungle::Animal::{Cat, Dog, Elephant, Lion, Rat, Tiger, Wolf};
use menagerie_jungle::HouseRule::{DogBeatsWolf, ElephantTakesRat, RatsCrossBank};
use menagerie_jungle::endings::plain::PlainEnding;
use menagerie_jungle::endings::{Census, Forced, WholeEnding};
use menagerie_jungle::{Animal, Game, Jumps, Move, Options, Piece, Position, Side};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::support::position;

/// The rules of the endgame tables of van Rijn and Vis.
pub fn leiden() -> Options {
    Options::from(Jumps::Both)
        .with_house_rule(ElephantTakesRat, true)
        .with_house_rule(RatsCrossBank, true)
}

pub fn whole_ending(start: &Position, rules: Options) -> WholeEnding {
    WholeEnding::solve(&Vec::from_iter(start.pieces().map(|(_, piece)| piece)), rules).unwrap()
}

fn pieces(red: &[Animal], blue: &[Animal]) -> Vec<Piece> {
    let red = red.iter().map(|&animal| Piece { side: Side::Red, animal });
    red.chain(blue.iter().map(|&animal| Piece { side: Side::Blue, animal })).collect()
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
fn each_result_of_four_animals_follows_from_those_of_its_moves() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (start, rules) in [("Rb4 Ld4 re5 td6", leiden()), ("Rc4 Ed3 ld5 ca6", Options::default())] {
        let ending = whole_ending(&position(start), rules);
        let mut now = position(start);
        for _ in 0..20_000 {
            let sequel = |each: Move| {
                let mut game = Game::from_position(now, rules);
                game.play(each).unwrap();
                *game.position()
            };
            let sequels: Vec<_> = now.legal_moves(rules).into_iter().map(sequel).collect();
            let back = |Forced { wins, plies }| Forced { wins: !wins, plies: plies + 1 };
            let merit = |result: &Option<Forced>| match *result {
                Some(Forced { wins, plies }) => (1_000 - plies as i32) * if wins { 1 } else { -1 },
                None => 0,
            };
            let best = sequels.iter().map(|next| ending.result(next).map(back)).max_by_key(merit);
            assert_eq!(Some(ending.result(&now)), best, "{now}");
            let goes_on = |next: &&Position| {
                next.pieces().count() == 4 && !next.legal_moves(rules).is_empty()
            };
            let open: Vec<_> = sequels.iter().filter(goes_on).collect();
            now = open.choose(&mut random).map_or(position(start), |&&next| next);
        }
    }
}

#[test]
fn the_census_of_two_animals_by_leidens_rules_has_its_known_counts() {
    let pairs = Animal::ALL.into_iter().flat_map(|red| Animal::ALL.map(|blue| (red, blue)));
    let solve = |(red, blue)| WholeEnding::solve(&pieces(&[red], &[blue]), leiden()).unwrap();
    let total = pairs.map(|pair| solve(pair).census()).fold(Census::default(), Census::and);
    assert_eq!(
        total,
        Census { wins: 82_852, losses: 64_501, draws: 12_715, stuck: 0, longest: 34 }
    );
}
