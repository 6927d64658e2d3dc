use menagerie_jungle::Animal::{self, Cat, Elephant, Lion, Rat, Tiger};
use menagerie_jungle::{Game, Odds, OddsError, Options, Position, Side};

use crate::support::play;

fn odds(giver: Side, animals: &[Animal]) -> Odds {
    Odds { giver, animals: animals.into() }
}

#[test]
fn every_choice_of_up_to_three_animals_has_a_start_that_tells_it_and_survives_as_text() {
    let sets = (1..=u8::MAX).filter(|set| set.count_ones() <= 3);
    for (set, giver) in sets.flat_map(|set| [(set, Side::Red), (set, Side::Blue)]) {
        let chosen = Animal::ALL.into_iter().rev().filter(|&animal| set >> animal as u8 & 1 == 1);
        let given = Odds { giver, animals: chosen.collect() };
        let start = given.start().unwrap();
        assert_eq!((start.pieces().count(), start.turn()), (16 - given.animals.len(), Side::Red));

        let text = Game::from_position(start, Options::default()).to_string();
        assert_eq!(Odds::of(&start.mirrored()).as_ref(), Some(&given));
        assert!(start.mirrored().is_mirrored_start() && !start.is_mirrored_start());
        assert_eq!(Odds::of(text.parse::<Game>().unwrap().start()), Some(given));
    }
}

#[test]
fn odds_are_one_to_three_different_animals() {
    let start = |animals| odds(Side::Red, animals).start();
    assert_eq!(start(&[]), Err(OddsError::Count(0)));
    assert_eq!(start(&[Rat, Cat, Lion, Tiger]), Err(OddsError::Count(4)));
    assert_eq!(start(&[Lion, Cat, Lion]), Err(OddsError::Repeated(Lion)));
    assert_eq!(start(&[Cat, Lion]), start(&[Lion, Cat]));
}

#[test]
fn no_other_position_is_at_odds() {
    for position in [
        "6t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T6 w",
        "7/7/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w",
        "6t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L b",
        "6t/1d3c1/r1p1w1e/7/7/E6/2W1P1R/1C3D1/T5L w",
    ] {
        assert_eq!(Odds::of(&position.parse::<Position>().unwrap()), None, "{position}");
    }
}

#[test]
fn an_animal_that_is_given_was_never_taken() {
    let start = odds(Side::Blue, &[Elephant]).start().unwrap();
    let mut game = Game::from_position(start, Options::default());
    play(&mut game, "g3g4 a7a6");
    assert_eq!(game.captured().count(), 0);
}
