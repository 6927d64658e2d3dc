//! The coach's reasons. Each one that a test meets is checked by brute force.

use std::collections::BTreeSet;
use std::thread;

use menagerie_jungle::Animal::{Cat, Dog, Elephant, Lion, Rat, Tiger, Wolf};
use menagerie_jungle::coach::{Coach, Why};
use menagerie_jungle::engine::{Engine, Fault, Limits, Step};
use menagerie_jungle::{Animal, Game, Move, Options, Piece, Side};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::json;

use crate::brute_force::{Goal, forces};
use crate::claims::check;
use crate::model::all_rules;
use crate::support::{game, play, wander};
use crate::{AT_ONCE, NEVER, mv};

/// The tiger threatens to take the dog on the trap, and go on into the den.
const BESIEGED: &str = "2p4/l1dcw2/1r5/7/7/7/1E1tW1L/1T1D1C1/7 w";

/// From a written position or a list of pieces, and then any moves after a colon.
fn set_up(text: &str) -> Game {
    let (start, moves) = text.split_once(": ").map_or((text, None), |(a, b)| (a, Some(b)));
    let written = |start| Game::from_position(start, Options::default());
    let mut game = start.parse().map_or_else(|_| game(start), written);
    if let Some(moves) = moves {
        play(&mut game, moves);
    }
    game
}

/// Some of these positions have few animals, and are here for the reasons of larger ones.
fn blame(position: &str, played: &str, better: &str) -> Why {
    blame_in(&set_up(position), &mut Engine::new().without_endings(), mv(played), mv(better))
}

fn praise(position: &str, chosen: &str) -> Why {
    praise_in(&set_up(position), &mut Engine::new().without_endings(), mv(chosen))
}

fn blame_in(game: &Game, engine: &mut Engine, played: Move, better: Move) -> Why {
    let told = Coach::new(engine, &NEVER).blame(game, played, better).unwrap();
    check(game, &told, Some(played), better);
    told.why
}

fn praise_in(game: &Game, engine: &mut Engine, chosen: Move) -> Why {
    let told = Coach::new(engine, &NEVER).praise(game, chosen).unwrap();
    check(game, &told, None, chosen);
    told.why
}

#[test]
fn a_lost_animal_is_blamed_on_how_it_was_lost() {
    let (ours, theirs) = (Elephant, Rat);
    assert_eq!(
        blame("l1d1t2/7/4ewc/r6/3R3/E2P3/4L2/1TC1D2/7 w", "a4a5", "d5d6"),
        Why::HangsPiece { ours, theirs }
    );
    assert_eq!(
        blame("4t2/1d3c1/l1p1w2/7/7/r3R1e/E1C2D1/TW2PL1/7 w", "f3e3", "a3b3"),
        Why::IgnoresThreat { ours, theirs }
    );
    let trapped = Why::WalksIntoTrap { ours: Lion, theirs: Cat };
    assert_eq!(blame("Ld7 Cc2 De2 cc8 df9", "d7d8", "d7d6"), trapped);
}

#[test]
fn an_open_den_a_missed_win_and_a_missed_capture_are_named() {
    assert_eq!(blame(BESIEGED, "b3c3", "d2c2"), Why::OpensDen { theirs: Tiger, moves: 2 });
    assert_eq!(blame("Cd7 cd3", "d7d6", "d7d8"), Why::MissesWin { moves: 2 });
    let missed = Why::MissesCapture { ours: Lion, theirs: Wolf };
    assert_eq!(blame("La5 Cc2 De2 wd5 tc8 de8", "c2b2", "a5d5"), missed);
}

#[test]
fn throwing_a_won_game_into_a_repetition_is_named() {
    let mut game = game("La1 Eb1 Tc2 cg9 de8");
    play(&mut game, "a1a2 g9g8 a2a1 g8g9 a1a2 g9g8");
    let told = Coach::new(&mut Engine::new(), &NEVER).blame(&game, mv("a2a1"), mv("a2a3")).unwrap();
    assert_eq!((told.why, told.line.len()), (Why::AllowsDraw, 2));
}

#[test]
fn a_good_move_is_praised_for_what_it_does() {
    assert_eq!(praise("Cd6 cd4", "d6d7"), Why::Wins { moves: 3 });
    assert_eq!(praise(BESIEGED, "d2c2"), Why::GuardsDen { theirs: Tiger, moves: 2 });
    assert_eq!(praise("Dd4 Cc2 We2 cd5 dc8 we8", "d4d5"), Why::Takes { ours: Dog, theirs: Cat });
}

