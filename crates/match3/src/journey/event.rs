//! The parts of [`Event`](crate::Event) that only Journey has.

use super::boss::Attack;
use super::moves::Aim;
use super::obstacle::Obstacle;
use super::patch::Patch;
use super::vocabulary::Power;
use crate::cell::Cell;
use crate::cells::Cells;
use crate::event::{Fall, Placed, Slide};

/// An obstacle losing one layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hit {
    pub cell: Cell,
    pub obstacle: Obstacle,
    pub left: u8,
}

/// One thing that brings a goal one nearer. A goal that is met collects no more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Collected {
    /// The goal's place in [`Game::goals`](super::Game::goals).
    pub goal: usize,
    pub cell: Cell,
}

/// Tiles falling and sliding until they are at rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flow {
    /// In each, all at once, tiles go to the next cell down (passing over holes) or one diagonally
    /// down, or through a burrow. Then new tiles enter the top cells of their columns.
    pub ticks: Vec<Fall>,
}

/// A bomb turning the commonest colour into specials.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transform {
    pub origin: Cell,
    /// The specials, each in place of a tile.
    pub made: Vec<Placed>,
    pub collected: Vec<Collected>,
}

/// Coconuts leaving by their exits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deliver {
    pub cells: Cells,
    pub points: u64,
    pub collected: Vec<Collected>,
}

/// Moss growing by one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spread {
    pub from: Cell,
    pub to: Cell,
    /// The goal that now has one more left, if the moss is a goal.
    pub goal: Option<usize>,
}

/// The fuses after a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Burn {
    pub fuses: Vec<(Cell, u8)>,
}

/// The reward for a win with moves or specials to spare.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finale {
    /// The specials, each in place of a tile. There may be fewer of them than moves.
    pub made: Vec<Placed>,
    pub moves_spent: u32,
    /// What those moves are worth, before the clears that follow.
    pub points: u64,
}

/// Hidden animals coming into view. One that a single step lays bare is in both lists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Uncover {
    /// Those seen for the first time.
    pub glimpsed: Vec<Patch>,
    /// Those with no grass left on them.
    pub freed: Vec<Patch>,
    pub points: u64,
    /// What they count towards, each from its corner.
    pub collected: Vec<Collected>,
}

/// A boss's attack on the cells that it marked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strike {
    pub attack: Attack,
    pub cells: Cells,
    /// The others, which the move reached or left without an ordinary tile.
    pub foiled: Cells,
    /// The tiles that replace those on `cells`. None for ice and vines.
    pub made: Vec<Placed>,
    /// The goal that now has one more left for each of `cells`.
    pub goal: Option<usize>,
}

/// A teammate using its power, which empties its charge. Any clears follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PowerUse {
    pub teammate: u8,
    pub power: Power,
    pub aim: Aim,
    /// All that it reaches, before it sets off anything else.
    pub cells: Cells,
    /// The tiles that it moves, all at once.
    pub slides: Vec<Slide>,
    /// The tiles that it puts in the place of others.
    pub made: Vec<Placed>,
}

/// A teammate's power gaining from the clear before this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Charge {
    pub teammate: u8,
    /// What it now has.
    pub charge: u8,
    /// Where the tiles of its colour were.
    pub cells: Cells,
}
