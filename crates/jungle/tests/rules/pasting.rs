//! Games as people and other programs really write them.

use menagerie_jungle::ParseGameError::{self, *};
use menagerie_jungle::tree::Tree;
use menagerie_jungle::{Game, Jumps, Options, Position, PositionError, Reason};

use crate::support::play;

fn played(start: Position, options: Options, moves: &str) -> Game {
    let mut game = Game::from_position(start, options);
    play(&mut game, moves);
    game
}

fn usual(moves: &str) -> Game {
    played(Position::start(), Options::default(), moves)
}

fn mirrored(moves: &str) -> Game {
    played(Position::start().mirrored(), Options::default(), moves)
}

#[track_caller]
fn all_read_as(game: &Game, texts: &[&str]) {
    for text in texts {
        assert_eq!(
            text.parse::<Game>().map(|read| read.to_string()),
            Ok(game.to_string()),
            "{text}"
        );
    }
}

fn fault(text: &str) -> ParseGameError {
    text.parse::<Game>().expect_err(text)
}

#[test]
fn the_keyboard_changes_nothing() {
    all_read_as(
        &usual("a3a4 a7a6"),
        &[
            "１.ａ３ａ４　ａ７ａ６",
            "１．Ａ３－Ａ４，Ａ７－Ａ６。",
            "\u{200e}a3\u{200b}a4 \u{202a}a7\u{ad}a6\u{202c}",
            "① a3—a4 ② a7–a6",
            "> **1.** `a3a4` _a7a6_",
            "a3a4/a7a6",
            "a3:a4 a7:a6",
        ],
    );
}

#[test]
fn the_words_around_a_game_are_ignored() {
    all_read_as(
        &usual("a3a4 a7a6"),
        &[
            "看这盘斗兽棋 a3a4 a7a6 如何?",
            "看这盘斗兽棋a3a4 a7a6如何？",
            "小明 2026/12/30 10:15:02\n看这盘斗兽棋 a3a4 a7a6 如何?",
            "小猫 下午3:05\n看我的鼠 a3a4 a7a6",
            "[30/12/2026, 10:15:02] Anna: look! a3a4 a7a6 what now?",
            "12/30/26, 10:15 PM - +1 (555) 010-0100: a3a4 a7a6 see you at 10am on the 2nd",
            "Tom99, [30.12.2026 10:15]\na3a4 a7a6",
            "Lion: a3a4 a7a6",
            "Red Tiger 10:15\na3a4 a7a6",
            "We both like this start: a3a4 a7a6. Is a4 a good square for my elephant?",
            "we played both a3a4 a7a6 red is better, should I resign",
            "oh no :( a3a4 a7a6 :) or :(",
            "see https://example.org/games/a1b2?c3d4 for a3a4 a7a6",
            "position startpos moves a3a4 a7a6",
            "“a3a4 a7a6”",
            "这一盘（a3a4 a7a6）怎么样",
        ],
    );
}

#[test]
fn a_game_may_be_a_whole_conversation() {
    all_read_as(
        &usual("a3a4 a7a6"),
        &[
            "[10:15] Anna: a3a4\n[10:16] Ben Lee: a7a6\n[10:17] Anna: hm",
            "小明 10:15\na3a4\n\n小红 10:16\na7a6",
            "Red: a3a4\nBlue: a7a6",
        ],
    );
}

#[test]
fn headers_comments_and_variations_are_set_aside() {
    all_read_as(
        &usual("a3a4 a7a6"),
        &[
            "[Event \"g3g4 (the lion's \\\"cup\\\")\"]\n[Red \"Both\"]\n[Result \"1-0\"]\n\n1. a3a4 a7a6 1-0",
            "[Date “2026.12.30”][Site \"\"] a3a4 a7a6 1/2-1/2",
            "{Not g3g4 :( } 1. a3a4 {or h9h9,\nwho knows} 1... a7a6! $14 {[%clk 0:04:58]} *",
            "1. a3a4 (1. g3g4 g7g6 (1... a7a6 {a smile :)})) (see page 3) 1... a7a6 (1... a7b7)",
            "（1）a3a4（2）a7a6",
        ],
    );
}