#[test]
fn a_stopped_coach_or_an_illegal_move_gets_no_answer() {
    let (mut engine, game) = (Engine::new(), Game::new(Options::default()));
    assert_eq!(Coach::new(&mut engine, &AT_ONCE).praise(&game, mv("a3a4")), None);
    assert_eq!(Coach::new(&mut engine, &NEVER).praise(&game, mv("a3a5")), None);
}

#[test]
fn an_animal_that_can_escape_is_not_said_to_be_caught() {
    let game: Game = "a3a4 f8g8 a4a5 g7f7 b2b3 e7e8 g1g2 f7g7 f2f3 a7a6 a1a2 a6a5 g3g4 c7c8 g2g3 \
        a9a8 a2a3 a8a7 a3a4 a5b5 a4a5 a7a6 Red resigns"
        .parse()
        .unwrap();
    let tiger = Goal::Catch(Piece { side: Side::Red, animal: Tiger });
    assert!(!forces(&game.after(20).unwrap(), Some(mv("a4a5")), Side::Blue, tiger, 4));
    let told = check_review(&game, &mut Engine::new());
    assert!(!told.iter().any(|(_, why)| matches!(why, Why::LosesPiece { ours: Tiger, .. })));
}

#[test]
fn a_win_that_a_draw_would_forestall_is_not_claimed() {
    // The search's word for a win in two is not taken.
    let proven = |game: &Game| {
        let position = *game.position();
        let step = Step { position, advantage: 100, win_in: Some(2), played: None, fault: None };
        Coach::new(&mut Engine::new().without_endings(), &NEVER).proven_win(game, &step)
    };
    let mut idle = game("Ta1 Ef9 ca7");
    wander(&mut idle, 96);
    assert_eq!(proven(&idle), Some(2));
    wander(&mut idle, 2);
    assert_eq!(proven(&idle), None);

    assert_eq!(proven(&set_up("Ee9 ca8: e9f9 a8a7")), Some(2));
    assert_eq!(proven(&set_up("Ee9 ca8: e9f9 a8a7 f9e9 a7a8 e9f9 a8a7")), None);
}

#[test]
fn every_kind_of_reason_is_met_and_true_and_few_mistakes_lack_one() {
    // This is the longest of the tests, so its games share the cores.
    let reviewed: Vec<_> = thread::scope(|scope| {
        let play = |(rules, seed)| scope.spawn(move || check_game(rules, seed));
        let games: Vec<_> = all_rules().step_by(7).zip(0..).map(play).collect();
        games.into_iter().flat_map(|game| game.join().unwrap()).collect()
    });
    let mistakes = || reviewed.iter().filter(|(fault, _)| *fault >= Some(Fault::Mistake));
    let (all, vague) = (mistakes().count(), mistakes().filter(|(_, why)| *why == Why::LongTerm));
    assert!(all >= 20 && 10 * vague.count() <= all, "{reviewed:?}");

    let mut engine = Engine::new();
    let mut met: Vec<_> = reviewed.iter().map(|&(_, why)| why).collect();
    for (rules, seed) in all_rules().zip(0..) {
        met.extend(check_skirmish(rules, seed, &mut engine));
    }
    met.extend(
        RARE_FAULTS.iter().map(|(position, played, better)| blame(position, played, better)),
    );
    met.extend(RARE_MERITS.iter().map(|(position, chosen)| praise(position, chosen)));
    let met: BTreeSet<_> = met.iter().map(|why| json!(why)["code"].to_string()).collect();
    let unmet: Vec<_> = kinds().into_iter().filter(|kind| !met.contains(kind)).collect();
    assert!(unmet.is_empty(), "{unmet:?}");
}

const SHUFFLED: &str = "La1 Eb1 Tc2 cg9 de8: a1a2 g9g8 a2a1 g8g9 a1a2 g9g8";
const SHUFFLED_ON: &str = "La1 Eb1 Tc2 cg9 de8: a1a2 g9g8 a2a1 g8g9 a1a2 g9g8 a2a1";

/// Positions for the reasons that chance seldom brings, with the played move and the better one.
const RARE_FAULTS: &[(&str, &str, &str)] = &[
    (SHUFFLED, "a2a1", "a2a3"),
    (SHUFFLED_ON, "g8g7", "g8g9"),
    ("Ld7 Cc2 De2 cc8 df9", "d7d8", "d7d6"),
    ("Rb4 Cc2 De2 Wd4 la4 cc8 de8", "b4b5", "c2c3"),
    ("Cc2 De2 Wd3 Tc1 Eb2 La4 cc8 de8 wd7 te9 la5 ea6", "a4a5", "a4a3"),
    ("Cd7 lb7 eg1", "d7c7", "d7d8"),
    ("Cc2 De2 Wd3 Eb3 ea4 cc8 de8 wd7", "b3c3", "e2e1"),
    ("La5 Cc2 De2 ec8 de8 wg8", "a5a4", "a5d5"),
    ("7/3e3/2C3D/7/6p/6T/2l3w/7/7 w", "g7g6", "c7c8"),
    ("Ea2 cg9", "a2a1", "a2a3"),
    ("Ea3 Cc2 De2 pa5 wc8 de8", "a3b3", "a3a4"),
    ("4wt1/1d4c/2p4/1r5/7/3L3/7/1lCE1e1/2W1P2 w", "d4a4", "d4d5"),
];

