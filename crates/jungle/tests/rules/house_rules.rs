//! The three house rules.

use menagerie_jungle::HouseRule::{DogBeatsWolf, ElephantTakesRat, RatsCrossBank};
use menagerie_jungle::{Animal, Game, HouseRule, Options, Position, Reason, perft};

use crate::model::{Board, all_rules};
use crate::support::{game, play, position, refusal};

fn under(rule: HouseRule, pieces: &str) -> Game {
    Game::from_position(position(pieces), Options::default().with_house_rule(rule, true))
}

#[test]
fn the_elephant_may_take_a_rat_on_land_and_is_still_its_prey() {
    assert_eq!(refusal(&game("Ea3 ra4"), "a3a4"), Reason::ElephantVersusRat);
    assert!(play(&mut under(ElephantTakesRat, "Ea3 ra4"), "a3a4").captured.is_some());
    assert!(play(&mut under(ElephantTakesRat, "Ra3 ea4"), "a3a4").captured.is_some());
    assert_eq!(refusal(&under(ElephantTakesRat, "Ea4 rb4"), "a4b4"), Reason::AcrossBank);
}

#[test]
fn rats_take_each_other_across_the_bank_but_nothing_else_does() {
    for (pieces, capture) in [("Ra4 rb4", "a4b4"), ("Rb4 ra4", "b4a4")] {
        assert_eq!(refusal(&game(pieces), capture), Reason::AcrossBank);
        assert!(play(&mut under(RatsCrossBank, pieces), capture).captured.is_some());
    }
    assert_eq!(refusal(&under(RatsCrossBank, "Rb4 ea4"), "b4a4"), Reason::AcrossBank);
    assert_eq!(refusal(&under(RatsCrossBank, "Ca4 rb4"), "a4b4"), Reason::AcrossBank);
}

#[test]
fn the_dog_and_the_wolf_change_ranks_and_not_squares() {
    assert!(play(&mut under(DogBeatsWolf, "Da3 wa4"), "a3a4").captured.is_some());
    assert_eq!(refusal(&under(DogBeatsWolf, "Wa3 da4"), "a3a4"), Reason::Outranked);
    assert!(play(&mut under(DogBeatsWolf, "Wd3 dd2"), "d3d2").captured.is_some());

    let options = Options::default().with_house_rule(DogBeatsWolf, true);
    assert_eq!(Animal::ALL.map(|animal| options.rank(animal)), [1, 2, 4, 3, 5, 6, 7, 8]);
    assert_eq!(*Game::new(options).position(), Position::start());
}

#[test]
fn perft_agrees_with_the_plain_model_under_all_rules() {
    fn count(board: &Board, rules: Options, depth: u32) -> u64 {
        let deeper =
            |&each| if depth == 1 { 1 } else { count(&board.after(each), rules, depth - 1) };
        board.moves(rules).iter().map(deeper).sum()
    }
    let brawl = position("Ra4 rb5 Ea6 ed4 Dd5 wd6 Te3 le7");
    let mut counts = Vec::new();
    for rules in all_rules() {
        counts.push(perft(&brawl, rules, 3).unwrap());
        assert_eq!(counts.last(), Some(&count(&Board::of(&brawl), rules, 3)), "{rules:?}");
    }
    assert!([3, 6, 12].iter().all(|&one_rule| counts[one_rule] != counts[0]), "{counts:?}");
}

#[test]
fn a_snapshot_names_only_the_house_rules_that_are_on() {
    let saved = |game: Game| serde_json::to_value(game).unwrap()["options"].to_string();
    assert_eq!(saved(game("Ra1 rg9")), r#"{"jumps":"sideways","noChasing":false}"#);
    assert!(saved(under(RatsCrossBank, "Ra1 rg9")).contains(r#""ratsCrossBank":true"#));
}
