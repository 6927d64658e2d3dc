import { type Point, plus } from "../cells";

/** A corner of an outline, counted from the top left corner of the board. */
export interface Corner extends Point {
  /** False where the outline turns into a notch or round a hole. */
  convex: boolean;
}

/** Clockwise from the right. Side N of a cell starts at its corner N, and runs the way N. */
// biome-ignore format: a table
const WAYS = [{ x: 1, y: 0 }, { x: 0, y: 1 }, { x: -1, y: 0 }, { x: 0, y: -1 }];
// biome-ignore format: a table
const CORNERS = [{ x: 0, y: 0 }, { x: 1, y: 0 }, { x: 1, y: 1 }, { x: 0, y: 1 }];

const way = (side: number): Point => WAYS[(side + 4) % 4] as Point;

/** The corners of each loop that encloses some cells, or a hole among them. */
export function outlinesOf(cells: Point[]): Corner[][] {
  const filled = new Set(cells.map(({ x, y }) => `${x} ${y}`));
  const has = ({ x, y }: Point): boolean => filled.has(`${x} ${y}`);
  const walked = new Set<string>();

  /** Follows the edge with the cells on its right hand. Cells that touch at a corner are joined. */
  function walk(start: Point, startSide: number): Corner[] {
    const corners: Corner[] = [];
    let [cell, side] = [start, startSide];
    while (!walked.has(`${cell.x} ${cell.y} ${side}`)) {
      walked.add(`${cell.x} ${cell.y} ${side}`);
      const end = plus(cell, CORNERS[(side + 1) % 4] as Point);
      const ahead = plus(cell, way(side));
      const aheadLeft = plus(ahead, way(side - 1));
      if (has(aheadLeft)) {
        corners.push({ ...end, convex: false });
        [cell, side] = [aheadLeft, (side + 3) % 4];
      } else if (has(ahead)) {
        cell = ahead;
      } else {
        corners.push({ ...end, convex: true });
        side = (side + 1) % 4;
      }
    }
    return corners;
  }

  return cells
    .flatMap((cell) =>
      WAYS.map((_, side) => (has(plus(cell, way(side - 1))) ? [] : walk(cell, side))),
    )
    .filter((corners) => corners.length > 0);
}