const RARE_MERITS: &[(&str, &str)] = &[
    (SHUFFLED_ON, "g8g9"),
    ("Ea2 cg9", "a2a3"),
    ("Rb5 Cc2 De2 Wd3 la4 cc8 de8", "b5b4"),
    ("Ld6 Cc2 De2 cc8 de8 wg8", "d6d7"),
    ("Eb3 Lc1 Cc2 De2 pa1 ec8 le8", "b3b2"),
];

/// The code of every reason, in quotes. Serde lists them when it meets an unknown one.
fn kinds() -> Vec<String> {
    let error = serde_json::from_value::<Why>(json!({"code": ""})).unwrap_err().to_string();
    let (_, list) = error.split_once("expected one of ").unwrap();
    list.split(", ").map(|code| code.replace('`', "\"")).collect()
}

/// Checks the review of a game between the weakest levels, which play largely at random.
fn check_game(rules: Options, seed: u64) -> Vec<(Option<Fault>, Why)> {
    let mut engine = Engine::new();
    let mut game = Game::new(Options { no_chasing: seed % 2 == 1, ..rules });
    let level = |game: &Game| Animal::ALL[seed as usize % 2 + game.history().len() % 2];
    while let Some(next) = engine.reply(&game, level(&game), seed, &NEVER) {
        game.play(next).unwrap();
    }
    check_review(&game, &mut engine)
}

/// Checks all that the coach says of a game, and returns its reasons with the faults they explain.
fn check_review(game: &Game, engine: &mut Engine) -> Vec<(Option<Fault>, Why)> {
    let steps = engine.review(game, &NEVER, |_, _| {}).unwrap();
    let mut reasons = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let then = game.after(index).unwrap();
        if let Some(moves) = Coach::new(engine, &NEVER).proven_win(&then, step) {
            let leader = if step.advantage > 0 { Side::Red } else { Side::Blue };
            assert!(forces(&then, None, leader, Goal::Win, moves), "{then}");
        }
        let Some((played, (fault, better))) = step.played.zip(step.fault) else { continue };
        reasons.push((Some(fault), blame_in(&then, engine, played.into(), better.into())));
        if fault >= Fault::Mistake {
            reasons.push((None, praise_in(&then, engine, better.into())));
        }
    }
    let (index, told) = Coach::new(engine, &NEVER).best_move(game, &steps, &[Side::Red]).unwrap();
    let best = steps[index].played.unwrap();
    assert_eq!((best.piece.side, steps[index].fault), (Side::Red, None));
    check(&game.after(index).unwrap(), &told, None, best.into());
    reasons
}

/// Checks a hint, and the blame for a random move, with a few animals scattered at random.
fn check_skirmish(rules: Options, seed: u64, engine: &mut Engine) -> Vec<Why> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut army = |letters: &[u8], rows: &[u8]| {
        let land = |row: &u8| {
            let columns = if (b'4'..=b'6').contains(row) { "adg" } else { "abcdefg" };
            let row = char::from(*row);
            columns.chars().map(move |column| format!("{column}{row}"))
        };
        let squares: Vec<_> = rows.iter().flat_map(land).collect();
        let letters: Vec<_> =
            letters.sample(&mut random, 4).map(|&each| char::from(each)).collect();
        letters.into_iter().zip(squares.sample(&mut random, 4).cloned()).collect::<Vec<_>>()
    };
    let pieces = [army(b"RCDWPTLE", b"234567"), army(b"rcdwptle", b"345678")].concat();
    let pieces: Vec<_> =
        pieces.iter().map(|(letter, square)| format!("{letter}{square}")).collect();
    let game = Game::from_position(*game(&pieces.join(" ")).position(), rules);

    engine.forget();
    let best = engine.search(&game, Limits::nodes(20_000), &NEVER).unwrap().best;
    let others: Vec<_> = game.legal_moves().into_iter().map(Move::from).collect();
    let other = others.sample(&mut random, 2).find(|&&other| other != best).unwrap();
    vec![praise_in(&game, engine, best), blame_in(&game, engine, *other, best)]
}
