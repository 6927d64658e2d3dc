//! The goals and animals that follow a painting until its maker sets them, and those that it allows.

use strum::IntoEnumIterator;

use super::painting::Painting;
use crate::cells::Cells;
use crate::journey::goal::{Goal, MAX_GOALS};
use crate::journey::level::features;
use crate::journey::level::goals::{Allowance, GoalChoice};
use crate::journey::level::square::Content;
use crate::journey::obstacle::Obstacle;
use crate::journey::vocabulary::Target;
use crate::tile::{Colour, Tile};

/// A painting with more of these than a level has goals asks for the first. Coconuts must be one.
const FOLLOWED: [Target; 9] = [
    Target::Coconut,
    Target::Ice,
    Target::Animal,
    Target::Crate,
    Target::Egg,
    Target::Honey,
    Target::Vine,
    Target::Moss,
    Target::Fuse,
];
const TILES_OF_A_COLOUR: u32 = 40;
const HONEY_OF_A_HIVE: u32 = 5;
const OF_ANYTHING_ELSE: u32 = 3;
/// Each is hidden if it fits, until half of the grass is taken.
const ANIMALS: [(u8, u8); 6] = [(2, 2), (1, 2), (2, 1), (2, 3), (3, 2), (2, 2)];

/// A goal that a painting could have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalOption {
    /// What it asks for until the maker says otherwise.
    pub choice: GoalChoice,
    /// What it asks for with no number, unless it needs one.
    pub all: Option<u32>,
    /// The least and the most that its number can be, unless it takes none.
    pub range: Option<[u32; 2]>,
}

impl Painting {
    /// The sizes of the hidden animals, whether the maker has set them or not. No grass hides none.
    pub fn hidden(&self) -> Vec<(u8, u8)> {
        self.animals
            .clone()
            .filter(|_| !self.grass().is_empty())
            .unwrap_or_else(|| self.animals_that_fit())
    }

    pub(super) fn animals_that_fit(&self) -> Vec<(u8, u8)> {
        let (grass, mut sizes, mut taken) = (self.grass(), Vec::new(), 0);
        for (width, height) in ANIMALS {
            let cells = u32::from(width * height);
            let is_wanted = sizes.is_empty() || 2 * (taken + cells) <= grass.count();
            sizes.push((width, height));
            if is_wanted && cells <= grass.count() && features::hide(&sizes, grass).is_ok() {
                taken += cells;
            } else {
                sizes.pop();
            }
        }
        sizes
    }

    pub(super) fn grass(&self) -> Cells {
        self.cells_where(|square| square.layers(Obstacle::Grass) > 0)
    }

    /// The goals as the level states them, whether the maker has set them or not.
    pub fn goal_choices(&self) -> Vec<GoalChoice> {
        let Some(goals) = &self.goals else { return self.goals_that_follow() };
        // A goal comes to need a number, as when new fuses are turned on.
        let fitted = |&goal: &GoalChoice| match self.goal_option(goal.target) {
            Some(option) if option.range.is_none() => option.choice,
            Some(option) if option.all.is_none() && goal.count.is_none() => option.choice,
            _ => goal,
        };
        goals.iter().map(fitted).collect()
    }

    pub(super) fn goals_that_follow(&self) -> Vec<GoalChoice> {
        let choice = |target| self.goal_option(target).map(|option| option.choice);
        let mut goals: Vec<_> = FOLLOWED.into_iter().filter_map(choice).collect();
        // The first is a boss's health, which cannot be what the boss makes.
        let made = self.boss.map(|(boss, _)| boss.attack().target());
        match goals.iter().position(|goal| Some(goal.target) != made) {
            Some(health) => goals.swap(0, health),
            None => _ = goals.splice(..0, choice(Target::Colour(Colour::FIRST))),
        }
        goals.truncate(MAX_GOALS);
        goals
    }

    /// The goals as a player will see them. One that the board cannot have may have a total of 0.
    pub fn goal_totals(&self) -> Vec<Goal> {
        let goal = |GoalChoice { target, count }| {
            let total = count.unwrap_or_else(|| self.placed(target));
            Goal { target, total, left: total }
        };
        self.goal_choices().into_iter().map(goal).collect()
    }

    pub fn goal_options(&self) -> Vec<GoalOption> {
        let colours = Colour::all().take(self.colours.into()).map(Target::Colour);
        let others = Target::iter().filter(|target| !matches!(target, Target::Colour(_)));
        colours.chain(others).filter_map(|target| self.goal_option(target)).collect()
    }

    fn goal_option(&self, target: Target) -> Option<GoalOption> {
        let placed = self.placed(target);
        let Allowance { all, most } = Allowance::of(target, placed, self.new_fuses.is_some())?;
        let usual = match target {
            Target::Colour(_) => TILES_OF_A_COLOUR,
            Target::Honey => HONEY_OF_A_HIVE * placed,
            _ => placed.max(OF_ANYTHING_ELSE),
        };
        let least = if target == Target::Coconut { placed } else { 1 };
        let choice = GoalChoice { target, count: all.is_none().then_some(usual) };
        Some(GoalOption { choice, all, range: most.map(|most| [least, most]) })
    }

    /// How many the board starts with, of a goal for which that matters.
    fn placed(&self, target: Target) -> u32 {
        let obstacle = Obstacle::for_target(target, |obstacle| obstacle);
        let cells = match (target, obstacle) {
            (Target::Animal, _) => return self.hidden().len() as u32,
            (_, Some(obstacle)) => self.cells_where(|square| square.layers(obstacle) > 0),
            (Target::Fuse, _) => self.cells_where(|square| square.fuse.is_some()),
            (Target::Coconut, _) => {
                self.cells_where(|square| square.content == Content::Tile(Tile::Coconut))
            }
            _ => Cells::NONE,
        };
        cells.count()
    }
}
