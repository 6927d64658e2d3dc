//! A level, read from the text format of `docs/dev/levels.md`.

mod check;
mod definition;
pub(super) mod entries;
pub(super) mod fault;
pub(super) mod features;
pub(super) mod goals;
pub(super) mod grid;
pub(super) mod parse;
pub(super) mod square;
mod words;

use std::sync::Arc;

use strum::IntoEnumIterator;

use self::definition::Definition;
pub use self::definition::{Expedition, FuseSchedule, MAX_MOVES, Tuning};
use self::entries::Entries;
pub use self::fault::LevelCause;
use self::fault::{LineError, Problem};
pub(super) use self::grid::draw;
use super::boss::Boss;
use super::field::Field;
use super::field::deal::deal;
use super::goal::Goal;
use super::moves::History;
use super::obstacle::Obstacle;
use super::position::Position;
use super::position::charges::Charges;
use super::position::fight::Fight;
use super::position::hiding::Hidden;
use super::rules::Rules;
use super::terms::Terms;
use super::vocabulary::{Mechanic, Target};
use crate::cell::{Cell, Swap};
use crate::cells::Cells;
use crate::event::Slide;
use crate::random::Generator;

/// A level is marked as hard if its target win rate is at most this.
const HARD_TARGET: u32 = 40;

/// A level that has been checked, and can be played from any seed. Copies share their contents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level(Arc<Definition>, &'static Rules, Terms);

/// Why a level's text was refused, written on one line: `007.txt:12: …`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}:{line}: {}", Level::file_name(*.number), .problem.words)]
pub struct LevelError {
    number: u32,
    line: usize,
    problem: Problem,
}

impl LevelError {
    pub(super) fn new(number: u32, LineError { line, problem }: LineError) -> Self {
        Self { number, line, problem }
    }

    /// The same, with its cells on a board whose corner has moved from `a1` to this cell.
    pub(super) fn moved_to(mut self, corner: Cell) -> Self {
        self.problem.cells = self.problem.cells.right(corner.column()).up(corner.row());
        self
    }

    pub fn cause(&self) -> LevelCause {
        self.problem.cause
    }

    /// The cells that it is about, if any.
    pub fn cells(&self) -> Cells {
        self.problem.cells
    }

    /// The goal that it is about, if any.
    pub fn target(&self) -> Option<Target> {
        self.problem.target
    }

    /// The key whose line is missing, if that is the cause.
    pub fn missing_key(&self) -> Option<&'static str> {
        self.problem.key
    }

    /// Its line of the text, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong, without the file or the line.
    pub fn problem(&self) -> &str {
        &self.problem.words
    }
}

impl Level {
    /// A longer text is refused.
    pub const MAX_BYTES: usize = entries::MOST_BYTES;

    /// Reads and checks the text of the level with this number.
    pub fn parse(number: u32, text: &str) -> Result<Self, LevelError> {
        match parse::definition(number, text) {
            Ok(definition) => Ok(Self(Arc::new(definition), Rules::LATEST, Terms::default())),
            Err(error) => Err(LevelError::new(number, error)),
        }
    }

    /// The same level, played by another version of the rules.
    pub(super) fn with_rules(self, rules: &'static Rules) -> Self {
        Self(self.0, rules, self.2)
    }

    /// The same level, played with a team or a twist. Its text says nothing of these.
    pub fn with_terms(self, terms: Terms) -> Self {
        Self(self.0, self.1, terms)
    }

    pub fn terms(&self) -> Terms {
        self.2
    }

    /// The version of the rules that it is played by.
    pub fn rules_version(&self) -> u32 {
        self.rules().version
    }

    /// The same level under a version of the rules, if this release knows that version.
    pub fn with_rules_version(self, version: u32) -> Option<Self> {
        Some(self.with_rules(Rules::of_version(version)?))
    }

    /// What its text says after a key.
    pub fn entry(&self, key: &str) -> Option<&str> {
        Entries::of(self.text()).ok()?.value(key)
    }

    /// The word for each cell of its board, top row first.
    pub fn rows(&self) -> Vec<Vec<&str>> {
        let rows = Entries::of(self.text()).map(|entries| entries.rows).unwrap_or_default();
        rows.iter().map(|row| row.text.split_whitespace().collect()).collect()
    }

    fn rewritten(&self, lines: &[(&str, Option<String>)]) -> Result<Self, LevelError> {
        let text = entries::rewritten(self.text(), lines);
        Ok(Self::parse(self.number(), &text)?.with_rules(self.rules()).with_terms(self.terms()))
    }

    /// The name of a level's file: `007.txt`.
    pub fn file_name(number: u32) -> String {
        format!("{number:03}.txt")
    }

    /// The same level with other tuned lines. The rest of its text stays as it was written.
    pub fn retuned(&self, tuning: &Tuning) -> Result<Self, LevelError> {
        let Tuning { moves, stars: [two, three], win } = tuning;
        let lines = [
            ("moves", Some(moves.to_string())),
            ("stars", Some(format!("{two} {three}"))),
            ("win", win.as_ref().map(History::to_string)),
        ];
        self.rewritten(&lines)
    }

