use std::fmt::Display;
use std::str::FromStr;

use menagerie_match3::{Board, Event, Game, Mode, Swap};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::model::Model;
use crate::support::*;

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(0x6d61_7463_6833);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A game of any mode, some way in but short of its last move.
fn games() -> impl Strategy<Value = Game> {
    (select(Mode::ALL), any::<u64>(), 0..70_u32).prop_map(|(mode, seed, moves)| {
        played(mode, seed, if mode == Mode::Classic { moves / 3 } else { moves })
    })
}

/// Which legal swap to play, and whether to reverse it.
type Choice = (Index, bool);

fn choices() -> impl Strategy<Value = Vec<Choice>> {
    vec(any::<Choice>(), 1..40)
}

fn choose(game: &Game, (index, reverse): Choice) -> Option<Swap> {
    let swaps: Vec<_> = game.legal_swaps().collect();
    let swap = *swaps.get(index.index(swaps.len().max(1)))?;
    Some(if reverse { swap.reversed() } else { swap })
}

/// Plays until the choices or the game run out.
fn play_all(game: &mut Game, choices: &[Choice]) -> Vec<(Swap, Vec<Event>)> {
    let play = |&choice| choose(game, choice).map(|swap| (swap, game.play(swap).unwrap()));
    choices.iter().map_while(play).collect()
}

/// Text with a few characters replaced, removed or added.
fn mutated(text: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let likely = select("0123456789SBabh/\" ,:{}-e".chars().collect::<Vec<_>>());
    let symbol = prop_oneof![4 => likely, 1 => any::<char>()];
    let edit = (any::<Index>(), 0..2_usize, proptest::option::of(symbol));
    (text, vec(edit, 0..4)).prop_map(|(text, edits)| {
        let mut symbols: Vec<char> = text.chars().collect();
        for (index, removed, added) in edits {
            let start = index.index(symbols.len() + 1);
            symbols.splice(start..symbols.len().min(start + removed), added);
        }
        symbols.into_iter().collect()
    })
}

fn refused_or_written_back<T: FromStr<Err: Display> + Display>(text: &str) -> bool {
    match text.parse::<T>() {
        Ok(value) => value.to_string() == text,
        Err(error) => error.to_string().lines().count() == 1,
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_settled_board_has_no_run_and_no_gap(mut game in games(), choices in choices()) {
        let cells = usize::from(game.board().width() * game.board().height());
        for choice in choices {
            play_all(&mut game, &[choice]);
            let model = Model::of(game.board());
            prop_assert_eq!(model.0.len(), cells);
            prop_assert!(model.runs().is_empty());
        }
    }

    #[test]
    fn the_legal_swaps_are_those_found_by_trying_every_pair(game in games()) {
        let mut found: Vec<_> = game.legal_swaps().map(|swap| (swap.from, swap.to)).collect();
        found.sort();
        prop_assert_eq!(found, Vec::from_iter(Model::of(game.board()).legal_swaps()));
    }

    #[test]
    fn the_old_game_plus_the_events_is_the_new_game(mut game in games(), choices in choices()) {
        let mut model = Model::of(game.board());
        let (mut score, mut longest_chain) = (game.score(), game.longest_chain());
        let mut level = game.level().map(|level| level.number());
        for choice in choices {
            let Some(swap) = choose(&game, choice) else { break };
            let events = game.play(swap).unwrap();
            for event in &events {
                model.apply(event);
                if let Event::LevelUp(reached) = *event {
                    level = Some(reached);
                }
            }
            for (clear, chain) in clears(&events).zip(1..) {
                prop_assert_eq!(clear.chain, chain);
                score += clear.points;
                longest_chain = longest_chain.max(chain);
            }
            prop_assert_eq!(&model, &Model::of(game.board()));
            prop_assert_eq!((score, longest_chain), (game.score(), game.longest_chain()));
            prop_assert_eq!(level, game.level().map(|level| level.number()));
        }
    }

    #[test]
    fn a_seed_and_its_moves_replay_to_the_same_game(
        mode in select(Mode::ALL), seed: u64, choices in choices(),
    ) {
        let (mut game, mut replay) = (Game::new(mode, seed), Game::new(mode, seed));
        let moves = play_all(&mut game, &choices);
        for (swap, events) in &moves {
            prop_assert_eq!(&replay.play(*swap).unwrap(), events);
        }
        prop_assert_eq!(&replay, &game);
        let kept = game.history().map(|history| (history.seed, history.swaps.clone()));
        let swaps = moves.iter().map(|&(swap, _)| swap).collect();
        prop_assert_eq!(kept, (mode == Mode::Classic).then_some((seed, swaps)));
    }

    #[test]
    fn a_loaded_snapshot_continues_identically(mut game in games(), choices in choices()) {
        let mut loaded: Game = serde_json::from_str(&serde_json::to_string(&game)?)?;
        prop_assert_eq!(play_all(&mut loaded, &choices), play_all(&mut game, &choices));
        prop_assert_eq!(loaded, game);
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn arbitrary_text_never_panics(text in any::<String>()) {
        prop_assert!(refused_or_written_back::<Board>(&text));
        prop_assert!(refused_or_written_back::<Swap>(&text));
        prop_assert!(refused_or_written_back::<Mode>(&text));
        prop_assert!(serde_json::from_str::<Game>(&text).is_err());
    }

    #[test]
    fn a_damaged_board_or_swap_never_panics(
        board in mutated(games().prop_map(|game| game.board().to_string())),
        swap in mutated("([a-h][1-8]){2}"),
    ) {
        prop_assert!(refused_or_written_back::<Board>(&board));
        prop_assert!(refused_or_written_back::<Swap>(&swap));
    }

    #[test]
    fn a_damaged_snapshot_is_refused_or_plays_on_soundly(
        text in mutated(games().prop_map(|game| serde_json::to_string(&game).unwrap())),
        choices in choices(),
    ) {
        if let Ok(mut game) = serde_json::from_str::<Game>(&text) {
            prop_assert!(Model::of(game.board()).runs().is_empty());
            play_all(&mut game, &choices);
            prop_assert_eq!(serde_json::from_str::<Game>(&serde_json::to_string(&game)?)?, game);
        }
    }
}
