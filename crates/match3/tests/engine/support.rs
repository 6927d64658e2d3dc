//! Ways to set up a game.

use menagerie_match3::{Cell, Cells, Clear, Event, Game, Mode, Swap};
use serde_json::{Value, json};

/// An 8×8 board with no run, no legal swap and no colour 1. Colour 2 ties for commonest.
pub const QUIET: &str = "23456234/45623456/62345623/34562345/56234562/23456234/45623456/62345623";

pub fn swap(text: &str) -> Swap {
    text.parse().unwrap()
}

/// Cell names with spaces between them.
pub fn names(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

pub fn set(cells: Cells) -> String {
    names(cells.iter())
}

/// The quiet board with some tiles replaced: `[('S', "a1 b2")]` puts stripes on two cells.
pub fn quiet_with(edits: &[(char, &str)]) -> String {
    let mut board: Vec<char> = QUIET.chars().collect();
    for &(symbol, cells) in edits {
        for cell in cells.split(' ').map(|name| name.parse::<Cell>().unwrap()) {
            board[usize::from((7 - cell.row()) * 9 + cell.column())] = symbol;
        }
    }
    board.into_iter().collect()
}

/// Saves a game, overwrites some fields of the snapshot, and loads it.
pub fn edited(game: &Game, fields: Value) -> Result<Game, serde_json::Error> {
    let mut snapshot = serde_json::to_value(game).unwrap();
    snapshot.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    serde_json::from_value(snapshot)
}

pub fn arcade_on(edits: &[(char, &str)]) -> Game {
    edited(&Game::new(Mode::Arcade, 1), json!({ "board": quiet_with(edits) })).unwrap()
}

pub fn clears(events: &[Event]) -> impl Iterator<Item = &Clear> {
    events.iter().filter_map(|event| match event {
        Event::Clear(clear) => Some(clear),
        _ => None,
    })
}

/// The first step of an Arcade move on the quiet board with `edits`.
pub fn first_clear(edits: &[(char, &str)], played: &str) -> Clear {
    clears(&arcade_on(edits).play(swap(played)).unwrap()).next().unwrap().clone()
}

/// Plays a legal swap, chosen without any generator so that golden replays pin only the game's.
pub fn play_one(game: &mut Game) -> Vec<Event> {
    let mut swaps: Vec<_> = game.legal_swaps().collect();
    swaps.sort_by_key(|swap| (swap.from, swap.to));
    game.play(swaps[game.moves_played() as usize % swaps.len()]).unwrap()
}

/// A game after `moves` moves, or at its end if that comes first.
pub fn played(mode: Mode, seed: u64, moves: u32) -> Game {
    let mut game = Game::new(mode, seed);
    while game.moves_played() < moves && game.ending().is_none() {
        play_one(&mut game);
    }
    game
}
