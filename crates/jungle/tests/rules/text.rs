//! A game as text.

use menagerie_jungle::{Game, Jumps, MOST_GAME_TEXT_BYTES, Options, ParseGameError, Reason, Side};

use crate::support::play;

const FULL: &str = "Jungle
Rules: jumps lion, NoChasing, DogBeatsWolf
Start: red lion a1, blue rat a7, blue first
1. a7a6 a1a2
2. a6a5
Red resigns";

fn full_game() -> Game {
    let options = Options { no_chasing: true, dog_beats_wolf: true, ..Jumps::Lion.into() };
    let mut game = Game::from_position("7/7/r6/7/7/7/7/7/L6 b".parse().unwrap(), options);
    play(&mut game, "a7a6 a1a2 a6a5");
    game.resign(Side::Red).unwrap();
    game
}

#[test]
fn the_text_holds_the_rules_the_start_the_moves_and_a_resignation() {
    assert_eq!(full_game().to_string(), FULL);
    assert_eq!(Game::new(Options::default()).to_string(), "Jungle\nRules: jumps sideways");
}

#[test]
fn case_spacing_and_line_ends_change_nothing() {
    for text in [
        FULL.to_owned(),
        FULL.to_uppercase(),
        FULL.to_lowercase().replace('\n', " "),
        FULL.replace('\n', "\r\n\r\n"),
        FULL.replace('\n', "\r").replace(' ', "\u{a0}\t"),
        FULL.replace(' ', ""),
        FULL.split_whitespace().collect(),
        format!("\u{feff}  {FULL}\n\n"),
    ] {
        assert_eq!(text.parse(), Ok(full_game()), "{text:?}");
    }
}

#[test]
fn bare_moves_are_read_however_they_are_numbered_or_joined() {
    let mut game = Game::new(Options::default());
    play(&mut game, "a3a4 a7a6 g3g4");
    for text in [
        "a3a4 a7a6 g3g4",
        "1. a3-a4 1... a7-a6 2. g3-g4 *",
        "1)A3A4 2)A7A6 3)G3G4",
        "7 a3 a4, 9 a7xa6; g3 x g4!? 1-0",
        "1.a3a4a7a62.g3g4",
        "1、a3a4，a7a6。2、g3→g4",
    ] {
        assert_eq!(text.parse(), Ok(game.clone()), "{text}");
    }
}

#[test]
fn a_bad_move_is_named() {
    let error = |text: &str| text.parse::<Game>().unwrap_err();
    let ParseGameError::Refused { number, word, refusal } = error("a3a4 a7a6 C3-C4 zzz") else {
        panic!()
    };
    assert_eq!((number, word, refusal.reason), (3, "C3-C4".into(), Reason::CannotSwim));

    for (text, number, word) in [
        ("a3a4 a7h6 g3g4", 2, "a7h6"),
        ("a3a4 a7-h6 g3g4", 2, "h6"),
        ("a3a44 a7a6", 1, "a3a44"),
        ("a3a4 a7", 2, "a7"),
        ("a3a4 象", 2, "象"),
        ("Rules: DogBeatsWolff a3a4", 1, "DogBeatsWolff"),
        ("a3a4 both a7a6", 2, "both"),
    ] {
        assert_eq!(error(text), ParseGameError::Unreadable { number, word: word.into() }, "{text}");
    }
    let late = ParseGameError::AfterEnd { number: 2, word: "a7a6".into() };
    assert_eq!(error("a3a4 blue resigns a7a6"), late);
}

#[test]
fn a_text_with_no_game_or_an_impossible_start_is_refused() {
    for (text, cause) in [
        ("", "no game"),
        (" 1. 2. \n Jungle", "no game"),
        ("red cat a1 blue cat a1", "two animals on a1"),
        ("red cat b4 blue cat a1", "in the river"),
    ] {
        assert!(text.parse::<Game>().unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn an_enormous_text_is_refused_in_a_line() {
    assert_eq!("a1".repeat(1_000_000).parse::<Game>(), Err(ParseGameError::TooLong));
    for filling in ["a1", "jungle ", "z", "(", "{", "[a \"", "7/", "a1 ", ":", "red ", "(("] {
        let text = filling.repeat(MOST_GAME_TEXT_BYTES / filling.len());
        assert!(text.parse::<Game>().unwrap_err().to_string().len() < 100, "{filling}");
    }
    let nested = format!("a3a4 {}{}", "(g3g4 ".repeat(9_000), ")".repeat(9_000));
    assert_eq!(nested.parse::<Game>().unwrap().history().len(), 1);
}
