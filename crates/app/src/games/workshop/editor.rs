//! Changing a draft, with undo and redo.

use menagerie_match3::journey::workshop::{self as rules, FuseSchedule, Painting};
use menagerie_match3::journey::{Obstacle, Target};
use menagerie_match3::{Colour, Tile};

use super::Workshop;
use super::built::{Built, Steps, Stroke};
use crate::host::Now;
use crate::name::tidy_title;
use crate::protocol::{Brush, BuiltId, Cell, DraftEdit, ErrorCode, Failure, GoalChoice};
use crate::store::{Digest, parse_cell};

const MOST_UNDOS: usize = 200;
/// No finger passes so many in one stroke.
const MOST_CELLS_OF_A_STROKE: usize = 10_000;

impl Workshop {
    pub fn edit(&mut self, id: BuiltId, edit: DraftEdit, now: &Now) -> Result<(), Failure> {
        let index = self.index_of(id)?;
        let draft = &mut self.levels[index];
        if draft.sender.is_some() {
            return Err(Failure::not_allowed("a received level can be remixed, but not changed"));
        }
        let painting = draft.edited(edit)?;
        if painting == *draft.painting() {
            return Ok(());
        }
        let marks = std::mem::take(&mut draft.marks);
        // Each mark follows from the last, so a state that an undo comes back to has a new one.
        let last = marks.first().map_or(0, |mark| mark.0);
        draft.marks.insert(Digest::of(format_args!("{last} {painting}")));
        if std::mem::take(&mut draft.is_shared) {
            self.tombstones.add(marks, now.time());
        }
        draft.changed_at = now.time();
        draft.repaint(painting);
        self.levels[index..].rotate_left(1);
        Ok(())
    }
}

impl Built {
    /// The painting that an edit leads to, noted among the steps. A refusal changes nothing.
    fn edited(&mut self, edit: DraftEdit) -> Result<Painting, Failure> {
        let old = self.painting().clone();
        let mut new = old.clone();
        match edit {
            DraftEdit::Stroke { brush, cells, continues } => {
                return self.steps.stroke(old, brush, &cells, continues);
            }
            DraftEdit::Undo => return Ok(self.steps.go_back(old)),
            DraftEdit::Redo => return Ok(self.steps.go_forward(old)),
            DraftEdit::Mirror { on } => self.steps.mirror = on,
            DraftEdit::Clear => {
                new = Painting::default();
                new.title.clone_from(&old.title);
            }
            DraftEdit::Title { title } => new.title = tidy_title(&title)?,
            DraftEdit::Colours { colours } => new.set_colours(colours),
            DraftEdit::Moves { moves } => new.moves = moves,
            DraftEdit::Stars { stars: None } => {
                (new.stars, self.findings.kept_stars) = (None, None)
            }
            DraftEdit::Stars { stars } => new.stars = stars,
            DraftEdit::Goals { goals } => {
                let goals = goals.filter(|goals| !goals.is_empty());
                new.goals = goals.map(|goals| goals.into_iter().map(goal).collect()).transpose()?;
            }
            DraftEdit::Animals { animals } => {
                new.animals =
                    animals.map(|all| all.iter().map(|it| (it.width, it.height)).collect());
            }
            DraftEdit::Boss { boss } => new.boss = boss.map(|boss| (boss.kind, boss.every)),
            DraftEdit::NewFuses { fuses } => {
                new.new_fuses = fuses.map(|it| FuseSchedule { count: it.count, every: it.every });
            }
        }
        // The limits are those of a level's file, and a draft that is saved can always be read.
        let read = Painting::read(&new.to_string());
        let (new, _) =
            read.map_err(|error| Failure::new(ErrorCode::OutOfRange, error.problem()))?;
        self.steps.stroke = None;
        self.steps.note(old, &new);
        Ok(new)
    }
}

