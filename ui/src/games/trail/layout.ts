// Where things stand on a trail's map, in points: x from the middle, and y from the top.
import type { Point } from "../../kit/board/cells";

export const MAP_HEIGHT = 612;
export const HORIZON = 138;
/** Where the team sets out, and where the last fork's ways meet before the boss. */
const FOOT = 590;
const TOP = 192;
/** It waits to one side, so that the team faces it and does not stand in front of it. */
const BOSS: Point = { x: -84, y: 168 };
/** How much nearer the first fork looks than the last. */
const PERSPECTIVE = 0.2;
const STEM = 0.09;
const ROUNDNESS = 0.7;
/** How far the ways swing out, in turn, so that no two loops are alike. */
const REACHES = [92, 78, 84, 98, 76, 90, 82];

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
    const beyond = progress - this.forks;
    if (beyond >= 0)
      return { x: BOSS.x * beyond ** 2, y: TOP + (BOSS.y - TOP) * beyond * (2 - beyond) };
    if (progress <= 0) return { x: 0, y: FOOT + ((TOP - FOOT) * progress) / this.forks };
    // A loop has a short stem at each end, and is rounded between them.
    const [stop, part] = [Math.floor(progress), progress % 1];
    const turn = Math.min(1, Math.max(0, (part - STEM) / (1 - 2 * STEM)));
    const rounding = ((1 - Math.cos(turn * Math.PI)) / 2 - turn) * ROUNDNESS * (1 - 2 * STEM);
    const share = (progress + rounding) / this.forks;
    const climb = share * (1 + PERSPECTIVE * 0.6 * (1 - share));
    const sway = (this.region % 2 ? 30 : -30) * Math.sin(share * 2 * Math.PI) * (1 - share / 2);
    const reach = REACHES[(2 * stop + way + this.region) % REACHES.length] as number;
    const bulge = reach * Math.sin(turn * Math.PI) * this.scaleAt(progress);
    return { x: sway + (way === 0 ? -bulge : bulge), y: FOOT + (TOP - FOOT) * climb };
  }

  /** One way between two points of progress, for an SVG polyline. */
  line(from: number, to: number, way: number): string {
    const points = Array.from({ length: 45 }, (_, step) =>
      this.pointAt(from + ((to - from) * step) / 44, way),
    );
    return points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
  }
}
