//! One attempt at a level, and how it ends.

mod advance;
mod beam;
mod coach;
mod legal_moves;
mod little_one;
pub(super) mod player;
mod progress;
mod review;
mod snapshot;
mod team;
pub(super) mod tuning;
mod turn;

use serde::{Deserialize, Serialize};

use super::field::{coconut, deal};
use super::goal::Goal;
use super::level::{self, Level};
use super::moves::History;
use super::obstacle::Obstacle;
use super::patch::Patch;
use super::position::Position;
use super::position::hiding::Hidden;
use super::team::Team;
use super::terms::Twist;
use super::vocabulary::Target;
use crate::board::Board;
use crate::cell::Cell;
use crate::cells::Cells;
use crate::event::{Event, Recorder};
use crate::random::Generator;

/// How many more moves a lost game is offered, once.
pub const EXTRA_MOVES: u32 = 5;

/// One attempt at one level.
///
/// Through serde it becomes a snapshot that carries the level's own text, so changing a level
/// never breaks a save. A snapshot is replayed as it loads, which checks it whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    level: Level,
    position: Position,
    hidden: Hidden,
    generator: Generator,
    history: History,
    /// The moves of the history that were not powers.
    moves_spent: u32,
    /// Whether the moves have run out, with a power still to be used.
    has_only_powers: bool,
    longest_chain: u32,
    ending: Option<Ending>,
}

/// How an attempt ended. When a move brings more than one about, the first here counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "JourneyEnding"))]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    Won,
    Fuse,
    OutOfMoves,
    /// No move is left, and no reshuffle can make one.
    Stuck,
}

impl Game {
    /// Starts a level. The seed decides the opening and all that is left to chance.
    pub fn new(level: &Level, seed: u64) -> Self {
        let mut generator = Generator::new(seed);
        let (position, hidden) = level.opening(&mut generator);
        Self {
            level: level.clone(),
            position,
            hidden,
            generator,
            history: History::new(seed),
            moves_spent: 0,
            has_only_powers: false,
            longest_chain: 0,
            ending: None,
        }
    }

    /// Whether [`Game::extend`] would carry the game on. A game with a team has no extra moves.
    pub fn can_extend(&self) -> bool {
        matches!(self.ending, Some(Ending::OutOfMoves | Ending::Fuse))
            && !self.is_extended()
            && self.team().is_empty()
    }

    pub fn is_extended(&self) -> bool {
        self.history.extended_at.is_some()
    }

    /// The level as it was when the game began.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The tiles. A cell that obstacles shelter may be empty.
    pub fn board(&self) -> &Board {
        &self.position.field.board
    }

    /// Each cell that has an obstacle, with its layers.
    pub fn layers(&self, obstacle: Obstacle) -> impl Iterator<Item = (Cell, u8)> {
        let field = &self.position.field;
        let with_layers = move |cell: Cell| (cell, field.layers(obstacle, cell.into()) as u8);
        field.covered_by(obstacle).iter().map(with_layers)
    }

    /// The cells that cannot be swapped: the empty ones, and those that an obstacle holds.
    pub fn fixed(&self) -> Cells {
        self.board().area() - self.position.field.loose()
    }

    /// The tiles that an obstacle holds in place.
    pub fn pinned(&self) -> Cells {
        self.position.field.pinned
    }

    /// Where coconuts leave. None in a level without them.
    pub fn exits(&self) -> Cells {
        let wanted = self.goals().iter().any(|goal| goal.target == Target::Coconut);
        if wanted { self.position.field.exits() } else { Cells::NONE }
    }

    /// The hidden animals that have lost some of their grass, and are not yet free.
    pub fn glimpsed(&self) -> &[Patch] {
        &self.hidden.glimpsed
    }

    /// The cells that the boss will strike after the next move, unless that move reaches them.
    pub fn threat(&self) -> Cells {
        if self.is_won() { Cells::NONE } else { self.position.threat }
    }

    /// How many more moves are played before the boss strikes. None without one, or once its
    /// health, which is the first goal, is gone.
    pub fn strikes_in(&self) -> Option<u32> {
        self.level.fight()?.strikes_in(&self.position, self.moves_spent)
    }

    /// The board with its obstacles, drawn as in a level's file.
    pub fn diagram(&self) -> String {
        level::draw(&self.position.field)
    }

    /// The goals, in the level's order.
    pub fn goals(&self) -> &[Goal] {
        self.position.goals.all()
    }

    /// How much of the goals is done, from 0 to 100. Only a win gives 100.
    pub fn percent_done(&self) -> u32 {
        self.position.goals.percent_done()
    }

    /// The same, but a coconut counts for as far as it has fallen. Some levels ask for only one.
    pub fn percent_of_the_way(&self) -> u32 {
        let opening = Self::new(&self.level, self.history.seed).position.field;
        self.position.goals.mean_percent(|goal| match goal.target {
            Target::Coconut => (
                coconut::fall_to_come(&self.position.field, goal.left),
                coconut::fall_to_come(&opening, goal.total),
            ),
            _ => (goal.left, goal.total),
        })
    }

    pub fn score(&self) -> u64 {
        self.position.score
    }

    /// From 1 to 3 for a win, and otherwise 0. A win that took the extra moves has 1, and a
    /// little one's has none.
    pub fn stars(&self) -> u8 {
        let reached = self.level.star_scores().into_iter().filter(|&score| self.score() >= score);
        if self.is_won() { reached.take(self.most_stars().into()).count() as u8 } else { 0 }
    }

    /// What a win can still earn.
    pub fn most_stars(&self) -> u8 {
        match (self.is_little_ones(), self.is_extended()) {
            (true, _) => 0,
            (false, true) => 1,
            (false, false) => 3,
        }
    }

    /// How long its history is, with the powers that were used.
    pub fn moves_played(&self) -> u32 {
        self.history.moves.len() as u32
    }

    /// How many of the level's moves it has taken, less those that it was given.
    pub fn moves_taken(&self) -> u32 {
        self.moves_spent.saturating_sub(self.position.moves_gained)
    }

    /// How many moves remain. The finale spends them all, and a little one's game counts none.
    pub fn moves_left(&self) -> u32 {
        if self.is_won() || self.is_little_ones() { 0 } else { self.unplayed_moves() }
    }

    fn unplayed_moves(&self) -> u32 {
        let extra = if self.is_extended() { EXTRA_MOVES } else { 0 };
        (self.level.moves() + extra + self.position.moves_gained).saturating_sub(self.moves_spent)
    }

    /// The most steps that one move has taken, the finale aside.
    pub fn longest_chain(&self) -> u32 {
        self.longest_chain
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn is_won(&self) -> bool {
        self.ending == Some(Ending::Won)
    }

    pub fn is_little_ones(&self) -> bool {
        self.history.little_one_from.is_some()
    }

    /// Empty outside a trail. A teammate is named by its place in it, from 0.
    pub fn team(&self) -> Team {
        self.position.charges.team
    }

    /// Whether a move that taps a special is given back.
    pub fn taps_are_free(&self) -> bool {
        self.level.terms().twist == Some(Twist::FreeFire)
    }

    fn reshuffle(&mut self, recorder: &mut impl Recorder) {
        let field = &mut self.position.field;
        match deal::reshuffle(field, self.level.colours(), &mut self.generator) {
            Some(reshuffle) => {
                field.board = reshuffle.board.clone();
                recorder.record(|| Event::Reshuffle(reshuffle));
            }
            None => self.ending = Some(Ending::Stuck),
        }
    }
}
