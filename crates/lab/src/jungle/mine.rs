//! Finds puzzles near the ends of self-play games.

use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use menagerie_jungle::engine::{Engine, Limits};
use menagerie_jungle::puzzles::{Solver, Stopped};
use menagerie_jungle::{Game, Jumps, Move, Options, Ply, Position, Side};

use super::record::Record;
use super::{NEVER, progress};

const LENGTHS: RangeInclusive<u32> = 2..=6;
/// Fewer look bare, and more are slow to prove while someone is waiting.
const PIECES: RangeInclusive<usize> = 5..=12;
/// Each length's puzzles are chosen from this many times as many.
const SURPLUS: usize = 6;

#[derive(Args)]
pub struct Command {
    /// Files from `selfplay`
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// How many puzzles of each length, from win in 2 up to win in 6
    #[arg(long, value_delimiter = ',', default_value = "10,20,25,25,20")]
    counts: Vec<u16>,
}

struct Find {
    position: Position,
    jumps: Jumps,
    /// The first move, and the one that wins.
    key: Ply,
    finish: Ply,
    /// How much in the solution goes against instinct.
    surprise: u32,
    /// The nodes that the engine needs to see the win.
    effort: u64,
}

impl Find {
    fn likeness(&self, other: &Self) -> i64 {
        let shared = [
            (3, self.key.to == other.key.to),
            (1, self.key.piece == other.key.piece),
            (1, self.key.captured.is_some() == other.key.captured.is_some()),
            (1, self.finish.piece == other.finish.piece),
            (1, self.jumps == other.jumps),
        ];
        shared.into_iter().map(|(weight, is_shared)| weight * i64::from(is_shared)).sum()
    }
}

impl Command {
    pub fn run(self) -> Result<()> {
        ensure!(self.counts.len() <= LENGTHS.count(), "there are more counts than lengths");
        let mut won = Vec::new();
        Record::read_all(&self.games, |record| {
            if record.game.outcome().is_some_and(|end| end.winner == Some(Side::Red)) {
                won.push(record);
            }
        })?;
        let mut engine = Engine::new();
        // No game gives two puzzles, since one would give the other away.
        let mut unused = won.iter();
        let total: u32 = self.counts.iter().copied().map(u32::from).sum();
        let bar = progress(total * SURPLUS as u32, "candidates")?;
        for (win_in, each) in LENGTHS.zip(self.counts.into_iter().map(usize::from)) {
            let mut finds = Vec::new();
            while finds.len() < each * SURPLUS
                && let Some(record) = unused.next()
            {
                let find = examine(record, win_in, &mut engine)?;
                bar.inc(find.is_some().into());
                finds.extend(find);
            }
            ensure!(finds.len() >= each, "the games hold too few wins in {win_in}");
            for Find { jumps, position, .. } in select(finds, each) {
                bar.suspend(|| writeln!(io::stdout(), "{win_in} {jumps} {position}"))?;
            }
        }
        Ok(())
    }
}

/// The puzzle that red faced `win_in` moves before winning, if it is one and is worth setting.
fn examine(record: &Record, win_in: u32, engine: &mut Engine) -> Result<Option<Find>> {
    let Some((_, position, _)) = record.rewind().nth(2 * win_in as usize - 2) else {
        return Ok(None);
    };
    let jumps = record.game.options().jumps;
    if !PIECES.contains(&position.pieces().count()) {
        return Ok(None);
    }
    let mut solver = Solver::new(jumps, &NEVER);
    if solver.win_in(&position, win_in)? != Some(win_in)
        || solver.winning_moves(&position, win_in)?.len() != 1
    {
        return Ok(None);
    }
    let mut game = Game::from_position(position, Options::default().with_jumps(jumps));
    engine.forget();
    let mut effort = u64::MAX;
    engine.search_aloud(&game, Limits::nodes(200_000), &NEVER, |found| {
        if found.win_in() == Some(win_in as i32) {
            effort = effort.min(found.nodes);
        }
    });
    while let Some(best) = best_play(&mut solver, &game, win_in)? {
        game.play(best)?;
    }
    let (key, finish) = (game.history()[0], game.history()[game.history().len() - 1]);
    let surprise = surprise(&game);
    // A lone animal walking up to the den is a lesson only in the shortest puzzles.
    Ok((surprise > 0 || win_in == 2).then_some(Find {
        position,
        jumps,
        key,
        finish,
        surprise,
        effort,
    }))
}

fn best_play(solver: &mut Solver, game: &Game, win_in: u32) -> Result<Option<Move>, Stopped> {
    let moves_left = win_in - game.history().len().div_ceil(2) as u32;
    match game.position().turn() {
        Side::Red => solver.winning_move(game.position(), moves_left),
        Side::Blue => solver.best_defence(game.position(), moves_left),
    }
}

/// Points for sacrifices, teamwork, jumps, captures and retreats in a solution.
fn surprise(solved: &Game) -> u32 {
    let red = || solved.history().iter().step_by(2);
    let sacrifices = solved.captured().filter(|piece| piece.side == Side::Red).count();
    let helpers = red().map(|ply| ply.piece).collect::<HashSet<_>>().len() - 1;
    let retreats = red().filter(|ply| ply.to.index() + 7 <= ply.from.index()).count();
    let jumps = red().filter(|ply| ply.jump).count();
    let captures = red().filter(|ply| ply.captured.is_some()).count();
    (4 * jumps + 2 * (sacrifices + helpers + retreats) + captures) as u32
}

/// The most surprising finds that are not alike, easiest first.
fn select(mut finds: Vec<Find>, count: usize) -> Vec<Find> {
    let mut chosen: Vec<Find> = Vec::new();
    while chosen.len() < count {
        finds.sort_by_cached_key(|find| {
            let likeness: i64 = chosen.iter().map(|other| find.likeness(other)).sum();
            2 * i64::from(find.surprise) - likeness
        });
        chosen.extend(finds.pop());
    }
    chosen.sort_by_key(|find| (find.surprise + find.effort.max(1).ilog2(), find.effort));
    chosen
}
