//! The coach's reasons, each checked by replaying it.

use std::thread;

use menagerie_jungle::Animal::{Cat, Dog, Elephant, Lion, Rat, Tiger, Wolf};
use menagerie_jungle::coach::{Coach, Explanation, Why};
use menagerie_jungle::engine::{Engine, Fault};
use menagerie_jungle::puzzles::Solver;
use menagerie_jungle::{Animal, Ending, Game, Move, Options, Piece, Ply, Side, Square, Terrain};

use crate::model::{all_rules, den, place};
use crate::support::{game, play};
use crate::{AT_ONCE, NEVER, mv};

/// The tiger threatens to take the dog on the trap, and go on into the den.
const BESIEGED: &str = "2p4/l1dcw2/1r5/7/7/7/1E1tW1L/1T1D1C1/7 w";

/// From a written position, or a list of pieces.
fn set_up(text: &str) -> Game {
    text.parse().map_or_else(|_| game(text), |start| Game::from_position(start, Options::default()))
}

fn blame(position: &str, played: &str, better: &str) -> Why {
    let game = set_up(position);
    let told = Coach::new(&mut Engine::new(), &NEVER).blame(&game, mv(played), mv(better)).unwrap();
    replay(&game, &told, Some(mv(played)), mv(better));
    told.why
}

fn praise(position: &str, chosen: &str) -> Why {
    let game = set_up(position);
    let told = Coach::new(&mut Engine::new(), &NEVER).praise(&game, mv(chosen)).unwrap();
    replay(&game, &told, None, mv(chosen));
    told.why
}

/// The same pieces with the other side to move.
fn passed(game: &Game) -> Game {
    let text = game.position().to_string();
    let (rows, turn) = text.split_once(' ').unwrap();
    let text = format!("{rows} {}", if turn == "w" { "b" } else { "w" });
    Game::from_position(text.parse().unwrap(), game.options())
}

fn can_take(game: &Game, attacker: Piece, victim: Piece) -> bool {
    let [from, to] = [attacker, victim].map(|piece| game.position().find(piece).unwrap());
    game.position().legal_moves(game.options()).contains(&Move { from, to })
}

fn steps_to_den(square: Square, owner: Side) -> i32 {
    (place(square).0 - den(owner).0).abs() + (place(square).1 - den(owner).1).abs()
}

/// Plays the line, and checks that it does what the reason says.
#[track_caller]
fn replay(game: &Game, told: &Explanation, bad: Option<Move>, good: Move) {
    let mut end = game.clone();
    let line: Vec<Ply> = told.line.iter().map(|&ply| end.play(ply.into()).unwrap()).collect();
    assert_eq!(line, told.line);
    let (first, last) = (line[0], line[line.len() - 1]);
    let (us, them) = (first.piece.side, first.piece.side.opponent());
    let our = |animal| Piece { side: us, animal };
    let their = |animal| Piece { side: them, animal };
    let takes = |attacker, victim| (last.piece, last.captured) == (attacker, Some(victim));
    let lasts = |moves| line.len().div_ceil(2) as u32 == moves;
    let ending = end.outcome().map(|outcome| (outcome.winner, outcome.ending));
    let wins = |side| ending.is_some_and(|(winner, _)| winner == Some(side));
    let is_drawn = ending.is_some_and(|(winner, _)| winner.is_none());
    let raids =
        |piece: Piece| last.piece == piece && steps_to_den(last.to, piece.side.opponent()) <= 2;
    let mut solver = Solver::new(game.options(), &NEVER);
    let mut after_first = game.clone();
    after_first.play(first.into()).unwrap();

    let (is_punishment, holds) = match told.why {
        Why::HangsPiece { ours, theirs } => {
            (true, first.piece == our(ours) && takes(their(theirs), our(ours)) && lasts(1))
        }
        Why::WalksIntoTrap { ours, theirs } => (
            true,
            first.to.terrain() == Some(Terrain::Trap(them))
                && first.to == last.to
                && takes(their(theirs), our(ours)),
        ),
        Why::IgnoresThreat { ours, theirs } => (
            true,
            can_take(&passed(game), their(theirs), our(ours))
                && takes(their(theirs), our(ours))
                && lasts(1),
        ),
        Why::LosesPiece { ours, theirs, moves } => {
            (true, takes(their(theirs), our(ours)) && lasts(moves))
        }
        Why::Trades { ours, theirs } => (
            true,
            [our(ours), their(theirs)]
                .iter()
                .all(|&piece| line.iter().any(|ply| ply.captured == Some(piece))),
        ),
        Why::OpensDen { theirs, moves } => {
            let is_forced =
                moves > 4 || solver.win_in(after_first.position(), moves) == Ok(Some(moves));
            (
                true,
                ending == Some((Some(them), Ending::Den))
                    && last.piece == their(theirs)
                    && lasts(moves)
                    && is_forced,
            )
        }
        Why::AllowsWin { moves } => (true, wins(them) && lasts(moves)),
        Why::AllowsDraw => (true, is_drawn),
        Why::LetsThrough { theirs } => (true, raids(their(theirs))),
        Why::LetsAcross { theirs } => {
            (true, last.piece == their(theirs) && (place(last.to).1 - den(us).1).abs() <= 2)
        }
        Why::LosesTime { ours, theirs } => {
            let attacked = passed(&end.after(end.history().len() - 1).unwrap());
            (true, last.piece == our(ours) && can_take(&attacked, their(theirs), our(ours)))
        }
        Why::MissesWin { moves } | Why::Wins { moves } => {
            let is_forced =
                moves > 4 || solver.is_lost(after_first.position(), moves - 1) == Ok(true);
            (false, wins(us) && lasts(moves) && is_forced)
        }
        Why::MissesCapture { ours, theirs, moves } | Why::Takes { ours, theirs, moves } => {
            (false, takes(our(ours), their(theirs)) && lasts(moves))
        }
        Why::MissesDraw | Why::Draws => (false, is_drawn),
        Why::MissesRaid { ours } | Why::Raids { ours } => (false, raids(our(ours))),
        Why::GuardsDen { .. } => {
            let threat = solver.threat(game.position(), 4).unwrap();
            (false, threat.is_some() && solver.win_in(end.position(), 4) == Ok(None))
        }
        Why::Saves { ours, theirs } => (false, can_take(&passed(game), their(theirs), our(ours))),
        Why::BlocksJump { theirs } => {
            let jumps = |game: &Game| {
                let from = game.position().find(their(theirs));
                let moves = game.position().legal_moves(game.options());
                let far = |each: &&Move| {
                    (place(each.from).0 - place(each.to).0).abs()
                        + (place(each.from).1 - place(each.to).1).abs()
                        > 1
                };
                moves
                    .iter()
                    .filter(|each| Some(each.from) == from)
                    .filter(far)
                    .map(|each| each.to)
                    .collect::<Vec<_>>()
            };
            let is_closed = jumps(&passed(game)).iter().any(|to| !jumps(&end).contains(to));
            (false, first.to.terrain() == Some(Terrain::River) && is_closed)
        }
        Why::Retreats { ours } => (
            true,
            first.piece == our(ours)
                && steps_to_den(first.to, them) > steps_to_den(first.from, them),
        ),
        Why::MissesCrossing { ours } => {
            (false, last.piece == our(ours) && (place(last.to).1 - den(them).1).abs() <= 2)
        }
        Why::MissesAttack { ours, theirs } | Why::Attacks { ours, theirs } => {
            (false, can_take(&passed(&end), our(ours), their(theirs)))
        }
        Why::Advances { ours } => (
            false,
            first.piece == our(ours)
                && steps_to_den(first.to, them) < steps_to_den(first.from, them),
        ),
        Why::HoldsOut { moves } => (false, wins(them) && lasts(moves)),
        Why::LongTerm => (false, line.len() == 1),
    };
    assert!(holds, "{:?}: {told:?}", game.position());
    assert_eq!(Some(first.into()), if is_punishment { bad } else { Some(good) }, "{told:?}");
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
    let missed = Why::MissesCapture { ours: Lion, theirs: Wolf, moves: 1 };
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
    assert_eq!(praise(BESIEGED, "d2c2"), Why::GuardsDen { theirs: Tiger });
    assert_eq!(
        praise("Dd4 Cc2 We2 cd5 dc8 we8", "d4d5"),
        Why::Takes { ours: Dog, theirs: Cat, moves: 1 }
    );
}

