//! A painting as the text of `docs/dev/levels.md`, and back.

use std::fmt::{self, Display, Formatter};

use super::painting::{CELLS, Frame, Painting};
use crate::cell::{Cell, MAX_SIDE};
use crate::journey::level::entries::Entries;
use crate::journey::level::fault::{LevelCause, LineError, Problem};
use crate::journey::level::goals::{self, GoalChoice};
use crate::journey::level::grid::{self, Grid};
use crate::journey::level::square::Square;
use crate::journey::level::{FuseSchedule, Level, LevelError, features, parse};
use crate::journey::moves::History;

/// A built level has no place on the map, but every level has a number.
const NUMBER: u32 = 1;
const IDEA: &str = "Built in the Workshop.";
/// The win rate for which moves are suggested.
pub(super) const TARGET_PERCENT: u32 = 60;
/// In a painting's own text, this stands for goals or animals that follow it.
const FOLLOW: &str = "follow";

impl Painting {
    /// The level as it is played. The cells of a refusal are those of the canvas.
    pub fn level(&self) -> Result<Level, LevelError> {
        let text = self.file(self.stars, None, None);
        Level::parse(NUMBER, &text).map_err(|error| error.moved_to(self.frame().corner))
    }

    /// The level's file, with what measuring has found: its stars, a win and the win rate.
    pub fn file(
        &self,
        stars: Option<[u64; 2]>,
        win: Option<&History>,
        win_percent: Option<u32>,
    ) -> String {
        let target = win_percent.unwrap_or(TARGET_PERCENT).max(parse::LOWEST_TARGET);
        let head = format!("title: {}", self.title);
        let mut text = format!("{}\nidea: {IDEA}\ntarget: {target}%\n", head.trim_end());
        text += &self.play();
        text.extend(stars.map(|[two, three]| format!("stars: {two} {three}\n")));
        text.extend(win.map(|win| format!("win: {win}\n")));
        text
    }

    /// The lines that decide how it plays. Two paintings with the same have the same games.
    pub fn play(&self) -> String {
        self.lines(self.frame(), &goal_list(&self.goal_choices()), &size_list(&self.hidden()))
    }

    fn lines(&self, frame: Frame, goals: &str, hidden: &str) -> String {
        let letter = |column| char::from(b'a' + column - frame.corner.column());
        let burrows =
            self.burrows.iter().map(|&(from, to)| format!("{}>{}", letter(from), letter(to)));
        let streams = self.streams.iter().map(|stream| corners(stream, frame));
        let fuses = |FuseSchedule { count, every }| format!("{count} every {every}");
        let boss = self.boss.map(|(boss, every)| format!("{boss} every {every}"));
        let entries = [
            ("colours", self.colours.to_string()),
            ("goals", goals.to_owned()),
            ("new fuses", self.new_fuses.map(fuses).unwrap_or_default()),
            ("hidden", hidden.to_owned()),
            ("burrows", joined(burrows, " ")),
            ("streams", joined(streams, ", ")),
            ("boss", boss.unwrap_or_default()),
        ];
        let said = entries.iter().filter(|(_, value)| !value.is_empty());
        let head: String = said.map(|(key, value)| format!("{key}: {value}\n")).collect();
        let square = |cell| frame.outer(cell).map_or(Square::HOLE, |cell| self.square(cell));
        let rows = grid::rows(frame.width, frame.height, &square).join("\n  ");
        format!("{head}\nboard:\n  {rows}\nmoves: {}\n", self.moves)
    }

    /// Reads a level's file, or a painting's own text, with any win that it records.
    ///
    /// Every line must be well formed, but the level need not be playable. A small board is set in
    /// the middle of the canvas. Comments, `idea`, `target`, `teaches` and `expedition` are left.
    pub fn read(text: &str) -> Result<(Self, Option<History>), LevelError> {
        Self::read_entries(text).map_err(|error| LevelError::new(NUMBER, error))
    }

