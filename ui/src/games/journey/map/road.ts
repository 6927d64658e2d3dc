// Where things lie in one region of the map, in points: x from the middle, and y from the top.
import type { Point } from "../../../kit/board/cells";
import { distance } from "../../../kit/board/cells";

/** How far above a region's foot each part of it lies. */
const RISES = {
  crossing: 82,
  gate: 178,
  firstTurn: 300,
  firstBend: 440,
  lastLevel: 1372,
  lair: 1462,
};
const HEIGHT = 1665;
/** The last region has this much more, for its mountain. */
const SUMMIT = 215;
const BEND_GAP = 198;
/** How far the bends swing out, in turn, so that no two regions are alike. */
const REACHES = [104, 88, 112, 96, 110, 80, 108];
/** How much further they swing in a wide window. */
const WIDE_SPREAD = 1.7;
/** The length of road before the first level, which keeps it clear of the region's banner. */
const LEAD_IN = 100;
const POINTS_PER_BEND = 40;
/** Half of the narrowest map, less half of the marker. */
const MARKER_REACH = 140;
/** Where the marker may stand, to either side of its level. The first is the best. */
const MARKER_SPOTS = [
  { x: 78, y: -12 },
  { x: 78, y: 6 },
  { x: 72, y: -34 },
  { x: 74, y: 26 },
];

/** An S from one bend up to the next, which leaves and arrives going straight up. */
function swing(from: Point, to: Point): Point[] {
  return Array.from({ length: POINTS_PER_BEND }, (_, index) => {
    const share = (index + 1) / POINTS_PER_BEND;
    const across = share * share * (3 - 2 * share);
    const up = share + Math.sin(share * 2 * Math.PI) * 0.075;
    return { x: from.x + (to.x - from.x) * across, y: from.y + (to.y - from.y) * up };
  });
}

/** So many points at even distances along a line, from `LEAD_IN` to its end. */
function spaced(line: Point[], count: number): Point[] {
  let length = 0;
  const lengths = line.map((point, index) => {
    length += distance(point, line[index - 1] ?? point);
    return length;
  });
  return Array.from({ length: count }, (_, index) => {
    const wanted = length - ((length - LEAD_IN) * (count - 1 - index)) / (count - 1);
    return line[lengths.findIndex((reached) => reached >= wanted)] as Point;
  });
}

/** A region's road. It enters and leaves in the middle, so each region's joins the next one's. */
export class Road {
  readonly height: number;
  readonly crossing: number;
  readonly gate: number;
  readonly lair: number;
  /** The region's prize stands here, which in the last region is the road's end. */
  readonly prize: number;
  readonly bends: Point[];
  /** The road's middle, from the foot up. */
  readonly line: Point[];
  readonly levels: Point[];

  constructor(
    readonly region: number,
    levels: number,
    readonly isLast: boolean,
    isWide: boolean,
  ) {
    this.height = HEIGHT + (isLast ? SUMMIT : 0);
    this.crossing = this.height - RISES.crossing;
    this.gate = this.height - RISES.gate;
    this.lair = this.height - RISES.lair;
    this.prize = isLast ? 118 : 36;

    const bends = Array.from({ length: 5 }, (_, bend) => ({
      x: (REACHES[(bend + 2 * region) % REACHES.length] as number) * (-1) ** (bend + region),
      y: this.height - RISES.firstBend - bend * BEND_GAP,
    }));
    const start = { x: 0, y: this.height - RISES.firstTurn };
    const end = { x: 0, y: this.height - RISES.lastLevel };
    const winding = [...bends, end].flatMap((to, index) => swing(bends[index - 1] ?? start, to));
    const spread = ({ x, y }: Point): Point => ({ x: isWide ? x * WIDE_SPREAD : x, y });
    this.bends = bends.map(spread);
    this.levels = spaced([start, ...winding], levels).map(spread);
    this.line = [
      ...swing({ x: 0, y: region === 0 ? this.crossing : this.height + 30 }, start),
      ...winding.map(spread),
      ...swing(end, { x: 0, y: isLast ? this.lair - 70 : -30 }),
    ];
  }

  /** Whether the road's middle comes within some distance of a point. */
  passes(point: Point, within: number): boolean {
    return this.line.some(
      (other) => Math.abs(other.y - point.y) <= within && distance(point, other) <= within,
    );
  }

  /** Where the player's animal stands, from a level: on the side furthest from the other levels. */
  markerBeside(index: number): Point {
    const level = this.levels[index] as Point;
    const others = this.levels.filter((other) => other !== level);
    const reach = Math.max(MARKER_REACH, ...this.bends.map(({ x }) => Math.abs(x)));
    const room = ({ x, y }: Point): number =>
      Math.min(74, ...others.map((other) => distance(other, { x: level.x + x, y: level.y + y })));
    return MARKER_SPOTS.flatMap(({ x, y }) => [
      { x: -x, y },
      { x, y },
    ])
      .filter(({ x }) => Math.abs(level.x + x) <= reach)
      .reduce((best, spot) => (room(spot) > room(best) ? spot : best));
  }
}

/** Points as an SVG path. */
export function pathThrough(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}
