use fastrand::Rng;
use menagerie_jungle::{Game, Options, Side};
use menagerie_link::{Board, Challenge, Content, Fault, JungleGame, Link, Run};
use menagerie_match3::journey::{self, Level, Player, Tuning};

use crate::fuzz::{body_of, sealed};
use crate::games::*;

fn received(content: Content) -> Result<Content, Fault> {
    Link::find(&written(&from_mei(content))).map(|link| link.content)
}

#[test]
fn any_link_is_read_as_it_was_written() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..300 {
        let link = any_link(rng);
        let (text, read) = (written(&link), Link::find(&written(&link)).unwrap());
        // A level loses its comments and its layout, so only its link can be compared.
        assert_eq!(written(&read), text);
        assert_eq!(read.sender, link.sender);
        match (&read.content, &link.content) {
            (Content::Challenge(read), Content::Challenge(sent)) => {
                assert_eq!(
                    (read.id, &read.run, &read.answers),
                    (sent.id, &sent.run, &sent.answers)
                );
                assert_eq!(read.board.score(&read.run), sent.board.score(&sent.run));
            }
            (Content::Level(read), Content::Level(sent)) => {
                assert_eq!(read.recorded_win(), sent.recorded_win())
            }
            (read, sent) => assert_eq!(read, sent),
        }
    }
}

#[test]
fn a_fragment_has_only_small_letters_and_digits() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..50 {
        let link = written(&any_link(rng));
        let (_, fragment) = link.split_once('#').unwrap();
        assert!(
            fragment.bytes().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit()),
            "{link}"
        );
    }
}

#[test]
fn every_level_plays_the_same_after_the_trip() {
    for sent in (1..).map_while(journey::level) {
        let Ok(Content::Level(read)) = received(Content::Level(sent.clone())) else { panic!() };
        let facts = |level: &Level| {
            let game = Player::Casual.play(level, 5);
            let played = (game.history().clone(), game.diagram(), game.score(), game.stars());
            (level.number(), level.teaches(), level.is_hard(), level.star_scores(), played)
        };
        assert_eq!(facts(&read), facts(sent), "level {}", sent.number());
    }
}

#[test]
fn a_title_travels_whatever_it_says() {
    for title in ["", "冰: 心 #1", "moves: 99", "<img src=x>"] {
        let text = format!("title: {title}\n{}", journey::level(3).unwrap().text());
        let sent = Level::parse(3, &text).unwrap();
        let Ok(Content::Level(read)) = received(Content::Level(sent.clone())) else { panic!() };
        assert_eq!((read.title(), read.moves()), (Some(title), sent.moves()));
    }
}

#[test]
fn a_level_needs_a_win_that_replays() {
    let level = journey::level(20).unwrap();
    let mut win = level.recorded_win().unwrap().clone();
    win.moves.pop();
    let with = |win| level.retuned(&Tuning { win, ..Tuning::with_moves(level.moves()) }).unwrap();
    assert_eq!(received(Content::Level(with(Some(win)))), Err(Fault::NotWon));
    assert_eq!(from_mei(Content::Level(with(None))).write("x:"), Err(Fault::NotWon));
}

#[test]
fn an_illegal_swap_is_refused_by_its_number() {
    let board = Board::Classic { seed: 7 };
    let mut run = any_run(&board, &mut Rng::with_seed(3));
    let challenge =
        |run: &Run| Challenge { id: 1, board: board.clone(), run: run.clone(), answers: None };
    run.moves.push(run.moves[0]);
    assert_eq!(received(Content::Challenge(challenge(&run))), Err(Fault::IllegalMove(31)));
    run.moves[4] = "a1".parse().unwrap();
    assert_eq!(received(Content::Challenge(challenge(&run))), Err(Fault::IllegalMove(5)));
}

#[test]
fn an_illegal_ply_is_refused_by_its_number() {
    // The lion jumps the river's length, and then the link's rules are changed to forbid that.
    let link = |jumps, moves| {
        let game = format!("Rules: jumps {jumps} Start: red lion b2, blue rat g9 {moves}");
        let game = JungleGame::new(1, game.parse().unwrap(), Side::Red);
        body_of(&written(&from_mei(Content::Jungle(game))))
    };
    let (allowed, forbidden) = (link("lion", "b2b3 g9g8 b3b2"), link("sideways", "b2b3 g9g8 b3b2"));
    let mut forged = link("lion", "b2b3 g9g8 b3b7");
    for (place, byte) in forged.iter_mut().enumerate() {
        *byte ^= allowed[place] ^ forbidden[place];
    }
    assert_eq!(Link::find(&sealed(1, &forged)), Err(Fault::IllegalMove(3)));
}

#[test]
fn a_link_that_would_be_too_long_is_not_written() {
    let game = JungleGame::new(1, Game::new(Options::default()), Side::Red);
    let mut link = from_mei(Content::Jungle(game));
    for length in [1_600, 5_000] {
        link.sender.name = Some("x".repeat(length));
        assert_eq!(link.write("x:"), Err(Fault::TooLong));
    }
}
