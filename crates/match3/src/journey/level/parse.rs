//! From a level's entries to its definition.

use super::definition::{Definition, Expedition, FuseSchedule, MAX_MOVES, Tuning};
use super::entries::{Entries, LineError};
use super::grid::Grid;
use super::words::{self, Problem, number, split};
use super::{check, features};
use crate::cell::{Cell, Swap};
use crate::cells::Cells;
use crate::event::Slide;
use crate::journey::field::Field;
use crate::journey::field::fuse::MAX_FUSE;
use crate::journey::goal::{Goal, Goals, MAX_GOALS};
use crate::journey::obstacle::{Behaviour, Obstacle, Properties};
use crate::journey::position::fight::Fight;
use crate::journey::vocabulary::{Mechanic, Target};
use crate::text::ParseError;
use crate::tile::MAX_COLOURS;

const MOST_LEVELS: u32 = 999;
const FEWEST_COLOURS: u8 = 4;
const MOST_OF_A_GOAL: u32 = 999;
const MOST_STAR_SCORE: u64 = 9_999_999;
const LOWEST_TARGET: u32 = 25;
const LOWEST_TEACHING_TARGET: u32 = 90;
const UNTUNED_MOVES: u32 = 30;

pub(super) fn definition(level: u32, text: &str) -> Result<Definition, LineError> {
    if !(1..=MOST_LEVELS).contains(&level) {
        return Err(LineError::on(1, format!("levels are numbered from 1 to {MOST_LEVELS}")));
    }
    let entries = Entries::of(text)?;
    let idea = entries.required("idea")?.read(idea)?;
    let colours = entries.required("colours")?;
    let colours = colours.read(|text| number(text, "a number", FEWEST_COLOURS..=MAX_COLOURS))?;
    let heading = entries.required("board")?;
    let mut grid = Grid::parse(heading, &entries.rows, colours)?;
    let burrows =
        entries.optional("burrows", |text| features::burrows(text, grid.field.board.area()))?;
    grid.field.burrows = burrows.unwrap_or_default();
    let sample = check::playable(&grid, colours, heading.number)?;
    let new_fuses = entries.optional("new fuses", fuse_schedule)?;
    let hidden =
        entries.optional("hidden", |text| features::hidden(text, &sample))?.unwrap_or_default();
    let streams =
        entries.optional("streams", |text| features::streams(text, &sample))?.unwrap_or_default();
    let stream_cells = Cells::union(streams.iter().flatten().map(|&cell| cell.into()));
    let fight = entries.optional("boss", |text| features::fight(text, &sample, stream_cells))?;
    let animals = hidden.unseen.len() as u32;
    let context =
        GoalContext { field: &sample, colours, new_fuses: new_fuses.is_some(), animals, fight };
    let goals = entries.required("goals")?.read(|text| context.goals(text))?;
    let lesson = entries.optional("teaches", |text| lesson(text, &grid, &sample))?;
    let lowest = if lesson.is_some() { LOWEST_TEACHING_TARGET } else { LOWEST_TARGET };
    let target = entries.required("target")?;
    let target =
        target.read(|text| number(text.trim_end_matches('%'), "a percentage", lowest..=100))?;
    let moves = entries.optional("moves", |text| number(text, "a number", 1..=MAX_MOVES))?;
    let tuning = Tuning {
        moves: moves.unwrap_or(UNTUNED_MOVES),
        stars: entries.optional("stars", stars)?.unwrap_or_default(),
        win: entries.optional("win", str::parse)?,
    };
    Ok(Definition {
        number: level,
        text: text.to_owned(),
        idea,
        title: entries.value("title").map(str::to_owned),
        colours,
        sample,
        open: grid.open,
        goals,
        new_fuses,
        hidden,
        drift: streams.iter().flat_map(|stream| drift(stream)).collect(),
        streams,
        stream_cells,
        fight,
        lesson,
        target,
        tuning,
        expedition: entries.optional("expedition", expedition)?,
    })
}

/// Each cell's tile goes to the next, and the last one's to the first.
fn drift(stream: &[Cell]) -> impl Iterator<Item = Slide> {
    stream.iter().zip(stream.iter().cycle().skip(1)).map(|(&from, &to)| Slide { from, to })
}

fn idea(text: &str) -> Result<String, &'static str> {
    if text.is_empty() {
        Err("say in a line what sets the level apart")
    } else {
        Ok(text.to_owned())
    }
}

