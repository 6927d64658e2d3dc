//! Looking back over a game.

use std::sync::atomic::{AtomicBool, Ordering};

use menagerie_jungle::engine::{Engine, Fault, Step};
use menagerie_jungle::{Game, Move, Options, Side};

use crate::support::{game, is_listed, play};
use crate::{NEVER, earlier, mv, random_game};

fn review(game: &Game) -> Vec<Step> {
    Engine::new().review(game, &NEVER, |_, _| {}).unwrap()
}

#[test]
fn losing_a_won_race_is_a_blunder() {
    let mut game = game("Cd7 cd3");
    play(&mut game, "d7d6 d3d2 d6d7 d2d1");
    let steps = review(&game);
    let verdicts: Vec<_> = steps.iter().map(|step| (step.advantage, step.win_in)).collect();
    assert_eq!(
        verdicts,
        [(100, Some(2)), (-100, Some(2)), (-100, Some(1)), (-100, Some(1)), (-100, None)]
    );
    let (fault, better) = steps[0].fault.unwrap();
    assert_eq!((fault, Move::from(better)), (Fault::Blunder, mv("d7d8")));
    assert!(steps[1..].iter().all(|step| step.fault.is_none()));
}

#[test]
fn each_position_has_a_step_and_each_fault_another_legal_move() {
    let mut game = random_game(4);
    while game.history().len() > 40 {
        game.undo();
    }
    let mut reports = Vec::new();
    let steps =
        Engine::new().review(&game, &NEVER, |done, total| reports.push((done, total))).unwrap();
    assert_eq!(reports, Vec::from_iter((1..=41).map(|done| (done, 41))));
    assert_eq!((steps.len(), steps[40].position, steps[40].played), (41, *game.position(), None));
    assert!(steps.iter().any(|step| step.fault.is_some()));
    for then in earlier(game.clone()) {
        let (step, played) = (steps[then.history().len()], game.history()[then.history().len()]);
        assert_eq!((step.position, step.played), (*then.position(), Some(played)));
        assert!(
            step.fault
                .is_none_or(|(_, better)| better != played && is_listed(&then, better.into()))
        );
    }
}

#[test]
fn a_draw_ends_level_and_a_resignation_blames_no_move() {
    let mut game = Game::new(Options::default());
    play(&mut game, "g1g2 a9a8 g2g1 a8a9 g1g2 a9a8 g2g1 a8a9");
    assert_eq!(review(&game)[8].advantage, 0);

    let mut game = Game::new(Options::default());
    play(&mut game, "g1g2");
    game.resign(Side::Red).unwrap();
    let steps = review(&game);
    assert_eq!((steps.len(), steps[0].fault, steps[1].advantage), (2, None, -100));

    game.undo();
    game.agree_draw().unwrap();
    let steps = review(&game);
    assert_eq!((steps.len(), steps[0].fault, steps[1].advantage), (2, None, 0));
}

#[test]
fn a_stopped_review_goes_no_further() {
    let (stop, mut reports) = (AtomicBool::new(false), 0);
    let steps = Engine::new().review(&random_game(1), &stop, |_, _| {
        reports += 1;
        stop.store(true, Ordering::Relaxed);
    });
    assert_eq!((steps, reports), (None, 1));
}