impl Steps {
    /// Each piece of a stroke paints the whole of it anew, on the painting as it was before.
    fn stroke(
        &mut self,
        current: Painting,
        brush: Brush,
        cells: &[Cell],
        continues: bool,
    ) -> Result<Painting, Failure> {
        let paint = engine_brush(brush)?;
        let begun = self.stroke.clone().filter(|stroke| continues && stroke.brush == brush);
        let mut stroke =
            begun.unwrap_or(Stroke { brush, cells: Vec::new(), before: current.clone() });
        if stroke.cells.len() + cells.len() > MOST_CELLS_OF_A_STROKE {
            let detail = format!("a stroke has at most {MOST_CELLS_OF_A_STROKE} cells");
            return Err(Failure::new(ErrorCode::OutOfRange, detail));
        }
        for cell in cells {
            stroke.cells.push(parse_cell(cell)?);
        }
        let mut new = stroke.before.clone();
        new.paint(paint, &stroke.cells, self.mirror);
        if current != stroke.before {
            // An earlier piece has made the stroke a step already.
            self.undo.pop();
        }
        self.note(stroke.before.clone(), &new);
        self.stroke = Some(stroke);
        Ok(new)
    }

    fn note(&mut self, old: Painting, new: &Painting) {
        if old != *new {
            self.redo.clear();
            self.undo.push(old);
            self.undo.drain(..self.undo.len().saturating_sub(MOST_UNDOS));
        }
    }

    fn go_back(&mut self, current: Painting) -> Painting {
        self.stroke = None;
        step(&mut self.undo, &mut self.redo, current)
    }

    fn go_forward(&mut self, current: Painting) -> Painting {
        self.stroke = None;
        step(&mut self.redo, &mut self.undo, current)
    }
}

fn step(from: &mut Vec<Painting>, to: &mut Vec<Painting>, current: Painting) -> Painting {
    let Some(next) = from.pop() else { return current };
    to.push(current);
    next
}

fn engine_brush(brush: Brush) -> Result<rules::Brush, Failure> {
    let (tile, obstacle) = (rules::Brush::Tile, rules::Brush::Obstacle);
    let impossible = || Failure::new(ErrorCode::OutOfRange, "no level can have that paint");
    let paint = match brush {
        Brush::Eraser => rules::Brush::Eraser,
        Brush::Hole => rules::Brush::Hole,
        Brush::Empty => rules::Brush::Empty,
        Brush::Colour { colour } => tile(Tile::Colour(Colour::new(colour).ok_or_else(impossible)?)),
        Brush::Stripe => tile(Tile::Stripe),
        Brush::Burst => tile(Tile::Burst),
        Brush::Bee => tile(Tile::Bee),
        Brush::Bomb => tile(Tile::Bomb),
        Brush::Coconut => tile(Tile::Coconut),
        Brush::Moss => obstacle(Obstacle::Moss, 1),
        Brush::Hive => obstacle(Obstacle::Hive, 1),
        Brush::Vine => obstacle(Obstacle::Vine, 1),
        Brush::Crate { layers } => obstacle(Obstacle::Crate, layers),
        Brush::Egg { layers } => obstacle(Obstacle::Egg, layers),
        Brush::Ice { layers } => obstacle(Obstacle::Ice, layers),
        Brush::Grass { layers } => obstacle(Obstacle::Grass, layers),
        Brush::Fuse { count } => rules::Brush::Fuse(count),
        Brush::Stream => rules::Brush::Stream,
        Brush::Burrow => rules::Brush::Burrow,
    };
    paint.is_possible().then_some(paint).ok_or_else(impossible)
}

fn goal(GoalChoice { target, count }: GoalChoice) -> Result<rules::GoalChoice, Failure> {
    let target: Option<Target> = target.to_engine();
    let target = target.ok_or_else(|| Failure::new(ErrorCode::OutOfRange, "no such colour"))?;
    Ok(rules::GoalChoice { target, count })
}
