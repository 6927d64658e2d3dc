//! Judges the moves of a game by the tables of its ending, which it fills only as far as it must.

use super::Verdict;
use super::layout::{Layout, MOST_ANIMALS, Placings};
use super::sweep::Sweeper;
use super::table::{Forced, Table};
use crate::{Game, Ply, Side};

/// How much the caller needs to know.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    EveryMove,
    /// Once the quickest win is known, the other moves may be left unjudged.
    BestMove,
}

/// Each legal move, with its verdict if that is known.
pub(crate) type Findings = Vec<(Ply, Option<Verdict>)>;

/// Remembers the last ending of each size, so a game or a review solves each only once.
#[derive(Default)]
pub(crate) struct Solver {
    endings: [Option<Ending>; MOST_ANIMALS],
    rounds: u64,
}

struct Ending {
    sweeper: Sweeper,
    to_end: Table,
    /// Made only when the quickest win would take too many quiet plies.
    to_capture: Option<Table>,
    scratch: [Placings; 2],
}

impl Solver {
    /// The rounds of analysis so far, as a measure of work.
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// `None` if the game is over, or has too many animals. Work that is interrupted is kept, and
    /// the next call goes on with it.
    pub fn judge(
        &mut self,
        game: &Game,
        wanted: Wanted,
        is_interrupted: impl Fn() -> bool,
    ) -> Option<Findings> {
        let layout = Layout::new(game.position().pieces().map(|(_, piece)| piece))?;
        if game.outcome().is_some() {
            return None;
        }
        let sequel = |ply: Ply| Some((ply, game.sequel(ply.into())?));
        let sequels: Vec<_> = game.allowed_plies().filter_map(sequel).collect();
        let slot = &mut self.endings[layout.animals() - 1];
        // The old ending goes first, so that two are never in memory at once.
        slot.take_if(|old| (old.sweeper.layout, old.sweeper.options) != (layout, game.options()));
        if slot.is_none() && is_interrupted() {
            return None;
        }
        let ending = slot.get_or_insert_with(|| Ending::new(Sweeper::new(layout, game.options())));
        ending.follow(game);
        loop {
            let judge = |(ply, sequel): &(Ply, Game)| (*ply, ending.verdict(sequel));
            let mut findings: Findings = sequels.iter().map(judge).collect();
            let has_win = findings.iter().any(|&(_, verdict)| verdict > Some(Verdict::Draw));
            let is_complete = findings.iter().all(|(_, verdict)| verdict.is_some());
            if is_complete || has_win && wanted == Wanted::BestMove || is_interrupted() {
                // The tables let a side draw by chasing. Their wins need no repetition, and stand.
                for ((_, verdict), (_, sequel)) in findings.iter_mut().zip(&sequels) {
                    let is_in_doubt = game.options().no_chasing && sequel.outcome().is_none();
                    verdict.take_if(|verdict| is_in_doubt && *verdict == Verdict::Draw);
                }
                return Some(findings);
            }
            ending.advance(game);
            self.rounds += 1;
        }
    }

    /// The result of the position for the side to move.
    pub fn standing(&mut self, game: &Game, is_interrupted: impl Fn() -> bool) -> Option<Verdict> {
        best_of(&self.judge(game, Wanted::BestMove, is_interrupted)?)
    }

    /// The verdict on a game's last move, which may have been made with an animal too many.
    pub fn verdict_on_last_move(
        &mut self,
        game: &Game,
        is_interrupted: impl Fn() -> bool,
    ) -> Option<Verdict> {
        verdict_at_end(game).or_else(|| {
            Some(match self.standing(game, is_interrupted)? {
                Verdict::Win(moves) => Verdict::Loss(moves),
                Verdict::Draw => Verdict::Draw,
                Verdict::Loss(moves) => Verdict::Win(moves + 1),
            })
        })
    }
}

/// The best verdict, if no move that lacks one could be better.
pub(crate) fn best_of(findings: &Findings) -> Option<Verdict> {
    let best = findings.iter().filter_map(|&(_, verdict)| verdict).max()?;
    (best > Verdict::Draw || findings.iter().all(|(_, verdict)| verdict.is_some())).then_some(best)
}

/// The verdict on a move that ended the game.
fn verdict_at_end(game: &Game) -> Option<Verdict> {
    game.outcome().map(|end| if end.winner.is_some() { Verdict::Win(1) } else { Verdict::Draw })
}

impl Ending {
    fn new(sweeper: Sweeper) -> Self {
        let to_end = Table::to_end(&sweeper);
        Self { sweeper, to_end, to_capture: None, scratch: Default::default() }
    }

    /// Fits the tables to a game's history.
    fn follow(&mut self, game: &Game) {
        let repeated = game.repeated();
        self.to_capture.take_if(|table| table.turn != turn_at_limit(game));
        for table in self.to_capture.iter_mut().chain([&mut self.to_end]) {
            table.set_repeated(&self.sweeper, &repeated);
        }
    }

    fn advance(&mut self, game: &Game) {
        if !self.to_end.is_finished() {
            self.to_end.advance(&self.sweeper, &mut self.scratch);
        } else if let Some(table) = &mut self.to_capture {
            table.advance(&self.sweeper, &mut self.scratch);
        } else {
            self.scratch = Default::default();
            self.to_capture = Some(self.to_end.to_capture(&self.sweeper, turn_at_limit(game)));
            self.follow(game);
        }
    }

    /// The verdict on the move that led to `sequel`, if the tables have got far enough to tell.
    fn verdict(&self, sequel: &Game) -> Option<Verdict> {
        if let Some(verdict) = verdict_at_end(sequel) {
            return Some(verdict);
        }
        let (position, plies_left) = (sequel.position(), sequel.plies_to_draw() as u32);
        match self.to_end.result(&self.sweeper, position) {
            Some(forced) if forced.plies <= plies_left => return Some(Verdict::of_move_to(forced)),
            _ if !self.to_end.is_finished() => return None,
            None => return Some(Verdict::Draw),
            Some(_) => {}
        }
        let table = self.to_capture.as_ref()?;
        match table.result(&self.sweeper, position).filter(|forced| forced.plies <= plies_left) {
            Some(Forced { wins, plies }) => {
                Some(Verdict::of_move_to(Forced { wins, plies: plies + table.plies_after_goal() }))
            }
            None => table.sees(plies_left).then_some(Verdict::Draw),
        }
    }
}

/// The side that would be next to move, when the quiet plies run out.
fn turn_at_limit(game: &Game) -> Side {
    let turn = game.position().turn();
    if game.plies_to_draw().is_multiple_of(2) { turn } else { turn.opponent() }
}