#[test]
fn a_game_that_lies_wholly_in_brackets_is_no_comment() {
    all_read_as(
        &usual("a3a4 a7a6"),
        &[
            "(a3a4) (a7a6)",
            "{a3a4, a7a6}",
            r#"["a3a4", "a7a6"]"#,
            r#"{"moves": [{"from": "a3", "to": "a4"}, {"from": "a7", "to": "a6"}]}"#,
        ],
    );
}

#[test]
fn variations_are_kept_as_far_as_they_are_legal() {
    let text = "1. a3a4 (1. g3g4 g7g6 (1... a7a6 2. a1a9 g7g6)) (a remark) a7a6 (a7b7 2. a4a5)";
    let tree: Tree = text.parse().unwrap();
    assert_eq!(tree.moves(), "a3a4 (g3g4 g7g6 (a7a6)) a7a6 (a7b7 a4a5)");
    assert_eq!(tree.to_string().parse::<Tree>().unwrap().moves(), tree.moves());
    let same_start: Tree = "a3a4 (a3a4 g7g6) a7a6".parse().unwrap();
    assert_eq!(same_start.moves(), "a3a4 a7a6 (g7g6)");
    assert_eq!(text.parse(), Ok(usual("a3a4 a7a6")));
}

#[test]
fn a_move_may_name_its_animal() {
    all_read_as(
        &usual("a3a4 a7a6 a4a5 a6a5"),
        &[
            "1. Ea3-a4 Ra7-a6 2. Ea4-a5 Ra6xEa5",
            "1. Ea4 ra6 2. Ea5 Mxa5",
            "红象 a3→a4 蓝鼠 a7→a6 红象 a4→a5 蓝鼠 a6→a5 吃 红象 好棋",
            "象a4 鼠a6 象a5 鼠a5",
            "Red Elephant A3 to A4\nBlue Rat A7 to A6\nRed 🐘 A4 to A5\nBlue 🐀 A6 to A5 captures Red 🐘",
            "Red Elephant A3 to A4, black mouse a7 to a6, elephant a4 a5, rat a6 takes elephant a5",
        ],
    );
    assert_eq!(fault("a3a4 La7-a6"), WrongAnimal { number: 2, word: "La7-a6".into() });
}

#[test]
fn a_slip_in_a_game_is_named_wherever_it_is() {
    for (text, number, word) in [
        ("look: a3h4 a7a6", 1, "a3h4"),
        ("h3h4 h7h6 a3a4", 1, "h3h4"),
        ("看 a3a4 a7h6 如何", 2, "a7h6"),
        ("a3a4 а7а6", 2, "а7а6"),
        ("a3a4 a7a thanks", 2, "a7a"),
        ("a3a4 7a6", 2, "7a6"),
        ("a3a4 aa76", 2, "aa76"),
        ("a3a4 a7a0", 2, "a7a0"),
        ("a3a4 a7a10", 2, "a7a10"),
        ("a3a4 a7 thanks", 2, "a7"),
        ("a3a4 h7-h6", 2, "h7"),
        ("a3a4a7h6", 1, "a3a4a7h6"),
        ("a3a4 oops a7a6", 2, "oops"),
        ("a3a4 然后 a7a6", 2, "然后"),
        ("1. a3a4 a7a6\n2. 象上", 3, "象上"),
        ("a3a4 a7a6 0:05\n2. a4h5 0:07", 3, "a4h5"),
        ("a3a4 a7a6 Red resgins", 3, "resgins"),
        ("a3a4 a7a6 Rde resigns", 3, "Rde"),
        ("Hi!\nJungle\nRules: jumps bth\n1. a3a4", 1, "bth"),
        ("Rules: jumps both, DogBeatsWolff", 1, "DogBeatsWolff"),
        ("Start: red lion a1, bleu rat a7, red first\n1. a1a2", 1, "bleu"),
    ] {
        assert_eq!(fault(text), Unreadable { number, word: word.into() }, "{text}");
    }
    assert_eq!(fault("a3a4 {a remark a7a6"), Unclosed('{'));
    assert_eq!(fault("[Round \"1\"] a3a4 a7a6 [Round \"2\"] g3g4"), SeveralGames);
    assert_eq!(fault("Hello, shall we play at 10:30?"), Empty);
}

