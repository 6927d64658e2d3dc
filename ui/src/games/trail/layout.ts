// Where things stand on a trail's map, in points: x from the middle, and y from the top.
import type { Point } from "../../kit/board/cells";

export const MAP_HEIGHT = 612;
export const HORIZON = 138;
/** Where the team sets out, and where the last fork's ways meet before the boss. */
const FOOT = 590;
const TOP = 196;
const BOSS: Point = { x: 0, y: 164 };
/** How much nearer the first fork looks than the last. */
const PERSPECTIVE = 0.2;

/**
 * The path of a trail: a loop for each fork, and then one way to the boss. `progress` counts
 * stops, so a fork is at a whole number, and the places on its ways at the half after it.
 */
export class TrailLayout {
  private readonly forks: number;

  constructor(
    stops: number,
    private readonly region: number,
  ) {
    this.forks = stops - 1;
  }

  /** How large things are there, against those at the start. */
  scaleAt(progress: number): number {
    return 1 - PERSPECTIVE * Math.max(0, progress / this.forks);
  }

  /** Way 0 bends to the left, and way 1 to the right. */
  pointAt(progress: number, way: number): Point {
    if (progress >= this.forks)
      return { x: BOSS.x, y: TOP + (BOSS.y - TOP) * (progress - this.forks) };
    const share = progress / this.forks;
    const climb = share * (1 + PERSPECTIVE * 0.6 * (1 - share));
    const y = FOOT + (TOP - FOOT) * climb;
    if (progress <= 0) return { x: 0, y };
    const sway = (this.region % 2 ? 26 : -26) * Math.sin(share * 2 * Math.PI) * (1 - share / 2);
    const bulge = Math.sin((progress % 1) * Math.PI) ** 0.9;
    return { x: sway + (way === 0 ? -92 : 92) * bulge * this.scaleAt(progress) ** 2, y };
  }

  /** One way between two points of progress, for an SVG polyline. */
  line(from: number, to: number, way: number): string {
    const points = Array.from({ length: 33 }, (_, step) =>
      this.pointAt(from + ((to - from) * step) / 32, way),
    );
    return points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
  }
}
