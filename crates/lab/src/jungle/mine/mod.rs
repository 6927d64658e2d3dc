//! Finds puzzles near the ends of self-play games.

mod rescues;

use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use menagerie_jungle::engine::{Engine, Limits};
use menagerie_jungle::puzzles::{self, Solver};
use menagerie_jungle::{Ending, Game, Jumps, Ply, Position, Side};

use super::record::Record;
use super::{NEVER, progress};

const LENGTHS: RangeInclusive<u32> = 1..=6;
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
    /// How many wins in 1
    #[arg(long, default_value_t = 0)]
    ones: u16,
    /// How many puzzles of saving the den, against a win in 1, in 2 and so on
    #[arg(long, value_delimiter = ',')]
    saves: Vec<u16>,
}

struct Candidate {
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

impl Candidate {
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
        let counts = [&[self.ones][..], &self.counts].concat();
        let longest = counts.len().max(self.saves.len());
        ensure!(longest <= LENGTHS.count(), "there are more counts than lengths");
        let (mut won, mut others) = (Vec::new(), Vec::new());
        Record::read_all(&self.games, |record| {
            if record.game.outcome().is_some_and(|end| end.winner == Some(Side::Red)) {
                won.push(record);
            } else if !self.saves.is_empty() {
                others.push(record);
            }
        })?;
        let mut engine = Engine::new();
        let total: u32 = counts.iter().chain(&self.saves).copied().map(u32::from).sum();
        let bar = progress(total * SURPLUS as u32, "candidates")?;
        let mut known: HashSet<_> = puzzles::book().iter().map(|puzzle| puzzle.position).collect();
        let kinds: [(_, Examine, _, _); 2] =
            [("", examine, won, counts), ("save ", rescues::examine, others, self.saves)];
        for (prefix, examine, records, counts) in kinds {
            // No game gives two puzzles, since one would give the other away.
            let mut unused = records.iter();
            for (win_in, each) in LENGTHS.zip(counts.into_iter().map(usize::from)) {
                let mut finds = Vec::new();
                while finds.len() < each * SURPLUS
                    && let Some(record) = unused.next()
                {
                    let find = examine(record, win_in, &mut engine)?;
                    let find = find.filter(|find| known.insert(find.position));
                    bar.inc(find.is_some().into());
                    finds.extend(find);
                }
                ensure!(finds.len() >= each, "the games hold too few wins in {win_in}");
                for Candidate { jumps, position, .. } in select(finds, each) {
                    bar.suspend(|| writeln!(io::stdout(), "{prefix}{win_in} {jumps} {position}"))?;
                }
            }
        }
        Ok(())
    }
}

type Examine = fn(&Record, u32, &mut Engine) -> Result<Option<Candidate>>;

/// The puzzle that red faced `win_in` moves before winning, if it is one and is worth setting.
fn examine(record: &Record, win_in: u32, engine: &mut Engine) -> Result<Option<Candidate>> {
    let Some((_, position, _)) = record.rewind().nth(2 * win_in as usize - 2) else {
        return Ok(None);
    };
    let jumps = record.game.options().jumps;
    if !PIECES.contains(&position.pieces().count()) {
        return Ok(None);
    }
    let mut solver = Solver::new(jumps.into(), &NEVER);
    if solver.win_in(&position, win_in)? != Some(win_in)
        || solver.winning_moves(&position, win_in)?.len() != 1
    {
        return Ok(None);
    }
    let game = Game::from_position(position, jumps.into());
    engine.forget();
    let mut effort = u64::MAX;
    engine.search_with_reports(&game, Limits::nodes(200_000), &NEVER, |found| {
        if found.win_in() == Some(win_in as i32) {
            effort = effort.min(found.nodes);
        }
    });
    let game = solver.play_out(game, win_in)?;
    let (key, finish) = (game.history()[0], game.history()[game.history().len() - 1]);
    let surprise = surprise(&game);
    // A lone animal walking up to the den is a lesson only in the shortest puzzles.
    Ok((surprise > 0 || win_in <= 2).then_some(Candidate {
        position,
        jumps,
        key,
        finish,
        surprise,
        effort,
    }))
}

/// Points for sacrifices, teamwork, jumps, captures, retreats and a hunt in a solution.
fn surprise(solved: &Game) -> u32 {
    let red = || solved.history().iter().step_by(2);
    let sacrifices = solved.captured().filter(|piece| piece.side == Side::Red).count();
    let helpers = red().map(|ply| ply.piece).collect::<HashSet<_>>().len() - 1;
    let retreats = red().filter(|ply| ply.to.index() + 7 <= ply.from.index()).count();
    let jumps = red().filter(|ply| ply.jump).count();
    let captures = red().filter(|ply| ply.captured.is_some()).count();
    let is_hunt = solved.outcome().is_some_and(|outcome| outcome.ending != Ending::Den);
    (4 * (jumps + usize::from(is_hunt)) + 2 * (sacrifices + helpers + retreats) + captures) as u32
}

/// The most surprising finds that are not alike, easiest first.
fn select(mut finds: Vec<Candidate>, count: usize) -> Vec<Candidate> {
    let mut chosen: Vec<Candidate> = Vec::new();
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
