//! The Parrot: what it never does, and what it overlooks.

use menagerie_jungle::engine::{Engine, parrot_rating_for, rating_of};
use menagerie_jungle::{Animal, Game, Move, Options, Side};

use crate::support::{game, is_listed, play};
use crate::{AT_ONCE, NEVER, earlier, mv, random_game};

const RATINGS: [u16; 7] = [0, 500, 700, 1000, 1250, 1500, 1750];
const SEEDS: u64 = 30;

fn replies(game: &Game, rating: u16) -> Vec<Move> {
    let mut engine = Engine::new();
    (0..SEEDS).map(|seed| engine.parrot_reply(game, rating, seed, &NEVER).unwrap()).collect()
}

fn count(game: &Game, rating: u16, wanted: &str) -> u64 {
    replies(game, rating).into_iter().filter(|&reply| reply == mv(wanted)).count() as u64
}

#[test]
fn at_every_rating_it_enters_the_den_takes_an_intruder_and_accepts_a_gift() {
    let cases = [
        ("Cd8 Ea1 ca2 rg5", "d8d9"),
        ("Cc2 Eg3 ld2 tg4 ra9", "c2d2"),
        ("Lg3 Cb2 Wd3 dg4 ea9 lb9", "g3g4"),
    ];
    for ((pieces, best), rating) in cases.into_iter().flat_map(|case| RATINGS.map(|at| (case, at)))
    {
        assert_eq!(count(&game(pieces), rating, best), SEEDS, "{pieces} at {rating}");
    }
}

#[test]
fn a_weak_parrot_grabs_a_bait_that_a_strong_one_leaves() {
    let game = game("Lg3 Dc2 We2 cg4 eg5 dc8 we8");
    assert_eq!([500, 1750].map(|rating| count(&game, rating, "g3g4")), [SEEDS, 0]);
}

#[test]
fn it_forgets_a_jump_and_the_rat_more_often_than_a_plain_guard() {
    let grabs = |pieces| count(&game(&format!("{pieces} Dc2 We2 dc8 we8")), 1200, "a3a4");
    let [by_a_step, by_a_jump, by_the_rat] =
        ["Ta3 pa4 la5", "Ta3 pa4 ld4", "Ea3 pa4 ra5"].map(grabs);
    assert!(
        by_a_step < by_a_jump && by_a_step < by_the_rat,
        "{by_a_step} {by_a_jump} {by_the_rat}"
    );
    assert!(by_a_step < SEEDS / 2 && by_a_jump > SEEDS / 2, "{by_a_step} {by_a_jump}");
}

#[test]
fn a_hasty_move_never_puts_an_animal_straight_back() {
    let mut game = Game::new(Options::default());
    play(&mut game, "a3a2 a7a6");
    assert_eq!([0, 600].map(|rating| count(&game, rating, "a2a3")), [0, 0]);
}

#[test]
fn its_replies_are_legal_under_every_option_and_fixed_by_the_seed() {
    let mut engine = Engine::new();
    for seed in 0..6 {
        for (game, &rating) in earlier(random_game(seed)).step_by(7).zip(RATINGS.iter().cycle()) {
            let mut reply = || engine.parrot_reply(&game, rating, seed, &NEVER).unwrap();
            let first = reply();
            assert!(is_listed(&game, first) && reply() == first, "{game} at {rating}");
        }
    }
}

#[test]
fn it_has_no_answer_after_a_stop_or_the_end() {
    let (mut engine, mut game) = (Engine::new(), Game::new(Options::default()));
    for stop in [&AT_ONCE, &NEVER] {
        for rating in RATINGS.into_iter().chain([u16::MAX]) {
            assert_eq!(engine.parrot_reply(&game, rating, 1, stop), None);
        }
        let _ = game.resign(Side::Red);
    }
}

#[test]
fn it_reaches_from_below_the_rat_up_to_the_elephant() {
    assert!(parrot_rating_for(0) < rating_of(Animal::Rat));
    assert_eq!([1234, u16::MAX].map(parrot_rating_for), [1234, rating_of(Animal::Elephant)]);
}
