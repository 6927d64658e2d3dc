//! Aiming the team's powers, and carrying out their deeds.

use super::Position;
use crate::blast::Blast;
use crate::cell::Swap;
use crate::cells::Cells;
use crate::event::{Event, Placed, Recorder, Slide};
use crate::journey::event::PowerUse;
use crate::journey::field::fuse;
use crate::journey::field::matches::Matches;
use crate::journey::moves::{Aim, Move};
use crate::journey::power::ability::Deed;
use crate::journey::team::{TEAM_SIZE, Teammate};

impl Position {
    /// Whether that teammate's power is ready, and can be aimed so.
    pub fn can_use_power(&self, teammate: u8, Aim { at, to }: Aim) -> bool {
        let Some(ability) = self.charges.ready(teammate).map(|ready| ready.power().ability())
        else {
            return false;
        };
        ability.targets(&self.field).contains(at)
            && match (ability.destinations(&self.field, at), to) {
                (Some(destinations), Some(to)) => destinations.contains(to),
                (destinations, to) => destinations.is_none() && to.is_none(),
            }
    }

    /// The uses of one teammate's power that are worth a glance. None unless it is ready.
    pub fn power_ideas(&self, teammate: u8) -> impl Iterator<Item = Move> + use<> {
        let ideas = self.charges.ready(teammate).map(|ready| {
            let wanted = Cells::union(self.goals.unmet().map(|target| self.field.holding(target)));
            ready.power().ability().ideas(&self.field, wanted)
        });
        ideas.into_iter().flatten().map(move |aim| Move::Power { teammate, aim })
    }

    /// The first teammate whose power is ready and has something to be aimed at.
    pub fn first_ready(&self) -> Option<u8> {
        let has_target = |ready: Teammate| !ready.power().ability().targets(&self.field).is_empty();
        (0..TEAM_SIZE as u8).find(|&teammate| self.charges.ready(teammate).is_some_and(has_target))
    }

    /// The cells that a power reaches before it sets off anything else.
    pub fn reach_of(&self, user: Teammate, aim: Aim) -> Cells {
        let deed = user.power().ability().deed(&self.field, aim, user.size());
        let own = self.blasts_of(&deed, aim).into_iter().filter(|blast| blast.wave == 0);
        deed.reach(aim) | Cells::union(own.map(|blast| blast.cells))
    }

    pub(super) fn use_power(&mut self, teammate: u8, aim: Aim, recorder: &mut impl Recorder) {
        let Some(user) = self.charges.ready(teammate) else { return };
        let deed = user.power().ability().deed(&self.field, aim, user.size());
        recorder.record(|| self.announce(teammate, user, aim, &deed));
        self.charges.spend(teammate);
        match deed {
            Deed::Slide(ref slides) => {
                self.field.board.carry(slides);
                self.clear_new_matches(aim.to.map_or(Cells::NONE, Cells::from), recorder);
            }
            Deed::Change { cells, tile } => {
                self.field.board.remove(cells);
                self.field.board.put(tile, cells);
                self.clear_new_matches(aim.at.into(), recorder);
            }
            Deed::Strike { blows, .. } => {
                for _ in 0..blows {
                    // The blows are one step, however many clears they take.
                    self.chain = 0;
                    self.blast(self.blasts_of(&deed, aim), recorder);
                }
            }
            Deed::Bees(_) | Deed::FireDoubled => self.blast(self.blasts_of(&deed, aim), recorder),
            Deed::Rest(moves) => {
                self.blast(self.blasts_of(&deed, aim), recorder);
                self.gain_moves(moves.into(), recorder);
                fuse::lengthen(&mut self.field.board, moves, recorder);
            }
        }
    }

    pub fn gain_moves(&mut self, moves: u32, recorder: &mut impl Recorder) {
        self.moves_gained += moves;
        recorder.record(|| Event::SpareMoves(moves));
    }

    fn blasts_of(&self, deed: &Deed, aim @ Aim { at, .. }: Aim) -> Vec<Blast> {
        let chain = self.blast_chain();
        match (deed, self.field.board.tile(at).filter(|tile| tile.is_special())) {
            (Deed::Strike { .. } | Deed::Rest(_), _) => chain.struck(at, deed.reach(aim), 0),
            (&Deed::Bees(bees), _) => chain.struck(at, at.into(), bees),
            (Deed::FireDoubled, Some(special)) => {
                chain.paired(Swap { from: at, to: at }, (special, special))
            }
            _ => Vec::new(),
        }
    }

    /// A special that a match leaves appears on a `preferred` cell if it can.
    fn clear_new_matches(&mut self, preferred: Cells, recorder: &mut impl Recorder) {
        let matches = Matches::on(&self.field.board);
        if !matches.is_empty() {
            self.clear(matches, preferred, Vec::new(), recorder);
        }
    }

    fn announce(&self, teammate: u8, user: Teammate, aim: Aim, deed: &Deed) -> Event {
        let (slides, made): (Vec<Slide>, _) = match *deed {
            Deed::Slide(ref slides) => (slides.clone(), Vec::new()),
            Deed::Change { cells, tile } => {
                (Vec::new(), cells.iter().map(|cell| Placed { cell, tile }).collect())
            }
            _ => Default::default(),
        };
        let (power, cells) = (user.power(), self.reach_of(user, aim));
        Event::Power(PowerUse { teammate, power, aim, cells, slides, made })
    }
}
