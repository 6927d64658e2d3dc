//! Seeded games of every kind, as links.

use fastrand::Rng;
use menagerie_jungle::{Animal, Game, Jumps, Odds, Options, Position, Side};
use menagerie_link::{
    APP_ADDRESS, Board, Challenge, Content, JungleGame, Link, Run, Sender, StudyLine,
};
use menagerie_match3::Mode;
use menagerie_match3::journey::{self, Level, Move};

const NAMES: [&str; 5] = ["Mei", "爷爷", "ليلى", "👨‍👩‍👧 <b>&amp;", "#link1aaaa"];

pub fn from_mei(content: Content) -> Link {
    Link { sender: Sender { id: u32::MAX, face: 3, name: Some("Mei".into()) }, content }
}

pub fn written(link: &Link) -> String {
    link.write(APP_ADDRESS).unwrap()
}

pub fn any_link(rng: &mut Rng) -> Link {
    let name = rng.bool().then(|| rng.choice(NAMES).unwrap().to_owned());
    let content = match rng.u8(..4) {
        0 => Content::Jungle(any_jungle(rng)),
        2 => Content::Study(StudyLine { game: any_line(rng), foot: any_side(rng) }),
        1 => Content::Challenge(any_challenge(rng)),
        _ => Content::Level(any_level(rng).clone()),
    };
    Link { sender: Sender { id: rng.u32(..), face: rng.u8(..12), name }, content }
}

pub fn any_level(rng: &mut Rng) -> &'static Level {
    journey::level(rng.u32(1..=journey::level_count())).unwrap()
}

fn any_side(rng: &mut Rng) -> Side {
    if rng.bool() { Side::Red } else { Side::Blue }
}

pub fn any_line(rng: &mut Rng) -> Game {
    let options = Options {
        jumps: rng.choice([Jumps::Sideways, Jumps::Lion, Jumps::Both]).unwrap(),
        no_chasing: rng.bool(),
        elephant_takes_rat: rng.bool(),
        rats_cross_bank: rng.bool(),
        dog_beats_wolf: rng.bool(),
    };
    let start = match rng.u8(..3) {
        0 => Position::start(),
        1 => {
            let count = rng.usize(1..=3);
            let animals = rng.choose_multiple(Animal::ALL, count);
            Odds { giver: any_side(rng), animals }.start().unwrap()
        }
        _ => *played(Game::new(options), 21, rng).position(),
    };
    played(Game::from_position(start, options), rng.usize(..200), rng)
}

pub fn any_jungle(rng: &mut Rng) -> JungleGame {
    let mut game = any_line(rng);
    match rng.u8(..6) {
        0 => _ = game.resign(any_side(rng)),
        1 => _ = game.agree_draw(),
        _ => {}
    }
    let mut link = JungleGame::new(rng.u32(..), game, any_side(rng));
    link.offers_draw = link.game.outcome().is_none() && rng.bool();
    link.recipient = rng.bool().then(|| rng.u32(..));
    link.invitation = rng.bool().then(|| rng.u32(..));
    link.rematch_of = rng.bool().then(|| rng.u32(..));
    link
}

/// The game after so many more plies at random, or at its end.
pub fn played(mut game: Game, plies: usize, rng: &mut Rng) -> Game {
    for _ in 0..plies {
        let Some(next) = rng.choice(game.legal_moves()) else { break };
        game.play(next.into()).unwrap();
    }
    game
}

pub fn any_challenge(rng: &mut Rng) -> Challenge {
    let board = match rng.u8(..3) {
        0 => Board::Classic { seed: rng.u64(..) },
        1 => Board::Daily { day: rng.i32(20_000..30_000) },
        _ => Board::Level { level: any_level(rng).clone(), seed: rng.u64(..) },
    };
    let answers = rng.bool().then(|| (rng.u32(..), any_run(&board, rng)));
    Challenge { id: rng.u32(..), run: any_run(&board, rng), board, answers }
}

/// A whole game at random, with any extra moves that it is offered.
pub fn any_run(board: &Board, rng: &mut Rng) -> Run {
    let mut run = Run { hints: rng.u8(..=3), ..Run::default() };
    if let Board::Level { level, seed } = board {
        let mut game = journey::Game::new(level, *seed);
        while game.ending().is_none() || game.extend().is_ok() {
            let fires = game.fires().iter().map(Move::Fire);
            let legal: Vec<_> = game.legal_swaps().map(Move::Swap).chain(fires).collect();
            let Some(next) = rng.choice(legal) else { break };
            game.play(next).unwrap();
        }
        (run.moves, run.extended_at) = (game.history().moves.clone(), game.history().extended_at);
    } else {
        let mut game = menagerie_match3::Game::new(Mode::Classic, board.seed());
        while let Some(swap) = rng.choice(game.legal_swaps().collect::<Vec<_>>()) {
            let swap = if rng.bool() { swap.reversed() } else { swap };
            game.play(swap).unwrap();
            run.moves.push(swap.into());
        }
    }
    run
}
