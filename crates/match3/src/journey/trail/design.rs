//! Drafting a stop's level. A team gets through far more than a lone player, so a draft has a heft,
//! and a heavier one has larger goals, thicker obstacles and a second idea.

use crate::cell::{Cell, MAX_SIDE};
use crate::journey::expedition::ideas::{Idea, LEVEL_NUMBER, known_ideas};
use crate::journey::expedition::stencils::{self, Stencil};
use crate::journey::level::Level;
use crate::journey::terms::Twist;
use crate::journey::trail::plan::LevelStop;
use crate::journey::vocabulary::Mechanic;
use crate::random::Generator;

pub(super) const MOST_HEFT: u32 = 9;
const SECOND_IDEA_FROM: u32 = 3;
const THICK_FROM: u32 = 5;
const COLOUR_GOAL_FROM: u32 = 6;

/// An idea, and where on the board it lies.
type Layer = (Idea, Stencil);

pub(super) struct Designer<'a> {
    pub stop: LevelStop,
    pub known: &'a [Mechanic],
    pub target: u32,
    pub chance: Generator,
}

impl Designer<'_> {
    /// The next level that passes the checks of a level's file. It is not yet tuned.
    pub fn draft(&mut self, heft: u32) -> Level {
        loop {
            if let Ok(level) = Level::parse(LEVEL_NUMBER, &self.text(heft)) {
                return level;
            }
        }
    }

    fn text(&mut self, heft: u32) -> String {
        let (mut ideas, others): (Vec<_>, Vec<_>) = known_ideas(self.known)
            .into_iter()
            .partition(|idea| idea.mechanic == self.stop.mechanic);
        if heft >= SECOND_IDEA_FROM && !others.is_empty() {
            ideas.push(self.chance.pick(&others));
        }
        let layers: Vec<_> =
            ideas.iter().map(|&idea| (idea, self.chance.pick(idea.stencils))).collect();
        let outline = self.chance.pick(stencils::OUTLINES);
        let colours = match self.stop.twist {
            Some(Twist::FourColours) => 4,
            _ => 5 + u32::from(self.chance.below(MOST_HEFT) <= heft),
        };
        let parts =
            layers.iter().map(|(idea, stencil)| format!("{} in {}", idea.mechanic, stencil.0));
        let mut lines = vec![
            format!("idea: {}, on {}.", parts.collect::<Vec<_>>().join(" and "), outline.0),
            format!("colours: {colours}"),
            format!("goals: {}", self.goals(&ideas, colours, heft)),
            format!("target: {}%", self.target),
        ];
        if ideas.iter().any(|idea| idea.mechanic == Mechanic::Grass) {
            lines.push(format!("hidden: {}", self.chance.pick(stencils::ANIMALS)));
        }
        lines.extend(self.feature());
        format!("{}\nboard:\n{}\n", lines.join("\n"), board(outline, &layers, heft))
    }

    fn goals(&mut self, ideas: &[Idea], colours: u32, heft: u32) -> String {
        // Four colours make long cascades, which get through about twice as much.
        let pace = if colours == 4 { 2 } else { 1 };
        let mut goal = |idea: &Idea| match idea.count {
            Some((least, most)) => {
                let usual = least + self.chance.below(most - least + 1);
                format!("{} {}", (usual * pace * (4 + heft)).div_ceil(6), idea.goal)
            }
            None => idea.goal.to_owned(),
        };
        let mut goals: Vec<_> = ideas.iter().map(&mut goal).collect();
        if heft >= COLOUR_GOAL_FROM {
            goals.push(format!("{} colour{}", 5 * heft * pace, 1 + self.chance.below(colours)));
        }
        goals.join(", ")
    }

    /// The boss, or now and then streams or burrows. A twist is enough by itself.
    fn feature(&mut self) -> Option<String> {
        if let Some(boss) = self.stop.boss {
            return Some(format!("boss: {boss} every 3"));
        }
        let (key, values) = match self.chance.below(5) {
            _ if self.stop.twist.is_some() => return None,
            0 if self.known.contains(&Mechanic::Stream) => ("streams", stencils::STREAMS),
            1 if self.known.contains(&Mechanic::Burrow) => ("burrows", stencils::BURROWS),
            _ => return None,
        };
        Some(format!("{key}: {}", self.chance.pick(values)))
    }
}

/// Where two ideas meet, the first has the cell. One that lies under the tiles can share it.
fn board(outline: Stencil, layers: &[Layer], heft: u32) -> String {
    let word = |cell| {
        let words = layers.iter().filter_map(|(idea, stencil)| match stencil.weight(cell) {
            0 => None,
            weight => Some(idea.cells[usize::from(weight > 1 || heft >= THICK_FROM)]),
        });
        let (floors, tiles): (Vec<_>, Vec<_>) = words.partition(|word| word.ends_with(['~', '^']));
        match (tiles.first().unwrap_or(&"."), floors.first()) {
            _ if outline.weight(cell) > 0 => "-".to_owned(),
            (tile, Some(floor)) => format!("{tile}{}", floor.trim_start_matches('.')),
            (tile, None) => (*tile).to_owned(),
        }
    };
    let row = |row| (0..MAX_SIDE).map(|column| word(Cell::at(column, row))).collect::<Vec<_>>();
    (0..MAX_SIDE).rev().map(|number| row(number).join(" ")).collect::<Vec<_>>().join("\n")
}