#[test]
fn a_stopped_coach_or_an_illegal_move_gets_no_answer() {
    let (mut engine, game) = (Engine::new(), Game::new(Options::default()));
    assert_eq!(Coach::new(&mut engine, &AT_ONCE).praise(&game, mv("a3a4")), None);
    assert_eq!(Coach::new(&mut engine, &NEVER).praise(&game, mv("a3a5")), None);
}

#[test]
fn the_reasons_in_many_games_replay_and_few_faults_lack_one() {
    // This is the longest of the tests, so its games share the cores.
    let faults: Vec<_> = thread::scope(|scope| {
        let play = |(rules, seed)| scope.spawn(move || replay_reasons(rules, seed));
        let games: Vec<_> = all_rules().step_by(2).zip(0..).map(play).collect();
        games.into_iter().flat_map(|game| game.join().unwrap()).collect()
    });
    let explained = faults.iter().filter(|&&why| why != Why::LongTerm).count();
    assert!(faults.len() >= 50 && 10 * explained >= 9 * faults.len(), "{explained} of {faults:?}");
}

/// Checks all that the coach says of one game, and returns its reasons for the mistakes.
fn replay_reasons(rules: Options, seed: u64) -> Vec<Why> {
    let (mut engine, mut faults) = (Engine::new(), Vec::new());
    // The weakest levels play largely at random.
    let mut game = Game::new(rules);
    let level = |game: &Game| Animal::ALL[seed as usize % 2 + game.history().len() % 2];
    while let Some(next) = engine.reply(&game, level(&game), seed, &NEVER) {
        game.play(next).unwrap();
    }
    let steps = engine.review(&game, &NEVER, |_, _| {}).unwrap();
    let mut coach = Coach::new(&mut engine, &NEVER);
    for (index, step) in steps.iter().enumerate() {
        let Some((played, (fault, better))) = step.played.zip(step.fault) else { continue };
        let (then, played, better) = (game.after(index).unwrap(), played.into(), better.into());
        let told = coach.blame(&then, played, better).unwrap();
        replay(&then, &told, Some(played), better);
        if fault >= Fault::Mistake {
            replay(&then, &coach.praise(&then, better).unwrap(), None, better);
            faults.push(told.why);
        }
    }
    let (index, told) = coach.best_move(&game, &steps, &[Side::Red]).unwrap();
    let best = steps[index].played.unwrap();
    assert_eq!((best.piece.side, steps[index].fault), (Side::Red, None));
    replay(&game.after(index).unwrap(), &told, None, best.into());
    faults
}
