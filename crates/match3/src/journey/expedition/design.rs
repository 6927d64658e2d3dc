//! Drafting an expedition: one idea, on a mirrored board, with at most one twist.

use std::ops::RangeInclusive;

use strum::IntoEnumIterator;

use super::stencils::{self, Stencil};
use crate::cell::{Cell, MAX_SIDE};
use crate::journey::boss::Boss;
use crate::journey::level::Level;
use crate::journey::vocabulary::Mechanic;
use crate::random::Generator;

/// A level's own number means nothing on the trail, so they all have the last.
const LEVEL_NUMBER: u32 = 999;
/// After so many drafts, the idea whose turn it is gives way to any other.
const DRAFTS_OF_ONE_IDEA: u32 = 24;

/// What a level is about.
#[derive(Clone, Copy)]
struct Idea {
    mechanic: Mechanic,
    stencils: &'static [Stencil],
    /// The cell for each weight of a stencil's mark.
    cells: [&'static str; 2],
    goal: &'static str,
    /// How many the goal asks for. With none, it asks for all that the board has.
    count: Option<(u32, u32)>,
}

const IDEAS: &[Idea] = {
    use stencils::{AREAS, PERCHES, SPOTS, WALLS};

    const fn idea(
        mechanic: Mechanic,
        stencils: &'static [Stencil],
        cells: [&'static str; 2],
        goal: &'static str,
        count: Option<(u32, u32)>,
    ) -> Idea {
        Idea { mechanic, stencils, cells, goal, count }
    }
    &[
        idea(Mechanic::Stripe, SPOTS, ["S", "."], "stripe", Some((7, 12))),
        idea(Mechanic::Bee, SPOTS, ["E", "."], "bee", Some((8, 14))),
        idea(Mechanic::Burst, SPOTS, ["U", "."], "burst", Some((5, 7))),
        idea(Mechanic::Ice, AREAS, [".~", ".~~"], "ice", None),
        idea(Mechanic::Crate, WALLS, ["xx", "xxx"], "crate", None),
        idea(Mechanic::Egg, WALLS, ["ee", "eee"], "egg", Some((14, 22))),
        idea(Mechanic::Vine, WALLS, [".v", ".v"], "vine", None),
        idea(Mechanic::Coconut, PERCHES, ["O", "O"], "coconut", Some((4, 6))),
        idea(Mechanic::Moss, WALLS, ["M", "M"], "moss", None),
        idea(Mechanic::Fuse, SPOTS, [".!18", ".!24"], "fuse", None),
        idea(Mechanic::Grass, AREAS, [".^", ".^^"], "animal", None),
        idea(Mechanic::Hive, SPOTS, ["H", "H"], "honey", Some((22, 40))),
    ]
};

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
        // Stripes need no lesson to be fired, so there is always an idea.
        let is_known =
            |idea: &Idea| idea.mechanic == Mechanic::Stripe || known.contains(&idea.mechanic);
        let mut ideas: Vec<_> = IDEAS.iter().copied().filter(is_known).collect();
        // Each round of the trail visits every idea once, in an order of its own.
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
        let idea = pick(&mut self.chance, &self.ideas[..choices]);
        let outline = pick(&mut self.chance, stencils::OUTLINES);
        let stencil = pick(&mut self.chance, idea.stencils);
        let mut lines = vec![
            format!("idea: {} in {}, on {}.", idea.mechanic, stencil.0, outline.0),
            format!("colours: {}", self.between(5..=6)),
            format!("goals: {}", self.goals(idea)),
            format!("target: {}%", self.target),
        ];
        if idea.mechanic == Mechanic::Grass {
            lines.push(format!("hidden: {}", pick(&mut self.chance, stencils::ANIMALS)));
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
        // Ice harms only where it is a second goal, which these levels do not have.
        let is_fit = |boss: &Boss| {
            let mechanic = boss.attack().mechanic();
            knows(Mechanic::Boss) && knows(mechanic) && mechanic != Mechanic::Ice
        };
        let bosses: Vec<_> = Boss::iter().filter(is_fit).collect();
        // A boss cannot be hurt by what it makes, so some ideas have none, and give way.
        if self.wants_boss && !bosses.is_empty() {
            return Some(format!("boss: {} every 4", pick(&mut self.chance, &bosses)));
        }
        let (key, values) = match self.chance.below(4) {
            0 | 1 if knows(Mechanic::Stream) => ("streams", stencils::STREAMS),
            2 if knows(Mechanic::Burrow) => ("burrows", stencils::BURROWS),
            _ => return None,
        };
        Some(format!("{key}: {}", pick(&mut self.chance, values)))
    }

    fn between(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.chance.below(range.end() - range.start() + 1)
    }
}

fn pick<T: Copy>(chance: &mut Generator, options: &[T]) -> T {
    options[chance.below(options.len() as u32) as usize]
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
