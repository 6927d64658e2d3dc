//! All that a player can see, and the clearing half of a step, which needs no chance.

mod bee;
mod blast_chain;
pub(super) mod certainty;
pub(super) mod charges;
mod damage;
pub(super) mod evaluation;
pub(super) mod fight;
mod gift;
pub(super) mod hiding;
mod powers;

use self::blast_chain::BlastChain;
use self::charges::Charges;
use self::damage::Damage;
use super::event::Transform;
use super::field::Field;
use super::field::matches::Matches;
use super::goal::Goals;
use super::moves::Move;
use super::obstacle::Obstacle;
use super::rules::Rules;
use super::vocabulary::Target;
use crate::blast::Blast;
use crate::cell::Swap;
use crate::cells::Cells;
use crate::event::{CallOut, Clear, Event, Placed, Recorder};
use crate::tile::Tile;

/// A game without its generator, so whatever works on one cannot know the refill.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub rules: &'static Rules,
    pub field: Field,
    pub goals: Goals,
    pub score: u64,
    /// How many steps the latest move has taken.
    pub chain: u32,
    /// Whether the latest move has cut any obstacle that spreads, which then does not.
    pub stopped_spreading: bool,
    /// The cells that the boss has marked, less those that the move has reached.
    pub threat: Cells,
    pub charges: Charges,
    /// The moves that powers and twists have given, over the level's own.
    pub moves_gained: u32,
}

impl Position {
    pub fn new(rules: &'static Rules, field: Field, goals: Goals) -> Self {
        Self {
            rules,
            field,
            goals,
            score: 0,
            chain: 0,
            stopped_spreading: false,
            threat: Cells::NONE,
            charges: Charges::default(),
            moves_gained: 0,
        }
    }

    /// Plays the first clear of a legal move, and leaves the gaps open.
    pub fn begin(&mut self, played: Move, recorder: &mut impl Recorder) {
        (self.chain, self.stopped_spreading) = (0, false);
        if played.teammate().is_none() {
            self.charges.wake();
        }
        match played {
            Move::Power { teammate, aim } => self.use_power(teammate, aim, recorder),
            Move::Fire(cell) => self.blast(self.blast_chain().tapped(cell), recorder),
            Move::Swap(swap) if self.field.armed().covers(Cells::both(swap)) => {
                self.pair(swap, recorder);
            }
            Move::Swap(swap) => self.exchange(swap, recorder),
        }
    }

    /// Clears the matches that a fall has made, and tells whether there were any.
    pub fn clear_matches(&mut self, recorder: &mut impl Recorder) -> bool {
        let matches = Matches::on(&self.field.board);
        if !matches.is_empty() {
            self.clear(matches, Cells::NONE, Vec::new(), recorder);
        }
        !matches.is_empty()
    }

    pub fn blast_chain(&self) -> BlastChain<'_> {
        BlastChain::new(&self.field, &self.goals, Cells::NONE)
    }

    pub fn blast(&mut self, blasts: Vec<Blast>, recorder: &mut impl Recorder) {
        self.clear(Matches::default(), Cells::NONE, blasts, recorder);
    }

    fn exchange(&mut self, swap: Swap, recorder: &mut impl Recorder) {
        self.field.board.exchange(swap);
        recorder.record(|| Event::Swap(swap));
        let matches = Matches::on(&self.field.board);
        let blasts = if self.field.armed().intersects(Cells::both(swap)) {
            BlastChain::new(&self.field, &self.goals, matches.cells()).swapped(swap)
        } else {
            Vec::new()
        };
        self.clear(matches, Cells::both(swap), blasts, recorder);
    }

    fn pair(&mut self, swap: Swap, recorder: &mut impl Recorder) {
        let board = &self.field.board;
        let Some(pair) = board.tile(swap.from).zip(board.tile(swap.to)) else { return };
        match pair {
            (Tile::Bomb, other) if other != Tile::Bomb => self.transform(swap, other, recorder),
            (other, Tile::Bomb) if other != Tile::Bomb => {
                self.transform(swap.reversed(), other, recorder);
            }
            _ => self.blast(self.blast_chain().paired(swap, pair), recorder),
        }
    }

    /// The bomb on `swap.from` turns the commonest colour into the `special` on `swap.to`.
    fn transform<R: Recorder>(&mut self, swap: Swap, special: Tile, recorder: &mut R) {
        let Self { field, goals, .. } = self;
        let loose = field.loose();
        let cells = field.board.holding(Tile::Colour(field.board.commonest_colour(loose))) & loose;
        let collected = goals.collect::<R>(|target| match target {
            Target::Colour(_) | Target::Fuse => field.holding(target) & cells,
            _ => Cells::NONE,
        });
        field.board.remove(cells);
        field.board.put(special, cells);
        recorder.record(|| {
            let made = Placed::on(&field.board, cells);
            Event::Transform(Transform { origin: swap.from, made, collected })
        });
        self.blast(self.blast_chain().transformed(swap.from, cells | swap.to.into()), recorder);
    }

    fn clear<R: Recorder>(
        &mut self,
        matches: Matches,
        swapped: Cells,
        blasts: Vec<Blast>,
        recorder: &mut R,
    ) {
        let Self { field, goals, .. } = self;
        let made = matches.specials(&field.board, swapped, field.pinned);
        let damage = Damage::inflict(field, matches, &blasts);
        let cells = damage.cleared();
        let collected = goals.collect::<R>(|target| {
            let earned = Obstacle::for_target(target, |obstacle| damage.earned(obstacle));
            earned.unwrap_or_else(|| field.holding(target) & cells)
        });
        let bomb_fired = field.board.holding(Tile::Bomb).intersects(cells);
        let charging = (!self.charges.team.is_empty()).then(|| field.board.clone());

        field.board.remove(cells);
        made.put_on(&mut field.board);
        let points = damage.points(self.rules);
        self.score += points;
        self.chain += 1;
        self.threat -= damage.struck;
        self.stopped_spreading |= damage.stops_spreading();
        recorder.record(|| {
            Event::Clear(Clear {
                chain: self.chain,
                cells,
                points,
                runs: matches.list(),
                made: Placed::on(&self.field.board, made.cells()),
                call_outs: CallOut::earned_by(&blasts, made, bomb_fired),
                hits: damage.hits(&self.field),
                blasts,
                collected,
            })
        });
        if let Some(board) = charging {
            self.charges.gather(&board, cells, recorder);
        }
    }
}
