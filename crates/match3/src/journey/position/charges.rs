//! How near each of the team's powers is to being ready.

use crate::board::Board;
use crate::cells::Cells;
use crate::event::{Event, Recorder};
use crate::journey::event::Charge;
use crate::journey::team::{TEAM_SIZE, Team, Teammate};
use crate::journey::terms::Terms;
use crate::tile::{Colour, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Charges {
    pub team: Team,
    meters: [Meter; TEAM_SIZE],
    rate: u8,
    /// The teammate whose power is at work.
    pub acting: Option<u8>,
}

/// A teammate's colour and cost are copied here, since every clear of a simulation reads them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Meter {
    colour: Colour,
    cost: u8,
    charge: u8,
    /// It has been used since the last move, and gathers nothing until the next. Otherwise two
    /// powers could charge each other for ever, and play the level by themselves.
    is_resting: bool,
}

impl Charges {
    pub fn new(terms: Terms) -> Self {
        let rate = terms.charge_rate();
        let mut charges = Self { team: terms.team, rate, ..Self::default() };
        for (meter, teammate) in charges.meters.iter_mut().zip(terms.team.iter()) {
            let (colour, cost) = (teammate.colour(), teammate.cost());
            // With half to start from, a power is in play within a level's first few moves.
            let charge = match (rate, terms.starts_charged) {
                (0, _) => 0,
                (_, true) => cost,
                (_, false) => cost / 2,
            };
            *meter = Meter { colour, cost, charge, is_resting: false };
        }
        charges
    }

    pub fn of(&self, teammate: u8) -> u8 {
        self.meters.get(usize::from(teammate)).map_or(0, |meter| meter.charge)
    }

    pub fn total(&self) -> i32 {
        self.meters.iter().map(|meter| i32::from(meter.charge)).sum()
    }

    /// That teammate, if its power is ready.
    pub fn ready(&self, teammate: u8) -> Option<Teammate> {
        let meter = self.meters.get(usize::from(teammate))?;
        self.team.get(teammate.into()).filter(|_| meter.charge == meter.cost)
    }

    pub fn spend(&mut self, teammate: u8) {
        let meter = &mut self.meters[usize::from(teammate)];
        (meter.charge, meter.is_resting, self.acting) = (0, true, Some(teammate));
    }

    /// Begins a move that is not a power.
    pub fn wake(&mut self) {
        self.acting = None;
        self.meters.iter_mut().for_each(|meter| meter.is_resting = false);
    }

    /// Counts the tiles that a step has `cleared` from `board`, as it was before the step.
    pub fn gather(&mut self, board: &Board, cleared: Cells, recorder: &mut impl Recorder) {
        for (teammate, meter) in (0..).zip(&mut self.meters) {
            let cells = board.holding(Tile::Colour(meter.colour)) & cleared;
            let gain = (cells.count() as u8 * self.rate).min(meter.cost - meter.charge);
            if gain > 0 && !meter.is_resting {
                meter.charge += gain;
                recorder.record(|| Event::Charge(Charge { teammate, charge: meter.charge, cells }));
            }
        }
    }
}
