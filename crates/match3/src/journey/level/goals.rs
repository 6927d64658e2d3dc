//! A level's `goals:` line, and what its board allows each goal to ask for.

use super::fault::{LevelCause, Problem};
use super::words::{self, number, split};
use crate::journey::field::Field;
use crate::journey::goal::{Goal, Goals, MAX_GOALS};
use crate::journey::obstacle::{Behaviour, Obstacle, Properties};
use crate::journey::position::fight::Fight;
use crate::journey::vocabulary::Target;
use crate::text::ParseError;

pub const MOST_OF_A_GOAL: u32 = 999;

/// A goal as a level states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoalChoice {
    pub target: Target,
    /// `None` for all that the board has.
    pub count: Option<u32>,
}

impl GoalChoice {
    fn parse(text: &str, colours: u8) -> Result<Self, ParseError> {
        let (count, name) = match split(text)[..] {
            [name] => (None, name),
            [count, name] => (Some(number(count, "a number", 1..=MOST_OF_A_GOAL)?), name),
            _ => return Err(ParseError::expected("a goal like `ice` or `20 colour1`", text)),
        };
        Ok(Self { target: words::target(name, colours)?, count })
    }
}

/// What a board allows a goal to ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    /// What it asks for with no number, unless it needs one.
    pub all: Option<u32>,
    /// The largest number that it can have, unless it takes none.
    pub most: Option<u32>,
}

impl Allowance {
    /// For a board that starts with so many `placed`. `None` if it cannot have the goal at all.
    pub(in crate::journey) fn of(target: Target, placed: u32, new_fuses: bool) -> Option<Self> {
        let obstacle = Obstacle::for_target(target, Obstacle::properties);
        let behaviour = obstacle.map(|properties| properties.behaviour);
        let is_endless = obstacle.is_some_and(Properties::is_source);
        let (must_be_placed, more_come) = match target {
            Target::Fuse => (!new_fuses, new_fuses),
            Target::Coconut => (true, true),
            _ if obstacle.is_some() => (true, is_endless || behaviour == Some(Behaviour::Respawns)),
            _ => (false, true),
        };
        let most = if more_come { MOST_OF_A_GOAL } else { placed };
        (placed > 0 || !must_be_placed).then_some(Self {
            all: (must_be_placed && !is_endless).then_some(placed),
            most: (behaviour != Some(Behaviour::Spreads)).then_some(most),
        })
    }
}

/// Reads goals like `ice, 20 colour2`. Each must pass `check` before the next is read.
pub(in crate::journey) fn choices(
    text: &str,
    colours: u8,
    check: &mut dyn FnMut(GoalChoice) -> Result<(), Problem>,
) -> Result<Vec<GoalChoice>, Problem> {
    let mut choices: Vec<GoalChoice> = Vec::new();
    for part in text.split(',') {
        let choice = GoalChoice::parse(part.trim(), colours)?;
        check(choice)?;
        if choices.iter().any(|earlier| earlier.target == choice.target) {
            return Err(format!("`{}` is a goal twice", choice.target).into());
        }
        choices.push(choice);
    }
    if choices.len() > MAX_GOALS {
        return Err(format!("a level has at most {MAX_GOALS} goals").into());
    }
    Ok(choices)
}

/// What the goals have to agree with.
pub(super) struct GoalContext<'a> {
    pub field: &'a Field,
    pub colours: u8,
    pub new_fuses: bool,
    pub animals: u32,
    pub fight: Option<Fight>,
}

impl GoalContext<'_> {
    pub fn goals(&self, text: &str) -> Result<Goals, Problem> {
        let mut goals = Vec::new();
        choices(text, self.colours, &mut |choice| self.goal(choice).map(|goal| goals.push(goal)))?;
        let goals = Goals::new(&goals).expect("a line has at least one goal, and not too many");
        let (coconuts, first) = (self.field.coconuts(), goals.all()[0].target);
        if goals.left_of(Target::Coconut) < coconuts.count() {
            let words = "the goals must ask for every coconut on the board";
            let problem = Problem::new(LevelCause::CoconutsNeedGoal, words);
            return Err(problem.at(coconuts).about(Target::Coconut));
        }
        if self.fight.is_some_and(|fight| fight.boss.attack().target() == first) {
            let words = "the first goal is the boss's health, so it cannot be what the boss makes";
            return Err(Problem::new(LevelCause::BossMakesGoal, words).about(first));
        }
        Ok(goals)
    }

    fn goal(&self, GoalChoice { target, count }: GoalChoice) -> Result<Goal, Problem> {
        let cells = self.field.holding(target);
        let placed = if target == Target::Animal { self.animals } else { cells.count() };
        let refuse = |cause, words: String| Err(Problem::new(cause, words).at(cells).about(target));
        let total = match (Allowance::of(target, placed, self.new_fuses), count) {
            (None, _) => refuse(LevelCause::GoalNotOnBoard, format!("the board has no {target}")),
            (Some(Allowance { most: None, .. }), Some(_)) => {
                Err(format!("`{target}` takes no number: all of it must go").into())
            }
            (Some(Allowance { most: Some(most), .. }), Some(count)) if count > most => {
                refuse(LevelCause::GoalTooLarge, format!("the board has only {placed} {target}"))
            }
            (Some(Allowance { all, .. }), _) => count
                .or(all)
                .ok_or_else(|| format!("`{target}` needs a number, like `5 {target}`").into()),
        }?;
        Ok(Goal { target, total, left: total })
    }
}
