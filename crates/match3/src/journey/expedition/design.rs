//! Drafting an expedition: one idea, on a mirrored board, with at most one twist.

use std::ops::RangeInclusive;

use super::ideas::{Idea, LEVEL_NUMBER, known_bosses, known_ideas};
use super::stencils::{self, Stencil};
use crate::cell::{Cell, MAX_SIDE};
use crate::journey::level::Level;
use crate::journey::vocabulary::Mechanic;
use crate::random::Generator;

/// After so many drafts, the idea whose turn it is gives way to any other.
const DRAFTS_OF_ONE_IDEA: u32 = 24;

pub(super) struct Designer<'a> {
    target: u32,
    wants_boss: bool,
    known: &'a [Mechanic],
    /// The known ideas, with the one whose turn it is first.
    ideas: Vec<Idea>,
    drafts: u32,
    chance: Generator,
}

impl<'a> Designer<'a> {
    pub fn new(number: u32, target: u32, wants_boss: bool, known: &'a [Mechanic]) -> Self {
        let mut ideas = known_ideas(known);
        // Each round of expeditions visits every idea once, in an order of its own.
        let count = ideas.len() as u32;
        let index = number.saturating_sub(1);
        Generator::new((index / count).into()).shuffle(&mut ideas);
        ideas.rotate_left((index % count) as usize);
        Self {
            target,
            wants_boss,
            known,
            ideas,
            drafts: 0,
            chance: Generator::new(!u64::from(number)),
        }
    }

    /// The next level that passes the checks of a level's file. It is not yet tuned.
    pub fn draft(&mut self) -> Level {
        loop {
            self.drafts += 1;
            if let Ok(level) = Level::parse(LEVEL_NUMBER, &self.text()) {
                return level;
            }
        }
    }

    fn text(&mut self) -> String {
        let choices = if self.drafts > DRAFTS_OF_ONE_IDEA { self.ideas.len() } else { 1 };
        let idea = self.chance.pick(&self.ideas[..choices]);
        let outline = self.chance.pick(stencils::OUTLINES);
        let stencil = self.chance.pick(idea.stencils);
        let mut lines = vec![
            format!("idea: {} in {}, on {}.", idea.mechanic, stencil.0, outline.0),
            format!("colours: {}", self.between(5..=6)),
            format!("goals: {}", self.goals(idea)),
            format!("target: {}%", self.target),
        ];
        if idea.mechanic == Mechanic::Grass {
            lines.push(format!("hidden: {}", self.chance.pick(stencils::ANIMALS)));
        }
        lines.extend(self.twist());
        format!("{}\nboard:\n{}\n", lines.join("\n"), board(outline, stencil, idea))
    }

    /// Half the levels ask for a colour too, which lengthens those that would be over too soon.
    fn goals(&mut self, idea: Idea) -> String {
        let mut goals = match idea.count {
            Some((least, most)) => format!("{} {}", self.between(least..=most), idea.goal),
            None => idea.goal.to_owned(),
        };
        if self.chance.below(2) == 0 {
            goals += &format!(", {} colour{}", 5 * self.between(4..=8), self.between(1..=5));
        }
        goals
    }

    fn twist(&mut self) -> Option<String> {
        let knows = |mechanic| self.known.contains(&mechanic);
        let bosses = known_bosses(self.known);
        // A boss cannot be hurt by what it makes, so some ideas have none, and give way.
        if self.wants_boss && !bosses.is_empty() {
            return Some(format!("boss: {} every 4", self.chance.pick(&bosses)));
        }
        let (key, values) = match self.chance.below(4) {
            0 | 1 if knows(Mechanic::Stream) => ("streams", stencils::STREAMS),
            2 if knows(Mechanic::Burrow) => ("burrows", stencils::BURROWS),
            _ => return None,
        };
        Some(format!("{key}: {}", self.chance.pick(values)))
    }

    fn between(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.chance.below(range.end() - range.start() + 1)
    }
}

fn board(outline: Stencil, stencil: Stencil, idea: Idea) -> String {
    let word = |cell| match stencil.weight(cell) {
        _ if outline.weight(cell) > 0 => "-",
        0 => ".",
        weight => idea.cells[usize::from(weight) - 1],
    };
    let row =
        |row| (0..MAX_SIDE).map(|column| word(Cell::at(column, row))).collect::<Vec<_>>().join(" ");
    (0..MAX_SIDE).rev().map(row).collect::<Vec<_>>().join("\n")
}