fn fuse_schedule(text: &str) -> Result<FuseSchedule, ParseError> {
    let [count, "every", every] = split(text)[..] else {
        return Err(ParseError::expected("a count and a number of moves, like `9 every 4`", text));
    };
    Ok(FuseSchedule {
        count: number(count, "a fuse's count", 1..=MAX_FUSE)?,
        every: number(every, "a number of moves", 1..=MAX_MOVES)?,
    })
}

fn lesson(text: &str, grid: &Grid, sample: &Field) -> Result<(Mechanic, Swap), Problem> {
    let [mechanic, swap] = split(text)[..] else {
        return Err(ParseError::expected("a mechanic and a swap, like `ice c3d3`", text).into());
    };
    let (mechanic, swap) = (words::mechanic(mechanic)?, swap.parse()?);
    check::always_legal(swap, grid, sample)?;
    Ok((mechanic, swap))
}

fn expedition(text: &str) -> Result<Expedition, ParseError> {
    let [place, percent] = split(text)[..] else {
        return Err(ParseError::expected("a number and a win rate, like `12 63%`", text));
    };
    Ok(Expedition {
        number: number(place, "a number", 1..=u32::MAX)?,
        win_percent: number(percent.trim_end_matches('%'), "a percentage", 0..=100)?,
    })
}

fn stars(text: &str) -> Result<[u64; 2], ParseError> {
    let [two, three] = split(text)[..] else {
        return Err(ParseError::expected("the scores for two and for three stars", text));
    };
    let two = number(two, "a score", 0..=MOST_STAR_SCORE)?;
    Ok([two, number(three, "a score", two..=MOST_STAR_SCORE)?])
}

/// What the goals have to agree with.
struct GoalContext<'a> {
    field: &'a Field,
    colours: u8,
    new_fuses: bool,
    animals: u32,
    fight: Option<Fight>,
}

impl GoalContext<'_> {
    fn goals(&self, text: &str) -> Result<Goals, Problem> {
        let mut goals: Vec<Goal> = Vec::new();
        for part in text.split(',') {
            let goal = self.goal(part.trim())?;
            if goals.iter().any(|earlier| earlier.target == goal.target) {
                return Err(format!("`{}` is a goal twice", goal.target).into());
            }
            goals.push(goal);
        }
        let goals = Goals::new(&goals).ok_or(format!("a level has at most {MAX_GOALS} goals"))?;
        if goals.left_of(Target::Coconut) < self.field.coconuts().count() {
            return Err("the goals must ask for every coconut on the board".into());
        }
        if self.fight.is_some_and(|fight| fight.boss.attack().target() == goals.all()[0].target) {
            return Err(
                "the first goal is the boss's health, so it cannot be what the boss makes".into()
            );
        }
        Ok(goals)
    }

    fn goal(&self, text: &str) -> Result<Goal, Problem> {
        let (count, name) = match split(text)[..] {
            [name] => (None, name),
            [count, name] => (Some(number(count, "a number", 1..=MOST_OF_A_GOAL)?), name),
            _ => return Err(ParseError::expected("a goal like `ice` or `20 colour1`", text).into()),
        };
        let target = words::target(name, self.colours)?;
        let obstacle = Obstacle::for_target(target, Obstacle::properties);
        let behaves =
            |behaviour| obstacle.is_some_and(|properties| properties.behaviour == behaviour);
        let is_endless = obstacle.is_some_and(Properties::is_source);
        let placed = if behaves(Behaviour::HidesAnimals) {
            self.animals
        } else {
            self.field.holding(target).count()
        };
        let (must_be_placed, more_come) = match target {
            Target::Fuse => (!self.new_fuses, self.new_fuses),
            Target::Coconut => (true, true),
            _ if obstacle.is_some() => (true, is_endless || behaves(Behaviour::Respawns)),
            _ => (false, true),
        };
        let total = match count {
            _ if must_be_placed && placed == 0 => Err(format!("the board has no {name}")),
            Some(_) if behaves(Behaviour::Spreads) => {
                Err(format!("`{name}` takes no number: all of it must go"))
            }
            Some(count) if count > placed && !more_come => {
                Err(format!("the board has only {placed} {name}"))
            }
            Some(count) => Ok(count),
            None if must_be_placed && !is_endless => Ok(placed),
            None => Err(format!("`{name}` needs a number, like `5 {name}`")),
        }?;
        Ok(Goal { target, total, left: total })
    }
}
