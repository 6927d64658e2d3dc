//! Gradient descent, by AdamW, on a floating-point copy of the engine's network.

use std::array;

use menagerie_jungle::engine::network::{
    self, HIDDEN, HIDDEN_ONE, INPUTS, KINDS, MAX_OUTPUT_WEIGHT, OUTPUT_ONE,
};
use menagerie_jungle::{Jumps, Position};
use rand::RngExt;

use super::Random;

type Row = [f32; HIDDEN];

const SQUARES: usize = INPUTS / KINDS / 2;
/// After the inputs' rows come the biases, and then the two rows of output weights.
const BIASES: usize = INPUTS;
const OUTPUTS: usize = INPUTS + 1;
const ROWS: usize = INPUTS + 3;
/// Room for the rows themselves, and for each of the four ways of sharing in [`parts`].
const PARTS: usize = ROWS + 4 * INPUTS;
/// How fast weights shrink. An input's own part shrinks faster, or it would memorise games.
const DECAY: f32 = 0.05;
const OWN_DECAY: f32 = 1.0;

/// A position, and the share of the point that its mover should expect.
pub struct Lesson {
    inputs: [[u16; 4]; 16],
    pieces: u8,
    target: f32,
}

impl Lesson {
    pub fn new(position: &Position, jumps: Jumps, target: f32) -> Self {
        let mut lesson = Self { inputs: [[0; 4]; 16], pieces: 0, target };
        for (slot, views) in lesson.inputs.iter_mut().zip(network::inputs(position, jumps)) {
            *slot = views.map(|input| input as u16);
            lesson.pieces += 1;
        }
        lesson
    }

    fn inputs(&self, view: usize) -> impl Iterator<Item = usize> {
        self.inputs[..self.pieces.into()].iter().map(move |views| views[view].into())
    }
}

/// A row of weights is trained as a sum of parts, most of them shared with similar inputs. What is
/// learned of the wolf on one square then helps with the dog there, and with the wolf elsewhere.
fn parts(row: usize) -> Vec<usize> {
    if row >= INPUTS {
        return vec![row];
    }
    let (foe, kind, square) = (row / SQUARES / KINDS, row / SQUARES % KINDS, row % SQUARES);
    let animal = [0, 1, 2, 3, 4, 5, 6, 7, 5, 6][kind];
    let family = [0, 1, 1, 1, 1, 2, 2, 3, 2, 2][kind];
    let shared =
        [(animal, square), (family, square), (0, square), (kind, 0)].into_iter().enumerate();
    let part =
        |(way, (group, square))| ROWS + way * INPUTS + (foe * KINDS + group) * SQUARES + square;
    shared.map(part).chain([row]).collect()
}

/// A row of trained numbers, with Adam's running means of their slopes and squared slopes.
#[derive(Clone)]
struct Part {
    rows: Vec<usize>,
    values: Row,
    slope: Row,
    square: Row,
}

pub struct Trainer {
    parts: Vec<Part>,
    /// The sums of the parts.
    rows: Vec<Row>,
}

impl Trainer {
    pub fn new(random: &mut Random) -> Self {
        let zero = [0.0; HIDDEN];
        let mut all = vec![Part { rows: vec![], values: zero, slope: zero, square: zero }; PARTS];
        for row in 0..ROWS {
            parts(row).into_iter().for_each(|part| all[part].rows.push(row));
        }
        for (index, part) in all.iter_mut().enumerate() {
            let spread = if index < INPUTS { 0.005 } else { 0.04 };
            part.values = array::from_fn(|_| random.random_range(-spread..spread));
        }
        all[BIASES].values = [0.25; HIDDEN];
        all.retain(|part| !part.rows.is_empty());
        let mut trainer = Self { parts: all, rows: vec![zero; ROWS] };
        trainer.add_up_parts();
        trainer
    }

