//! What a level asks for, and how much of it is left.

use super::event::Collected;
use super::vocabulary::Target;
use crate::cells::Cells;
use crate::event::Recorder;

pub const MAX_GOALS: usize = 4;

/// One of a level's goals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub target: Target,
    pub total: u32,
    /// How many it still needs. Moss and bosses can make this rise, even above the total.
    pub left: u32,
}

/// A level's goals, kept off the heap since a simulated player copies them for each move it tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Goals {
    slots: [Goal; MAX_GOALS],
    count: usize,
}

impl Goals {
    /// `None` unless there are from one to [`MAX_GOALS`].
    pub fn new(goals: &[Goal]) -> Option<Self> {
        let mut slots = [*goals.first()?; MAX_GOALS];
        slots.get_mut(..goals.len())?.copy_from_slice(goals);
        Some(Self { slots, count: goals.len() })
    }

    pub fn all(&self) -> &[Goal] {
        &self.slots[..self.count]
    }

    pub fn unmet(&self) -> impl Iterator<Item = Target> {
        self.all().iter().filter(|goal| goal.left > 0).map(|goal| goal.target)
    }

    pub fn are_met(&self) -> bool {
        self.unmet().next().is_none()
    }

    pub fn left_of(&self, target: Target) -> u32 {
        self.all().iter().find(|goal| goal.target == target).map_or(0, |goal| goal.left)
    }

    /// Counts the cells that `gone` names for each goal, and lists them if `R` is watching.
    pub fn collect<R: Recorder>(&mut self, gone: impl Fn(Target) -> Cells) -> Vec<Collected> {
        let mut collected = Vec::new();
        for (index, goal) in self.slots[..self.count].iter_mut().enumerate() {
            let cells = gone(goal.target);
            if R::WATCHING {
                let needed = cells.iter().take(goal.left as usize);
                collected.extend(needed.map(|cell| Collected { goal: index, cell }));
            }
            goal.left = goal.left.saturating_sub(cells.count());
        }
        collected
    }

    /// The same as [`Goals::collect`], when only one kind of thing has gone.
    pub fn collect_only<R: Recorder>(&mut self, kind: Target, cells: Cells) -> Vec<Collected> {
        self.collect::<R>(|target| if target == kind { cells } else { Cells::NONE })
    }

    /// Asks for `more` of `target`, and tells which goal that is.
    pub fn raise(&mut self, target: Target, more: u32) -> Option<usize> {
        let index = self.all().iter().position(|goal| goal.target == target)?;
        self.slots[index].left += more;
        Some(index)
    }

    /// The mean over the goals, rounded down so that only a win gives 100.
    pub fn percent_done(&self) -> u32 {
        self.mean_percent(|goal| (goal.left, goal.total))
    }

    /// The same by another `measure`, which gives what is left of a goal and what it began with.
    pub fn mean_percent(&self, measure: impl Fn(&Goal) -> (u32, u32)) -> u32 {
        let percent = |goal: &Goal| {
            let (left, total) = measure(goal);
            100 * total.saturating_sub(left) / total
        };
        self.all().iter().map(percent).sum::<u32>() / self.count as u32
    }
}