    /// Its number, from 1.
    pub fn number(&self) -> u32 {
        self.0.number
    }

    /// Its number and its win rate, if it is an expedition.
    pub fn expedition(&self) -> Option<Expedition> {
        self.0.expedition
    }

    pub(super) fn as_expedition(&self, expedition: Expedition) -> Result<Self, LevelError> {
        let line = format!("{} {}%", expedition.number, expedition.win_percent);
        self.rewritten(&[("expedition", Some(line))])
    }

    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The designer's one line on what sets it apart.
    pub fn idea(&self) -> &str {
        &self.0.idea
    }

    /// Only a level from the Workshop has one, which players see in place of a number. It may be empty.
    pub fn title(&self) -> Option<&str> {
        self.0.title.as_deref()
    }

    pub fn colours(&self) -> u8 {
        self.0.colours
    }

    /// Its goals, with nothing done.
    pub fn goals(&self) -> &[Goal] {
        self.0.goals.all()
    }

    pub fn moves(&self) -> u32 {
        self.0.tuning.moves
    }

    /// The scores for one, two and three stars. The first is 0, since any win has a star.
    pub fn star_scores(&self) -> [u64; 3] {
        let [two, three] = self.0.tuning.stars;
        [0, two, three]
    }

    /// How many games in a hundred the casual player is meant to win.
    pub fn target_percent(&self) -> u32 {
        self.0.target
    }

    pub fn is_hard(&self) -> bool {
        self.target_percent() <= HARD_TARGET
    }

    /// What it introduces, if it is a teaching level.
    pub fn teaches(&self) -> Option<Mechanic> {
        self.0.lesson.map(|(mechanic, _)| mechanic)
    }

    /// The swap that shows what it teaches. It is legal at the start of every game.
    pub fn opening_swap(&self) -> Option<Swap> {
        self.0.lesson.map(|(_, swap)| swap)
    }

    /// The obstacles and other elements that it has. Specials are not among them.
    pub fn mechanics(&self) -> impl Iterator<Item = Mechanic> + use<> {
        let level = self.clone();
        Mechanic::iter().filter(move |&mechanic| level.has(mechanic))
    }

    fn has(&self, mechanic: Mechanic) -> bool {
        let field = &self.0.sample;
        match mechanic {
            _ if self.boss().is_some_and(|boss| boss.attack().mechanic() == mechanic) => true,
            Mechanic::Boss => self.boss().is_some(),
            Mechanic::Burrow => !field.burrows.is_empty(),
            Mechanic::Stream => !self.streams().is_empty(),
            Mechanic::Coconut => !field.coconuts().is_empty(),
            Mechanic::Fuse => !field.board.fuses().is_empty() || self.0.new_fuses.is_some(),
            _ => Obstacle::iter().any(|obstacle| {
                obstacle.properties().mechanic == mechanic && !field.covered_by(obstacle).is_empty()
            }),
        }
    }

    /// Its boss, whose health is the first goal.
    pub fn boss(&self) -> Option<Boss> {
        self.fight().map(|fight| fight.boss)
    }

    /// Each burrow, from the lowest cell of one column to the highest of another.
    pub fn burrows(&self) -> impl Iterator<Item = Slide> {
        self.0.sample.burrows.ends(self.0.sample.board.area())
    }

    /// Each stream's cells in the order of its flow. The last leads back to the first.
    pub fn streams(&self) -> &[Vec<Cell>] {
        &self.0.streams
    }

    pub fn recorded_win(&self) -> Option<&History> {
        self.0.tuning.win.as_ref()
    }

    pub(super) fn rules(&self) -> &'static Rules {
        self.1
    }

    pub(super) fn opening(&self, generator: &mut Generator) -> (Position, Hidden) {
        let Definition { sample, open, colours, goals, .. } = &*self.0;
        let field = deal(sample, *open, *colours, generator).unwrap_or_else(|| sample.clone());
        let mut hidden = self.0.hidden.clone();
        hidden.hide_anew(field.cover(), generator);
        let charges = Charges::new(self.terms());
        (Position { charges, ..Position::new(self.rules(), field, *goals) }, hidden)
    }

    /// One of the fields that it can open with.
    pub(super) fn sample(&self) -> &Field {
        &self.0.sample
    }

    /// How many of something that respawns the board is kept supplied with.
    pub(super) fn supply_of(&self, target: Target) -> u32 {
        self.0.sample.holding(target).count()
    }

    pub(super) fn stream_cells(&self) -> Cells {
        self.0.stream_cells
    }

    pub(super) fn drift(&self) -> &[Slide] {
        &self.0.drift
    }

    pub(super) fn fight(&self) -> Option<Fight> {
        self.0.fight
    }

    /// The moves allowed by the fuse that enters during a move, if one does. Moves count from 1.
    pub(super) fn fuse_due(&self, move_number: u32) -> Option<u8> {
        let FuseSchedule { count, every } = self.0.new_fuses?;
        move_number.is_multiple_of(every).then_some(count)
    }
}
