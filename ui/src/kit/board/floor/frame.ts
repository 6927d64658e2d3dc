// The way round a board's edge, for a material to be laid along. Lengths are in the frame's own
// units, which are about a CSS pixel on a phone.
import { type Brush, seeded } from "../../scenery/scene";
import { centreOf, type Point } from "../cells";
import { type Corner, outlinesOf } from "./outline";

/** The room that a board leaves for its frame. The rest hangs over the margin round it. */
export const BORDER = 6;
export const BREADTH = 10;
/** How far ornaments and the shadow may reach from the cells. */
export const REACH = 18;

const MIDDLE = BREADTH / 2;

/** A straight stretch of the frame's middle line, from its left or upper end. */
interface Run extends Point {
  length: number;
  side: Side;
}

type Side = "top" | "right" | "bottom" | "left";

export class Frame implements Brush {
  /** The floor's edge. */
  readonly outline = new Path2D();
  /** From 0 to 1, and the same for every painting. */
  readonly random = seeded(3);
  private readonly runs: Run[] = [];
  private readonly outerCorners: Point[] = [];

  constructor(
    readonly pen: CanvasRenderingContext2D,
    cells: Point[],
    private readonly cell: number,
  ) {
    for (const corners of outlinesOf(cells)) this.trace(corners);
  }

  /** Paints from the floor's edge out to `reach`, so the widest band goes first. */
  band(colour: string, reach: number, drop = 0): void {
    this.at({ x: 0, y: drop }, () => {
      this.pen.strokeStyle = colour;
      this.pen.lineWidth = 2 * reach;
      this.pen.stroke(this.outline);
    });
  }

  /** Divides each side into pieces. The pen is at a piece's start, with x along it. */
  pieces(about: number, paint: (length: number, side: Side, index: number) => void): void {
    for (const run of this.runs) {
      const count = Math.max(1, Math.round(run.length / about));
      for (let index = 0; index < count; index += 1) {
        this.at(run, () => {
          // Mirrored and not turned, so that the light falls from the left as it does from above.
          if (run.side === "left" || run.side === "right") this.pen.transform(0, 1, 1, 0, 0, 0);
          this.pen.translate((index * run.length) / count, 0);
          paint(run.length / count, run.side, index);
        });
      }
    }
  }

  /** Dots the sides with ornaments, which stand upright. */
  dots(gap: number, paint: (side: Side, index: number) => void): void {
    this.pieces(gap, (length, side, index) => {
      this.pen.translate(length / 2, 0);
      if (side === "left" || side === "right") this.pen.transform(0, 1, 1, 0, 0, 0);
      paint(side, index);
    });
  }

  /** Puts an ornament on each corner that points outwards. */
  corners(paint: () => void): void {
    for (const corner of this.outerCorners) {
      this.at(corner, () => {
        this.pen.scale(0.85, 0.85);
        paint();
      });
    }
  }

  private at({ x, y }: Point, paint: () => void): void {
    this.pen.save();
    this.pen.translate(x, y);
    paint();
    this.pen.restore();
  }

  private trace(corners: Corner[]): void {
    const { cell, outline } = this;
    const nth = (index: number): Corner =>
      corners[(index + corners.length) % corners.length] as Corner;
    const heading = (index: number): Point => ({
      x: Math.sign(nth(index + 1).x - nth(index).x),
      y: Math.sign(nth(index + 1).y - nth(index).y),
    });
    // The cells are on the outline's right hand, so the frame is on its left.
    const middleAt = (index: number): Point => ({
      x: nth(index).x * cell + MIDDLE * (heading(index - 1).y + heading(index).y),
      y: nth(index).y * cell - MIDDLE * (heading(index - 1).x + heading(index).x),
    });
    const start = centreOf([nth(-1), nth(0)]);
    outline.moveTo(start.x * cell, start.y * cell);
    corners.forEach(({ x, y, convex }, index) => {
      outline.arcTo(x * cell, y * cell, nth(index + 1).x * cell, nth(index + 1).y * cell, 3);
      const [from, to, way] = [middleAt(index), middleAt(index + 1), heading(index)];
      // A little way in from the middle, so that an ornament stays on a narrow screen.
      if (convex)
        this.outerCorners.push({
          x: 0.3 * x * cell + 0.7 * from.x,
          y: 0.3 * y * cell + 0.7 * from.y,
        });
      this.runs.push({
        x: Math.min(from.x, to.x),
        y: Math.min(from.y, to.y),
        length: Math.hypot(to.x - from.x, to.y - from.y),
        side: way.x > 0 ? "top" : way.x < 0 ? "bottom" : way.y > 0 ? "right" : "left",
      });
    });
    outline.closePath();
  }
}
