//! What must hold for any position, game or text.

use menagerie_jungle::{Ending, Game, Move, Options, Position, Side, Square};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::model::{Board, all_rules};

fn options() -> impl Strategy<Value = Options> {
    (select(Vec::from_iter(all_rules())), any::<bool>())
        .prop_map(|(rules, no_chasing)| Options { no_chasing, ..rules })
}

/// Pieces dropped anywhere that they may stand, which meets traps and banks sooner than play does.
fn positions() -> impl Strategy<Value = Position> {
    let drops = vec((select(b"RCDWPTLErcdwptleRrLlTt"), 0..9usize, 0..7usize), 2..60);
    (drops, select(&['w', 'b'])).prop_filter_map("no valid position", |(drops, turn)| {
        let mut rows = [['1'; 7]; 9];
        let mut position = None;
        for (letter, row, column) in drops {
            let mut tried = rows;
            tried[row][column] = letter.into();
            let parse = |turn| format!("{} {turn}", tried.map(String::from_iter).join("/")).parse();
            if parse('w').or(parse('b')).is_ok() {
                (rows, position) = (tried, parse(turn).ok());
            }
        }
        position
    })
}

/// Random play that often takes a piece straight back, so that positions repeat.
fn games() -> impl Strategy<Value = Game> {
    let start = prop_oneof![1 => Just(Position::start()), 3 => positions()];
    (start, options(), vec(any::<(Index, bool)>(), 0..120)).prop_map(|(start, options, picks)| {
        let mut game = Game::from_position(start, options);
        for (pick, go_back) in picks {
            let moves: Vec<Move> = game.legal_moves().into_iter().map(Move::from).collect();
            if moves.is_empty() {
                break;
            }
            let own_last = game.history().iter().nth_back(1);
            let back = own_last.map(|ply| Move { from: ply.to, to: ply.from });
            let back = back.filter(|back| go_back && moves.contains(back));
            game.play(back.unwrap_or(*pick.get(&moves))).unwrap();
        }
        game
    })
}

/// Valid text with a few characters replaced, added or removed.
fn mutated(valid: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let edits = vec((any::<Index>(), 0..2usize, "[a-g0-9RLErle/ w]?|(?s)."), 1..4);
    (valid, edits).prop_map(|(text, edits)| {
        let mut text: Vec<char> = text.chars().collect();
        for (at, removed, added) in edits {
            let at = at.index(text.len());
            text.splice(at..at + removed, added.chars());
        }
        String::from_iter(text)
    })
}

fn save(game: &Game) -> String {
    serde_json::to_string(game).unwrap()
}

/// Each parser either refuses the text with one line, or makes a value that survives a round trip.
fn parse_every_way(text: &str) {
    match text.parse::<Position>() {
        Ok(position) => assert_eq!(position.to_string().parse(), Ok(position)),
        Err(error) => assert_eq!(error.to_string().lines().count(), 1),
    }
    if let Ok(parsed) = text.parse::<Move>() {
        assert_eq!(parsed.to_string(), text);
    }
    match text.parse::<Game>() {
        Ok(game) => assert_eq!(game.to_string().parse(), Ok(game)),
        Err(error) => assert_eq!(error.to_string().lines().count(), 1),
    }
    if let Ok(game) = serde_json::from_str::<Game>(text) {
        assert_eq!(serde_json::from_str::<Game>(&save(&game)).unwrap(), game);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(0x4a75_6e67_6c65),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_referee_and_the_generator_agree_on_every_pair_of_squares(
        position in positions(),
        options in options(),
    ) {
        let mut game = Game::from_position(position, options);
        let mut accepted = Vec::new();
        for attempt in Square::all().flat_map(|from| Square::all().map(move |to| Move { from, to })) {
            if game.play(attempt).is_ok() {
                accepted.push(attempt);
                game.undo();
            }
        }
        let mut generated = position.legal_moves(options);
        generated.sort();
        prop_assert_eq!(accepted, generated);
    }

    #[test]
    fn the_generator_agrees_with_the_plain_model_under_all_rules(position in positions()) {
        for rules in all_rules() {
            let mut generated = position.legal_moves(rules);
            generated.sort();
            prop_assert_eq!(generated, Board::of(&position).moves(rules), "{:?}", rules);
        }
    }

    #[test]
    fn every_listed_move_does_what_it_says(mut game in games()) {
        loop {
            prop_assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some());
            let mut trial = game.clone();
            for legal in game.legal_moves() {
                let ply = trial.play(legal.into()).unwrap();
                let ending = trial.outcome().map(|outcome| outcome.ending);
                prop_assert_eq!(legal.capture, ply.captured.is_some());
                let repeats = game.draw_made_by(legal.into()) == Some(Ending::Repetition);
                prop_assert_eq!(repeats, ending == Some(Ending::Repetition));
                trial.undo();
            }
            // A finished game lists nothing, so look at its last move too.
            if game.outcome().is_none() || game.undo().is_none() {
                break;
            }
        }
    }

    #[test]
    fn play_reaches_only_valid_positions_and_loses_no_piece(game in games()) {
        prop_assert_eq!(game.position().to_string().parse(), Ok(*game.position()));
        let accounted = game.position().pieces().count() + game.captured().count();
        prop_assert_eq!(accounted, game.start().pieces().count());
    }

    #[test]
    fn undoing_everything_and_redoing_it_changes_nothing(played in games()) {
        let mut game = played.clone();
        while game.undo().is_some() {}
        prop_assert_eq!(game.position(), played.start());
        let redone: Vec<_> = std::iter::from_fn(|| game.redo()).collect();
        prop_assert_eq!(redone, played.history());
        prop_assert_eq!(game, played);
    }

    #[test]
    fn a_snapshot_loads_as_the_same_game(mut game in games(), undos in 0..8, resign: bool) {
        for _ in 0..undos {
            game.undo();
        }
        if resign && game.outcome().is_none() {
            game.resign(Side::Red).unwrap();
        }
        prop_assert_eq!(serde_json::from_str::<Game>(&save(&game)).unwrap(), game);
    }

    #[test]
    fn a_games_text_reads_as_the_same_game_in_any_case(game in games()) {
        prop_assert_eq!(game.to_string().to_uppercase().parse(), Ok(game));
    }

    #[test]
    fn a_games_mutated_text_never_panics(text in mutated(games().prop_map(|game| game.to_string()))) {
        parse_every_way(&text);
    }

    #[test]
    fn arbitrary_text_never_panics(text in "(?s).{0,60}|[a-h0-9é象]{0,5}|([0-9RLrl]{0,9}/){8}7 w") {
        parse_every_way(&text);
    }

    #[test]
    fn a_mutated_position_never_panics(text in mutated(positions().prop_map(|p| p.to_string()))) {
        parse_every_way(&text);
    }

    #[test]
    fn a_mutated_move_never_panics(text in mutated("([a-g][1-9]){2}")) {
        parse_every_way(&text);
    }

    #[test]
    fn a_mutated_snapshot_never_panics(text in mutated(games().prop_map(|game| save(&game)))) {
        parse_every_way(&text);
    }
}
