//! A level, read from the text format of `docs/levels.md`.

mod check;
mod entries;
mod features;
mod grid;
mod parse;
mod words;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

pub(super) use self::grid::draw;
pub(super) use self::words::MAX_FUSE;
use super::boss::{Boss, Fight};
use super::catalogue::level_count;
use super::deal::deal;
use super::expedition::Expedition;
use super::field::Field;
use super::game::Game;
use super::goal::{Goal, Goals, Target};
use super::hiding::Hidden;
use super::moves::History;
use super::obstacle::Obstacle;
use super::position::Position;
use super::rules::Rules;
use crate::cell::{Cell, Swap};
use crate::cells::Cells;
use crate::event::Slide;
use crate::random::Generator;

/// The most moves that a level can allow.
pub const MAX_MOVES: u32 = 99;

/// How many levels make a region.
pub const LEVELS_PER_REGION: u32 = 15;

/// The percentages of wins that fall short of two and of three stars.
const STAR_PERCENTILES: [usize; 2] = [30, 70];
const STAR_SCORE_STEP: u64 = 50;
/// A level is marked as hard if its target win rate is at most this.
const HARD_TARGET: u32 = 40;

/// A level that has been checked, and can be played from any seed. Copies share their contents.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level(Arc<Definition>, &'static Rules);

#[derive(Debug, PartialEq, Eq)]
struct Definition {
    number: u32,
    text: String,
    idea: String,
    colours: u8,
    /// A playable opening. Each game deals the `open` cells anew.
    sample: Field,
    open: Cells,
    goals: Goals,
    new_fuses: Option<FuseSchedule>,
    /// One way to hide its animals. Each game hides them anew.
    hidden: Hidden,
    streams: Vec<Vec<Cell>>,
    stream_cells: Cells,
    /// What the streams do after each move.
    drift: Vec<Slide>,
    fight: Option<Fight>,
    lesson: Option<(Mechanic, Swap)>,
    target: u32,
    tuning: Tuning,
    expedition: Option<Expedition>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct FuseSchedule {
    count: u8,
    every: u32,
}

/// The lines of a level that are set by simulation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// How many moves are allowed.
    pub moves: u32,
    /// The scores for two and for three stars.
    pub stars: [u64; 2],
    /// A game that wins.
    pub win: Option<History>,
}

impl Tuning {
    /// A number of moves, with no star scores and no recorded win yet.
    pub fn with_moves(moves: u32) -> Self {
        Self { moves, stars: [0; 2], win: None }
    }

    /// Star scores that suit these `wins` of so many moves, and one of them that has three stars.
    pub fn from_wins<'a>(moves: u32, wins: impl IntoIterator<Item = &'a Game>) -> Option<Self> {
        let mut wins: Vec<_> = wins.into_iter().collect();
        wins.sort_by_key(|game| game.score());
        let [two, three] =
            STAR_PERCENTILES.map(|percentile| wins.get(wins.len() * percentile / 100));
        let stars = [two?, three?].map(|game| game.score() - game.score() % STAR_SCORE_STEP);
        Some(Self { moves, stars, win: Some(three?.history().clone()) })
    }
}

/// Something that a level can teach.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumIter,
    IntoStaticStr,
    Serialize,
    Deserialize,
)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "lowercase")]
pub enum Mechanic {
    /// Swapping to make a run.
    Swap,
    /// The special from a run of four.
    Stripe,
    /// The special from an L or a T.
    Burst,
    /// The special from a square.
    Bee,
    /// The special from a run of five.
    Bomb,
    /// Swapping two specials.
    Pairing,
    /// Ice under tiles.
    Ice,
    /// Crates.
    Crate,
    /// Vines on tiles.
    Vine,
    /// Coconuts to bring down.
    Coconut,
    /// Moss that spreads.
    Moss,
    /// Fuses that count down.
    Fuse,
    /// Eggs that fall, crack and hatch.
    Egg,
    /// Hives that give honey.
    Hive,
    /// Animals hidden under grass.
    Grass,
    /// Burrows that carry falling tiles to another column.
    Burrow,
    /// Streams that carry tiles along after each move.
    Stream,
    /// A boss that strikes back.
    Boss,
}

