//! The lengths that `docs/dev/links.md` promises, for a sender with a long name.

use fastrand::Rng;
use menagerie_jungle::{Animal, Game, Odds, Options, Side};
use menagerie_link::{Board, Challenge, Content, JungleGame};
use menagerie_match3::journey;

use crate::games::*;

fn length_of(content: Content) -> usize {
    let mut link = from_mei(content);
    link.sender.name = Some("Great-Grandma Wilhelmina".into());
    written(&link).len()
}

#[test]
fn ninety_plies_of_jungle_take_at_most_200_characters() {
    let odds = Odds { giver: Side::Red, animals: vec![Animal::Lion, Animal::Cat] };
    let start = Game::from_position(odds.start().unwrap(), Options::default());
    let game = played(start, 90, &mut Rng::with_seed(1));
    assert_eq!(game.history().len(), 90);
    let mut link = JungleGame::new(u32::MAX, game, Side::Blue);
    (link.recipient, link.rematch_of) = (Some(u32::MAX), Some(u32::MAX));
    let length = length_of(Content::Jungle(link));
    assert!(length <= 200, "{length}");
}

#[test]
fn a_classic_challenge_takes_at_most_160() {
    let board = Board::Classic { seed: u64::MAX };
    let run = any_run(&board, &mut Rng::with_seed(1));
    assert_eq!(run.moves.len(), 30);
    let length =
        length_of(Content::Challenge(Challenge { id: u32::MAX, board, run, answers: None }));
    assert!(length <= 160, "{length}");
}

#[test]
fn each_level_with_its_win_takes_at_most_500() {
    for level in (1..).map_while(journey::level) {
        let length = length_of(Content::Level(level.clone()));
        assert!(length <= 500, "level {}: {length}", level.number());
    }
}
