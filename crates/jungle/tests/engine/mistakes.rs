//! Mistakes that weak levels have made, and the puzzles that come of them.

use menagerie_jungle::engine::Engine;
use menagerie_jungle::mistakes::{Kind, Mistake};
use menagerie_jungle::puzzles::{Solver, Task, Verdict};
use menagerie_jungle::{Game, Options, Side};

use crate::refutations::check_every_move;
use crate::{AT_ONCE, NEVER, mv};

const OPEN_DEN: (&str, &str) = ("2p4/l1dcw2/1r5/7/7/7/1E1tW1L/1T1D1C1/7 w", "b3c3");

fn game((position, played): (&str, &str)) -> Game {
    let mut game = Game::from_position(position.parse().unwrap(), Options::default());
    game.play(mv(played)).unwrap();
    game
}

fn found(game: &Game, side: Side) -> Vec<Mistake> {
    Engine::new().find_mistakes(game, side, &NEVER).unwrap()
}

#[test]
fn a_proved_mistake_makes_a_puzzle_in_which_every_move_is_judged_truly() {
    for (mistake, kind, task) in [
        (OPEN_DEN, Kind::OpenDen, Task::SaveDen { moves: 4 }),
        (
            ("7/1c1d1t1/l1wT1e1/7/7/7/5R1/2WCD1L/4P2 b", "f7e7"),
            Kind::OpenDen,
            Task::SaveDen { moves: 4 },
        ),
        (
            ("6c/2p2t1/ld2w2/6e/7/r6/ETP1DR1/2CW2L/7 w", "b3b2"),
            Kind::RatAndElephant,
            Task::KeepAnimals { moves: 3 },
        ),
        (
            ("d6/3l2t/3pwc1/r5e/5R1/7/EC1PW2/3DL2/1T5 w", "b1a1"),
            Kind::MissedCapture,
            Task::WinAnimal { moves: 3 },
        ),
        (
            ("5t1/4ce1/ldPw3/r6/7/3W1R1/T3D2/2C4/1E2L2 w", "f4g4"),
            Kind::MissedWin,
            Task::Win { moves: 3 },
        ),
    ] {
        let played = game(mistake);
        let (mut game, side) = (played.after(0).unwrap(), played.start().turn());
        assert_eq!(
            found(&played, side),
            [Mistake { ply: 0, kind, task: Some(task) }],
            "{mistake:?}"
        );
        assert_eq!(found(&played, side.opponent()), []);

        let mut solver = Solver::new(game.options(), &NEVER);
        assert!(matches!(task.judge(&played, &mut solver), Ok(Verdict::Wrong(_))));
        loop {
            check_every_move(task, &game);
            game.play(task.hint(&game, &mut solver).unwrap().unwrap()).unwrap();
            match task.judge(&game, &mut solver).unwrap() {
                Verdict::Answer(answer) => _ = game.play(answer).unwrap(),
                verdict => break assert_eq!(verdict, Verdict::Solved),
            }
        }
        assert_eq!(task.turns_left(&game), 0);
    }
}

#[test]
fn a_mistake_is_no_puzzle_if_nearly_any_other_move_would_do() {
    let game = game(("l1d1t2/7/4ewc/r6/3R3/E2P3/4L2/1TC1D2/7 w", "a4a5"));
    assert_eq!(
        found(&game, Side::Red),
        [Mistake { ply: 0, kind: Kind::RatAndElephant, task: None }]
    );
}

#[test]
fn a_search_that_is_stopped_finds_nothing() {
    assert_eq!(Engine::new().find_mistakes(&game(OPEN_DEN), Side::Red, &AT_ONCE), None);
}