    fn read_entries(text: &str) -> Result<(Self, Option<History>), LineError> {
        if text.len() <= Level::MAX_BYTES && (text.contains('\0') || !text.contains("board")) {
            let problem = Problem::new(LevelCause::NotALevel, "the file is not a level's text");
            return Err(LineError::on(1, problem));
        }
        let entries = Entries::of(text)?;
        let colours = entries.required("colours")?.read(parse::colours)?;
        let grid = Grid::parse(entries.required("board")?, &entries.rows, colours)?;
        let (width, height) = (grid.field.board.width(), grid.field.board.height());
        let corner = Cell::at((MAX_SIDE - width) / 2, (MAX_SIDE - height) / 2);
        let frame = Frame { corner, width, height };
        let links =
            entries.optional("burrows", |text| features::links(text, grid.field.board.area()))?;
        let moved = |(from, to)| (from + corner.column(), to + corner.column());
        let stream = |corners| {
            let cells: Option<Vec<_>> =
                features::stream(corners)?.into_iter().map(|cell| frame.outer(cell)).collect();
            let fits = |cells: &Vec<Cell>| (1..=CELLS).contains(&cells.len());
            cells.filter(fits).ok_or(Problem::from("a stream must lie on the board"))
        };
        let streams = entries.optional("streams", |text| text.split(',').map(stream).collect())?;
        let goals = |text| (text != FOLLOW).then(|| goals::choices(text, colours, &mut |_| Ok(())));
        let animals = |text| (text != FOLLOW).then(|| features::animals(text));
        let mut painting = Self {
            squares: [Square::HOLE; CELLS],
            burrows: links.into_iter().flatten().map(moved).collect(),
            streams: streams.unwrap_or_default(),
            colours,
            title: entries.optional("title", Ok::<_, Problem>)?.unwrap_or_default().to_owned(),
            moves: entries.optional("moves", parse::moves)?.unwrap_or(parse::UNTUNED_MOVES),
            stars: entries.optional("stars", parse::stars)?.filter(|&stars| stars != [0; 2]),
            goals: entries.required("goals")?.read(|text| goals(text).transpose())?,
            animals: entries
                .optional("hidden", |text| animals(text).transpose())?
                .unwrap_or(Some(Vec::new())),
            boss: entries.optional("boss", features::boss)?,
            new_fuses: entries.optional("new fuses", features::fuse_schedule)?,
        };
        for (cell, square) in grid.squares {
            *painting.square_mut(frame.outer(cell).expect("the board is on the canvas")) = square;
        }
        Ok((painting, entries.optional("win", str::parse)?))
    }

    /// Lets the goals and the animals follow the painting, where that changes nothing as yet.
    pub fn follow_where_alike(&mut self) {
        if self.animals == Some(self.animals_that_fit()) {
            self.animals = None;
        }
        if self.goals == Some(self.goals_that_follow()) {
            self.goals = None;
        }
    }
}

/// The whole canvas, and only what the maker has set, so that it reads back the same.
impl Display for Painting {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let goals = self.goals.as_deref().map_or(FOLLOW.to_owned(), goal_list);
        let hidden = self.animals.as_deref().map_or(FOLLOW.to_owned(), size_list);
        write!(f, "title: {}\n{}", self.title, self.lines(Frame::CANVAS, &goals, &hidden))?;
        self.stars.map_or(Ok(()), |[two, three]| writeln!(f, "stars: {two} {three}"))
    }
}

fn goal_list(goals: &[GoalChoice]) -> String {
    let goal = |GoalChoice { target, count }: &GoalChoice| match count {
        Some(count) => format!("{count} {target}"),
        None => target.to_string(),
    };
    joined(goals.iter().map(goal), ", ")
}

fn size_list(sizes: &[(u8, u8)]) -> String {
    joined(sizes.iter().map(|(width, height)| format!("{width}x{height}")), " ")
}

/// Where a stream starts, turns and ends.
fn corners(stream: &[Cell], frame: Frame) -> String {
    let is_passed = |index: usize| {
        let sides = index.checked_sub(1).map(|before| stream[before]).zip(stream.get(index + 1));
        sides.is_some_and(|(before, after)| {
            before.column().abs_diff(after.column()) == 2 || before.row().abs_diff(after.row()) == 2
        })
    };
    let corners = (0..stream.len()).filter(|&index| !is_passed(index));
    joined(corners.map(|index| frame.inner(stream[index]).to_string()), " ")
}

fn joined(words: impl Iterator<Item = String>, gap: &str) -> String {
    words.collect::<Vec<_>>().join(gap)
}