    /// Takes one step down the slope of a batch's squared error.
    pub fn learn(&mut self, batch: &[Lesson], rate: f32) {
        let mut slopes = vec![[0.0; HIDDEN]; ROWS];
        batch.iter().for_each(|lesson| self.add_slopes(lesson, &mut slopes));
        let limit = f32::from(MAX_OUTPUT_WEIGHT) / f32::from(OUTPUT_ONE);
        for part in &mut self.parts {
            let decay = if matches!(part.rows[..], [0..INPUTS]) { OWN_DECAY } else { DECAY };
            let slope = sum(part.rows.iter().map(|&row| &slopes[row]));
            for (at, value) in part.values.iter_mut().enumerate() {
                // The tiny terms keep unused weights clear of subnormal numbers, which are slow.
                part.slope[at] += 0.1 * (slope[at] - part.slope[at]) + 1e-20;
                part.square[at] += 0.01 * (slope[at] * slope[at] - part.square[at]) + 1e-20;
                let step = part.slope[at] / (part.square[at].sqrt() + 1e-3) + decay * *value;
                *value = (*value - rate * step).clamp(-limit, limit);
            }
        }
        self.add_up_parts();
    }

    /// The mean squared error.
    pub fn error(&self, lessons: &[Lesson]) -> f64 {
        let miss = |lesson: &Lesson| f64::from(self.predict(&self.hidden(lesson)) - lesson.target);
        lessons.iter().map(|lesson| miss(lesson).powi(2)).sum::<f64>() / lessons.len() as f64
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        to_bytes(&self.rows)
    }

    fn add_up_parts(&mut self) {
        self.rows.fill([0.0; HIDDEN]);
        for part in &self.parts {
            part.rows.iter().for_each(|&row| add(&mut self.rows[row], &part.values));
        }
    }

    /// Each view's sums, clipped.
    fn hidden(&self, lesson: &Lesson) -> [Row; 4] {
        array::from_fn(|view| {
            let rows = lesson.inputs(view).chain([BIASES]).map(|row| &self.rows[row]);
            sum(rows).map(|total| total.clamp(0.0, 1.0))
        })
    }

    fn predict(&self, hidden: &[Row; 4]) -> f32 {
        let mut terms = [0.0; HIDDEN];
        for (view, hidden) in hidden.iter().enumerate() {
            let weights = &self.rows[OUTPUTS + view / 2];
            add(&mut terms, &array::from_fn(|at| hidden[at] * hidden[at] * weights[at]));
        }
        1.0 / (1.0 + (-terms.iter().sum::<f32>()).exp())
    }

    fn add_slopes(&self, lesson: &Lesson, slopes: &mut [Row]) {
        let hidden = self.hidden(lesson);
        let predicted = self.predict(&hidden);
        let slope = (predicted - lesson.target) * predicted * (1.0 - predicted);
        for (view, hidden) in hidden.iter().enumerate() {
            let output = OUTPUTS + view / 2;
            add(&mut slopes[output], &hidden.map(|value| slope * value * value));
            let back = array::from_fn(|at| {
                let unclipped = if hidden[at] < 1.0 { hidden[at] } else { 0.0 };
                2.0 * slope * self.rows[output][at] * unclipped
            });
            lesson.inputs(view).chain([BIASES]).for_each(|row| add(&mut slopes[row], &back));
        }
    }
}

/// Weights to start self-play from. One sum counts a side's animals and their nearness to the den.
pub fn novice() -> Vec<u8> {
    let mut rows = vec![[0.0; HIDDEN]; ROWS];
    for (input, row) in rows.iter_mut().enumerate().take(KINDS * SQUARES) {
        let worth = [4, 2, 3, 4, 5, 8, 9, 10, 9, 10][input / SQUARES];
        let (column, rank) = (input % 7, input % SQUARES / 7);
        let advance = rank + 3 - column.abs_diff(3);
        row[..4].fill((3 * worth + advance) as f32 / 400.0);
    }
    rows[BIASES][..4].fill(0.4);
    rows[OUTPUTS][..4].fill(1.9);
    rows[OUTPUTS + 1][..4].fill(-1.9);
    to_bytes(&rows)
}

fn to_bytes(rows: &[Row]) -> Vec<u8> {
    let whole_numbers = rows.iter().enumerate().flat_map(|(index, row)| {
        let one = if index < OUTPUTS { HIDDEN_ONE } else { OUTPUT_ONE };
        row.map(|weight| (weight * f32::from(one)).round() as i16)
    });
    whole_numbers.flat_map(i16::to_le_bytes).collect()
}

fn add(total: &mut Row, row: &Row) {
    total.iter_mut().zip(row).for_each(|(total, value)| *total += value);
}

fn sum<'a>(rows: impl Iterator<Item = &'a Row>) -> Row {
    let mut total = [0.0; HIDDEN];
    rows.for_each(|row| add(&mut total, row));
    total
}