/// Why a level's text was refused, written on one line: `007.txt:12: …`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}:{line}: {problem}", Level::file_name(*.number))]
pub struct LevelError {
    number: u32,
    line: usize,
    problem: String,
}

/// A [`LevelError`] that does not yet know its file.
struct Fault {
    line: usize,
    problem: String,
}

impl Fault {
    fn on(line: usize, problem: impl ToString) -> Self {
        Self { line, problem: problem.to_string() }
    }
}

impl Level {
    /// Reads and checks the text of the level with this number.
    pub fn parse(number: u32, text: &str) -> Result<Self, LevelError> {
        match parse::definition(number, text) {
            Ok(definition) => Ok(Self(Arc::new(definition), Rules::LATEST)),
            Err(Fault { line, problem }) => Err(LevelError { number, line, problem }),
        }
    }

    /// The same level, played by another version of the rules.
    pub(super) fn with_rules(self, rules: &'static Rules) -> Self {
        Self(self.0, rules)
    }

    fn rewritten(&self, lines: &[(&str, Option<String>)]) -> Result<Self, LevelError> {
        let text = entries::rewritten(self.text(), lines);
        Ok(Self::parse(self.number(), &text)?.with_rules(self.rules()))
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

    /// Its place on the trail, if it is an expedition.
    pub fn expedition(&self) -> Option<Expedition> {
        self.0.expedition
    }

    pub(super) fn on_the_trail(&self, expedition: Expedition) -> Result<Self, LevelError> {
        let line = format!("{} {}%", expedition.number, expedition.win_percent);
        self.rewritten(&[("expedition", Some(line))])
    }

    /// Its region, from 0. Expeditions pass through them all in turn.
    pub fn region(&self) -> u32 {
        match self.expedition() {
            Some(expedition) => expedition.teeth_before() % (level_count() / LEVELS_PER_REGION),
            None => (self.number() - 1) / LEVELS_PER_REGION,
        }
    }

    /// The text that it was read from.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The designer's one line on what sets it apart.
    pub fn idea(&self) -> &str {
        &self.0.idea
    }

    /// How many colours it has.
    pub fn colours(&self) -> u8 {
        self.0.colours
    }

    /// Its goals, with nothing done.
    pub fn goals(&self) -> &[Goal] {
        self.0.goals.all()
    }

    /// How many moves it allows.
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

    /// Whether the map marks it as hard.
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
                obstacle.traits().mechanic == mechanic && !field.covered_by(obstacle).is_empty()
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

    /// The game that its file records as a win.
    pub fn recorded_win(&self) -> Option<&History> {
        self.0.tuning.win.as_ref()
    }

    /// Whether it has a recorded win, and that replays to a win without extra moves.
    pub fn is_proven(&self) -> bool {
        self.recorded_win().is_some_and(|win| {
            Game::replay(self, win).is_ok_and(|game| game.is_won() && !game.is_extended())
        })
    }

    pub(super) fn rules(&self) -> &'static Rules {
        self.1
    }

    pub(super) fn opening(&self, generator: &mut Generator) -> (Position, Hidden) {
        let Definition { sample, open, colours, goals, .. } = &*self.0;
        let field = deal(sample, *open, *colours, generator).unwrap_or_else(|| sample.clone());
        let mut hidden = self.0.hidden.clone();
        hidden.hide_anew(field.covered_by(Obstacle::Grass), generator);
        (Position::new(self.rules(), field, *goals), hidden)
    }

    /// How many coconuts or eggs the board is kept supplied with.
    pub(super) fn at_once(&self, target: Target) -> u32 {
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

    /// The count of the fuse that enters during a move, counted from 1.
    pub(super) fn fuse_due(&self, move_number: u32) -> Option<u8> {
        let FuseSchedule { count, every } = self.0.new_fuses?;
        // It burns once before the player's next move, like the others.
        move_number.is_multiple_of(every).then_some(count + 1)
    }
}
