//! A review: each position's standing, and a reason for each of the player's faults.

use menagerie_jungle::coach::Coach;
use menagerie_jungle::engine::Step;
use menagerie_jungle::{Options, Side};

use super::mistakes::finding::{Findings, OwnGame};
use super::session::JungleSession;
use super::thinking::engine;
use super::view;
use crate::host::Control;
use crate::protocol::{JungleBestMove, JungleReview, JungleStep};

/// Judging the positions is shown as this percentage of the work, and the reasons as the rest.
const JUDGING_PERCENT: usize = 60;

/// If it is the player's `own` game, their mistakes in it come with the review.
pub fn review(
    session: &JungleSession,
    own: Option<OwnGame>,
    control: &Control,
) -> Option<(JungleReview, Option<Findings>)> {
    let (game, mut engine) = (&session.game, engine(control));
    let total = game.history().len() + 1;
    let report = |percent: usize| (control.progress)((total * percent / 100) as u32, total as u32);
    let judged =
        engine.review(game, control.stop, |done, _| report(JUDGING_PERCENT * done / total))?;

    // Against the computer, the player's own faults are the ones to learn from.
    let mut players = vec![Side::Red, Side::Blue];
    players.retain(|&side| !session.is_computers(side));
    let faults: Vec<_> = (judged.iter().enumerate())
        .filter(|(_, step)| players.contains(&step.position.turn()))
        .filter_map(|(index, step)| Some((index, step.played?, step.fault?.1)))
        .collect();

    let mut coach = Coach::new(&mut engine, control.stop);
    let mut steps = Vec::new();
    for (index, each) in judged.iter().enumerate() {
        steps.push(step(each, coach.proven_win(&game.after(index)?, each), game.options()));
    }
    let mut reasons = Vec::new();
    for (done, &(index, played, better)) in faults.iter().enumerate() {
        let then = game.after(index)?;
        let told = coach.blame(&then, played.into(), better.into())?;
        steps[index].reason = Some(view::reason(&then, told.clone()));
        reasons.push((index, told));
        report(JUDGING_PERCENT + (100 - JUDGING_PERCENT) * (done + 1) / (faults.len() + 1));
    }
    let best = coach.best_move(game, &judged, &players).and_then(|(index, told)| {
        Some(JungleBestMove { step: index as u32, reason: view::reason(&game.after(index)?, told) })
    });
    let findings = own.and_then(|of| {
        let mistakes = engine.mistakes_in_review(game, of.side, &judged, &reasons, control.stop)?;
        Some(Findings { of, mistakes })
    });
    report(100);
    let marked = faults.iter().map(|&(index, ..)| index as u32).collect();
    Some((JungleReview { steps, marked, best }, findings))
}

fn step(step: &Step, win_in: Option<u32>, options: Options) -> JungleStep {
    JungleStep {
        pieces: view::pieces(&step.position, options),
        trapped: view::trapped(&step.position),
        turn: step.position.turn(),
        advantage: step.advantage,
        win_in,
        played: step.played.map(|played| view::ply(played, options)),
        fault: step.fault.map(|(fault, _)| fault),
        better: step.fault.map(|(_, better)| view::ply(better, options)),
        reason: None,
    }
}