#[test]
fn our_own_text_keeps_its_rules_in_a_message() {
    let options = Options { dog_beats_wolf: true, ..Jumps::Lion.into() };
    for start in [Position::start(), Position::start().mirrored()] {
        let game = played(start, options, "a3a4 a7a6");
        let flat = game.to_string().replace('\n', " ");
        all_read_as(
            &game,
            &[&format!("Anna 10:15\nlook!\n{game}\nnice?"), &format!("看{flat}如何")],
        );
    }
}

#[test]
fn a_position_is_a_position() {
    let start: Position = "7/7/7/7/7/7/7/1c5/D6 w".parse().unwrap();
    all_read_as(
        &Game::from_position(start, Options::default()),
        &[
            "7/7/7/7/7/7/7/1c5/D6 w",
            "这个局面：7/7/7/7/7/7/7/1c5/D6 w 怎么走？",
            "FEN: 7/7/7/7/7/7/7/1c5/D6 w - - 0 1 (a1b1 is best)",
            "7/7/7/7/7/7/7/1c5/D6 r 13 7",
        ],
    );
    all_read_as(
        &played(start, Options::default(), "a1b1 b2a2"),
        &[
            "[SetUp \"1\"]\n[FEN \"7/7/7/7/7/7/7/1c5/D6 w - - 0 1\"]\n[Round \"2\"]\n1. a1b1 b2a2",
            "position fen 7/7/7/7/7/7/7/1c5/D6 w moves a1b1 b2a2",
            "From 7/7/7/7/7/7/7/1c5/D6 w we played a1b1 b2a2",
        ],
    );
    all_read_as(
        &Game::new(Options::default()),
        &[
            "l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L",
            "l5t/1d3c1/m1j1w1e/7/7/7/E1W1J1M/1C3D1/T5L w",
        ],
    );
    assert_eq!(fault("7/7/7/7/7/7/7/1c5/D6"), Start(PositionError::Turn));
    assert_eq!(fault("7/7/7/7/7/7/1c5/D6 w"), Start(PositionError::RowCount(8)));
    assert_eq!(fault("7/7/7/7/7/7/7/1c4/D6 w"), Start(PositionError::RowWidth(2)));
}

#[test]
fn a_game_that_is_legal_only_from_the_mirrored_start_is_read_from_it() {
    all_read_as(&mirrored("a3a4 a7a6 a4b4"), &["a3a4 a7a6 a4b4", "Ra4 Ea6 Rb4"]);
    all_read_as(
        &mirrored("a3a4"),
        &["Ra3-a4", "t5l/1c3d1/e1w1p1r/7/7/7/R1P1W1E/1D3C1/L5T r 0 1 a3a4"],
    );
    // The fault is that of the reading that went further.
    let Refused { number: 4, refusal, .. } = fault("a3a4 a7a6 a4b4 a6b6") else { panic!() };
    assert_eq!(refusal.reason, Reason::CannotSwim);
    let stated = format!("{} a3a4 a7a6 a4b4", Position::start());
    assert!(matches!(fault(&stated), Refused { number: 3, .. }));
}

#[test]
fn rows_may_count_from_0_in_a_game_that_is_too_long_to_be_a_slip() {
    all_read_as(&mirrored("a3a4 a7a6 a4b4 a9a8"), &["1. a2a3 a6a5 2. a3b3 a8a7"]);
    all_read_as(&usual("a1a2 a7a6 g1g2 g7g6"), &["a0a1 a6a5 g0g1 g6g5"]);
    assert!(matches!(fault("a2a3"), Refused { number: 1, .. }));
}

#[test]
fn another_programs_game_may_jump_lengthwise() {
    let moves = "g1g2 a7a6 f2e2 a6a5 g2f2 a5a4 f2f3 a9a8 f3f7";
    let by_the_book = played(Position::start(), Jumps::Both.into(), moves);
    all_read_as(&by_the_book, &[&format!("[Variant \"Jungle\"]\n{moves}")]);
    for ours in [moves.to_owned(), format!("[Red \"Anna\"] Rules: jumps sideways {moves}")] {
        assert!(matches!(fault(&ours), Refused { number: 9, .. }), "{ours}");
    }
}
