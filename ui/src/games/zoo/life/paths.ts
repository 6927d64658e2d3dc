// The stepping stones that join a habitat's things, wherever the player has put them.
import { type Field, isWet, type Point, scaleAt } from "./field";
import type { Fixture } from "./fixtures";

/** From one stone to the next, in points. */
const STRIDE = 21;

/** A stone's side, and then its top. They let the ground show through, so that they suit any. */
export const PAVING = [
  { colour: "#2a1c3a30", drop: 1.8 },
  { colour: "#fff3d6b8", drop: 0 },
];

function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** The shortest ways that join all the points, by Prim's algorithm. */
function waysBetween([first, ...rest]: Point[]): [Point, Point][] {
  const joined = first ? [first] : [];
  return rest.map(() => {
    const [way] = joined
      .flatMap((from) =>
        rest.filter((to) => !joined.includes(to)).map((to): [Point, Point] => [from, to]),
      )
      .sort((one, other) => distance(...one) - distance(...other)) as [[Point, Point]];
    joined.push(way[1]);
    return way;
  });
}

/** Points along a way that sags towards the viewer, so that it leaves each thing by its front. */
function stepsAlong(from: Point, to: Point): Point[] {
  const count = Math.round(distance(from, to) / STRIDE);
  const sag = Math.abs(to.x - from.x) * 0.14;
  const swerve = (to.y - from.y) * 0.12;
  return Array.from({ length: count + 1 }, (_, index) => {
    const share = index / Math.max(1, count);
    return {
      x: from.x + (to.x - from.x) * share + Math.sin(share * 2 * Math.PI) * swerve,
      y: from.y + (to.y - from.y) * share + Math.sin(share * Math.PI) * sag,
    };
  });
}

/** All the stones, as one SVG path. None lies in water or on another. */
export function pathsOf(field: Field, fixtures: Fixture[]): string {
  const fronts = fixtures
    .filter(({ purpose, footing }) => purpose && !footing)
    .map(({ x, y }) => ({ x, y: y + 12 }));
  const stones: Point[] = [];
  for (const step of waysBetween(fronts).flatMap((way) => stepsAlong(...way)))
    if (!isWet(field, step) && stones.every((stone) => distance(stone, step) > STRIDE * 0.7))
      stones.push(step);
  return stones
    .map(({ x, y }, index) => {
      const radius = (7 + (index % 3)) * scaleAt(field, y);
      const arc = `a${radius} ${radius * 0.55} 0 0 0`;
      return `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0`;
    })
    .join("");
}
