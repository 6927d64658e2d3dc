//! `menagerie-lab link …`, run as a user runs it.

mod support;

use std::io::{Seek, Write};
use std::process::{Command, Output};

use menagerie_link::{APP_ADDRESS, Board, Challenge, Content, Link, Run, Sender};
use menagerie_match3::{Game, Mode, journey};
use support::{assert_refused, printed};

const GAME: &str = "Jungle\nRules: jumps both, DogBeatsWolf\n1. a3a4 a7a6\n2. a4a5\nBlue resigns\n";

fn link(arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    let mut lab = Command::new(env!("CARGO_BIN_EXE_menagerie-lab"));
    lab.arg("link").args(arguments).stdin(file).output().unwrap()
}

fn read_back(content: Content) -> String {
    let sender = Sender { id: 1, face: 0, name: None };
    printed(link(&["read"], Link { sender, content }.write(APP_ADDRESS).unwrap()))
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn a_game_comes_back_from_its_link_in_any_message() {
    let written = printed(link(&["write"], GAME));
    assert!(written.starts_with("menagerie://play#link1"), "{written}");
    let message = format!("该你了 {}, see you\r\n", written.trim());
    let in_gbk = encoding_rs::GBK.encode(&message).0.into_owned();
    for input in [utf16(&message), in_gbk, message.into_bytes()] {
        assert_eq!(printed(link(&["read"], input)), GAME);
    }
    assert_eq!(printed(link(&["write"], utf16(&GAME.replace('\n', "\r\n")))), written);
}

#[test]
fn a_link_leads_to_the_address_that_is_given() {
    let written = printed(link(&["write", "--address", "https://example.org/play/"], GAME));
    assert!(written.starts_with("https://example.org/play/#link1"), "{written}");
    assert_refused(&link(&["write", "--address", "example.org/#x"], GAME), "a whole address");
}

#[test]
fn a_refusal_gives_its_cause() {
    let written = printed(link(&["write"], GAME));
    assert_refused(&link(&["write"], "a3a4 a7a5"), "move 2 (a7a5)");
    assert_refused(&link(&["write"], ""), "no game");
    assert_refused(&link(&["read"], "hello"), "no Menagerie link");
    assert_refused(&link(&["read"], &written[..written.len() - 4]), "cut short");
    assert_refused(&link(&["read"], written.replace("#link1", "#link2")), "altered");
    assert_refused(&link(&["read"], "x".repeat(100_001)), "larger than 100000 bytes");
}

#[test]
fn a_challenge_is_printed_with_the_score_of_its_moves() {
    let mut game = Game::new(Mode::Classic, 7);
    let swap = game.wiggle().unwrap();
    game.play(swap).unwrap();
    let run = Run { moves: vec![swap.into()], extended_at: None, hints: 2 };
    let challenge = Challenge { id: 1, board: Board::Classic { seed: 7 }, run, answers: None };
    let expected =
        format!("Classic\nSeed: 7\nChallenge: score {}, hints 2, moves {swap}\n", game.score());
    assert_eq!(read_back(Content::Challenge(challenge)), expected);
}

#[test]
fn a_level_is_printed_as_a_file_with_its_win() {
    let sent = journey::level(45).unwrap();
    let read = journey::Level::parse(45, &read_back(Content::Level(sent.clone()))).unwrap();
    assert_eq!((read.rows(), read.recorded_win()), (sent.rows(), sent.recorded_win()));
}
