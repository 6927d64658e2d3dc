// Where the points and lines of a rating's graph lie, in hundredths of its width and height.

/** More would be a blur on a phone. */
const MOST_POINTS = 81;
/** A short history leaves room at its right for what is to come. */
const FEWEST_STEPS = 3;
const NARROWEST_RANGE = 200;
const MOST_GRID_STEPS = 6;
const GRID_STEPS = [50, 100, 200, 300, 400, 500, 1000];

export interface Point {
  /** How many results it comes after. */
  after: number;
  value: number;
  x: number;
  y: number;
}

export interface Plot {
  points: Point[];
  /** The round numbers that have a line, lowest first. */
  grid: number[];
  /** A rating's distance from the top. */
  y(value: number): number;
}

/** Plots the values from the place `first` on. A long history is sampled, with its ends and peak. */
export function plot(values: number[], first = 0): Plot {
  const steps = values.length - 1 - first;
  const count = Math.min(steps + 1, MOST_POINTS);
  const even = Array.from(
    { length: count },
    (_, index) => first + Math.round((index * steps) / Math.max(count - 1, 1)),
  );
  const highest = values.slice(first).reduce((one, other) => Math.max(one, other));
  const places = [...new Set([...even, values.lastIndexOf(highest)])].sort((a, b) => a - b);
  const sampled = places.map((after) => ({ after, value: values[after] ?? 0 }));
  const grid = gridAround(sampled.map(({ value }) => value));
  const [low, high] = [Math.min(...grid), Math.max(...grid)];
  const y = (value: number): number => (100 * (high - value)) / (high - low);
  const x = (after: number): number => (100 * (after - first)) / Math.max(steps, FEWEST_STEPS);
  const points = sampled.map((point) => ({ ...point, x: x(point.after), y: y(point.value) }));
  return { points, grid, y };
}

function gridAround(values: number[]): number[] {
  const low = Math.floor(Math.min(...values) / 100) * 100;
  const high = Math.max(...values, low + NARROWEST_RANGE);
  const stepsOf = (step: number): number => Math.ceil((high - low) / step);
  const step = GRID_STEPS.find((step) => stepsOf(step) <= MOST_GRID_STEPS) ?? 1000;
  return Array.from({ length: stepsOf(step) + 1 }, (_, index) => low + index * step);
}
