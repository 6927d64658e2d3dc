//! Short ways to set up a board and play on it.

use menagerie_jungle::{Ending, Game, Move, Options, PlayError, Ply, Position, Reason, Side};

/// The position with pieces such as `"La4 rb4"` (a red lion, a blue rat), red to move.
pub fn position(pieces: &str) -> Position {
    let mut rows = [['1'; 7]; 9];
    for piece in pieces.split(' ') {
        let &[letter, column, row] = piece.as_bytes() else { panic!("bad piece {piece}") };
        rows[usize::from(b'9' - row)][usize::from(column - b'a')] = letter.into();
    }
    format!("{} w", rows.map(String::from_iter).join("/")).parse().unwrap()
}

pub fn game(pieces: &str) -> Game {
    Game::from_position(position(pieces), Options::default())
}

/// Plays moves such as `"a3a4 a7a6"`, and returns the last.
#[track_caller]
pub fn play(game: &mut Game, moves: &str) -> Ply {
    let mut last = None;
    for text in moves.split(' ') {
        let attempt = text.parse().unwrap();
        assert!(is_listed(game, attempt), "{text} is not listed: {:?}", game.clone().play(attempt));
        last = Some(game.play(attempt).unwrap());
    }
    last.unwrap()
}

/// Why the move is refused. Also checks that it is not listed, and that trying it changes nothing.
#[track_caller]
pub fn refusal(game: &Game, text: &str) -> Reason {
    let attempt = text.parse().unwrap();
    assert!(!is_listed(game, attempt), "{text} is listed as legal");
    let mut tried = game.clone();
    let Err(PlayError::Refused(refusal)) = tried.play(attempt) else {
        panic!("{text} not refused")
    };
    assert_eq!(&tried, game);
    refusal.reason
}

pub fn result(game: &Game) -> Option<(Option<Side>, Ending)> {
    game.outcome().map(|outcome| (outcome.winner, outcome.ending))
}

pub fn is_listed(game: &Game, attempt: Move) -> bool {
    game.legal_moves().into_iter().any(|legal| Move::from(legal) == attempt)
}

/// Walks a red piece that began on a1 and a blue one that began on a7 round and round.
/// Their laps differ in length, so that no position occurs a third time for 120 plies.
pub fn wander(game: &mut Game, plies: usize) {
    for _ in 0..plies {
        let lap = match game.position().turn() {
            Side::Red => "a1b1 b1b2 b2b3 b3a3 a3a2 a2a1",
            Side::Blue => "a7b7 b7c7 c7d7 d7e7 e7e8 e8d8 d8c8 c8b8 b8a8 a8a7",
        };
        let next = lap.split(' ').find(|step| is_listed(game, step.parse().unwrap()));
        play(game, next.expect("the game goes on"));
    }
}
