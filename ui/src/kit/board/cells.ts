import { type Signal, signal } from "@preact/signals";
import type { Cell } from "../../protocol";

/** A place on a board, in cells from its top left corner. Fractions lie between cells. */
export interface Point {
  x: number;
  y: number;
}

const FIRST_COLUMN = "a".charCodeAt(0);

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The heading from one point to another, in degrees clockwise from the right. */
export function degreesOf(from: Point, to: Point): number {
  return (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
}

export function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function centreOf(points: Point[]): Point {
  const { x, y } = points.reduce(plus, { x: 0, y: 0 });
  return { x: x / points.length, y: y / points.length };
}

/** Converts between cell names, which count rows from the bottom, and points. */
export class Geometry {
  /** Whether it is seen from the far side. Only `Board.turnRound` changes it. */
  readonly turned: Signal<boolean>;

  constructor(
    readonly width: number,
    readonly height: number,
    turned = false,
  ) {
    this.turned = signal(turned);
  }

  get centre(): Point {
    return { x: (this.width - 1) / 2, y: (this.height - 1) / 2 };
  }

  pointOf(cell: Cell): Point {
    return this.turn({
      x: cell.charCodeAt(0) - FIRST_COLUMN,
      y: this.height - Number(cell.slice(1)),
    });
  }

  /** The cell nearest to a point, or null off the board. */
  cellAt(point: Point): Cell | null {
    const { x, y } = this.turn({ x: Math.round(point.x), y: Math.round(point.y) });
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return null;
    return `${String.fromCharCode(FIRST_COLUMN + x)}${this.height - y}`;
  }

  step(cell: Cell, offset: Point): Cell | null {
    return this.cellAt(plus(this.pointOf(cell), offset));
  }

  /** Every cell, in rows from the top. */
  rows(): Cell[][] {
    return Array.from({ length: this.height }, (_, y) =>
      Array.from({ length: this.width }, (_, x) => this.cellAt({ x, y }) as Cell),
    );
  }

  /** Where a point comes to lie when the board is turned round. */
  opposite({ x, y }: Point): Point {
    return { x: this.width - 1 - x, y: this.height - 1 - y };
  }

  private turn(point: Point): Point {
    return this.turned.peek() ? this.opposite(point) : point;
  }
}
