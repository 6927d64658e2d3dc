//! Finds puzzles of saving the den.

use anyhow::Result;
use menagerie_jungle::engine::{Engine, Limits};
use menagerie_jungle::puzzles::Solver;
use menagerie_jungle::{Ending, Game, Move, Position, Side};

use super::super::NEVER;
use super::super::record::Record;
use super::{Candidate, PIECES, surprise};

/// The saving move must leave red no further behind than this, so that it does more than delay.
const WORST_SCORE: i32 = -60;
const NODES: u64 = 200_000;

/// A position of the game in which one move saves red, and any other loses within `win_in` moves.
pub fn examine(record: &Record, win_in: u32, engine: &mut Engine) -> Result<Option<Candidate>> {
    let jumps = record.game.options().jumps;
    let mut solver = Solver::new(jumps.into(), &NEVER);
    for (index, position, _) in record.rewind() {
        let looks_fit = position.turn() == Side::Red
            && PIECES.contains(&position.pieces().count())
            && record.scores[index] >= WORST_SCORE;
        if !looks_fit || !has_one_save(&mut solver, &position, win_in)? {
            continue;
        }
        let mut game = Game::from_position(position, jumps.into());
        engine.forget();
        let found = engine.search(&game, Limits::nodes(NODES), &NEVER);
        // A position that red wins by running is no lesson in defence.
        let Some(found) =
            found.filter(|found| found.score >= WORST_SCORE && found.win_in().is_none())
        else {
            continue;
        };
        if enters_den_after_any_other(&mut solver, &game, found.best, win_in)? {
            let key = game.play(found.best)?;
            let (surprise, effort) = (surprise(&game), position.pieces().count() as u64);
            return Ok(Some(Candidate { position, jumps, key, finish: key, surprise, effort }));
        }
    }
    Ok(None)
}

fn has_one_save(solver: &mut Solver, position: &Position, win_in: u32) -> Result<bool> {
    Ok(solver.threat(position, win_in)?.is_some()
        && solver.saving_moves(position, win_in - 1)?.len() > 1
        && solver.saving_moves(position, win_in)?.len() == 1)
}

fn enters_den_after_any_other(
    solver: &mut Solver,
    game: &Game,
    save: Move,
    win_in: u32,
) -> Result<bool> {
    for wrong in game.legal_moves().into_iter().map(Move::from).filter(|&each| each != save) {
        let mut lost = game.clone();
        lost.play(wrong)?;
        let outcome = solver.play_out(lost, win_in)?.outcome();
        if outcome.is_none_or(|outcome| outcome.ending != Ending::Den) {
            return Ok(false);
        }
    }
    Ok(true)
}
