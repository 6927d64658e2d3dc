//! From a level's entries to its definition.

use std::ops::RangeInclusive;

use super::definition::{Definition, Expedition, MAX_MOVES, Tuning};
use super::entries::Entries;
use super::fault::{LineError, Problem};
use super::goals::GoalContext;
use super::grid::Grid;
use super::words::{self, number, split};
use super::{check, features};
use crate::cell::{Cell, Swap};
use crate::cells::Cells;
use crate::event::Slide;
use crate::journey::field::Field;
use crate::journey::vocabulary::Mechanic;
use crate::text::ParseError;
use crate::tile::MAX_COLOURS;

/// How many colours a level can have.
pub const COLOURS: RangeInclusive<u8> = 4..=MAX_COLOURS;
pub const MOST_STAR_SCORE: u64 = 9_999_999;
const MOST_LEVELS: u32 = 999;
pub(in crate::journey) const LOWEST_TARGET: u32 = 25;
const LOWEST_TEACHING_TARGET: u32 = 90;
pub(in crate::journey) const UNTUNED_MOVES: u32 = 30;

pub(super) fn definition(level: u32, text: &str) -> Result<Definition, LineError> {
    if !(1..=MOST_LEVELS).contains(&level) {
        return Err(LineError::on(1, format!("levels are numbered from 1 to {MOST_LEVELS}")));
    }
    let entries = Entries::of(text)?;
    let idea = entries.required("idea")?.read(idea)?;
    let colours = entries.required("colours")?.read(colours)?;
    let heading = entries.required("board")?;
    let mut grid = Grid::parse(heading, &entries.rows, colours)?;
    let area = grid.field.board.area();
    let burrows = entries
        .optional("burrows", |text| features::burrows(&features::links(text, area)?, area))?;
    grid.field.burrows = burrows.unwrap_or_default();
    let sample = check::playable(&grid, colours, heading.number)?;
    let new_fuses = entries.optional("new fuses", features::fuse_schedule)?;
    let hide = |text| features::hide(&features::animals(text)?, sample.cover());
    let hidden = entries.optional("hidden", hide)?.unwrap_or_default();
    let streams =
        entries.optional("streams", |text| features::streams(text, &sample))?.unwrap_or_default();
    let stream_cells = Cells::union(streams.iter().flatten().map(|&cell| cell.into()));
    let fight = entries.optional("boss", features::boss)?;
    let fight = fight.map(|boss| features::fight(boss, &sample, stream_cells));
    let animals = hidden.unseen.len() as u32;
    let context =
        GoalContext { field: &sample, colours, new_fuses: new_fuses.is_some(), animals, fight };
    let goals = entries.required("goals")?.read(|text| context.goals(text))?;
    let lesson = entries.optional("teaches", |text| lesson(text, &grid, &sample))?;
    let lowest = if lesson.is_some() { LOWEST_TEACHING_TARGET } else { LOWEST_TARGET };
    let target = entries.required("target")?;
    let target =
        target.read(|text| number(text.trim_end_matches('%'), "a percentage", lowest..=100))?;
    let moves = entries.optional("moves", moves)?;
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

pub(in crate::journey) fn colours(text: &str) -> Result<u8, ParseError> {
    number(text, "a number", COLOURS)
}

pub(in crate::journey) fn moves(text: &str) -> Result<u32, ParseError> {
    number(text, "a number", 1..=MAX_MOVES)
}

pub(in crate::journey) fn stars(text: &str) -> Result<[u64; 2], ParseError> {
    let [two, three] = split(text)[..] else {
        return Err(ParseError::expected("the scores for two and for three stars", text));
    };
    let two = number(two, "a score", 0..=MOST_STAR_SCORE)?;
    Ok([two, number(three, "a score", two..=MOST_STAR_SCORE)?])
}
