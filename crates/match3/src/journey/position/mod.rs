//! All that a player can see, and the clearing half of a step, which needs no chance.

mod bee;
mod blast_chain;
pub(super) mod certainty;
pub(super) mod charges;
mod damage;
pub(super) mod evaluation;
pub(super) mod fight;
mod first_clear;
mod gift;
pub(super) mod hiding;
mod powers;

use self::blast_chain::BlastChain;
use self::charges::Charges;
use self::damage::Damage;
use super::field::Field;
use super::field::matches::Matches;
use super::goal::Goals;
use super::obstacle::Obstacle;
use super::rules::Rules;
use crate::blast::Blast;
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
