import type { PictureName } from "../../../art/names.ts";
import type { Point } from "./cells";

const EASINGS = {
  even: (share: number) => share,
  in: (share: number) => share * share,
  out: (share: number) => 1 - (1 - share) ** 3,
  both: (share: number) => share * share * (3 - 2 * share),
};

/** A measure at the start of a flight and at its end. */
type Change = readonly [number, number];

/** One picture's whole flight. Lengths are in cells, times in milliseconds and angles in radians. */
export interface Particle {
  picture: PictureName;
  from: Point;
  to?: Point;
  /** How far the middle of the way bends from a straight line. */
  bend?: Point;
  /** How far gravity has pulled it down by the end. */
  fall?: number;
  size: Change;
  /** Its size along its angle, if that differs. A negative length mirrors it. */
  length?: Change;
  angle?: number;
  spin?: number;
  /** How many times it turns over, like paper in the air. */
  flips?: number;
  easing?: keyof typeof EASINGS;
  delay?: number;
  life: number;
  /** It arrives after this long, and waits for the rest of its life. */
  travel?: number;
  /** It fades away over this share of its life. */
  fade?: number;
  /** It narrows as it fades. Pale light that only fades looks grey on a dark floor. */
  narrows?: boolean;
  /** Part of what a move means, so it is never left out to save work. */
  vital?: boolean;
  /** Under reduced motion it only fades, where it ends. All others are left out. */
  calm?: boolean;
}

/** Where a particle is, and how it looks, at one moment. */
export interface Pose extends Point {
  along: number;
  across: number;
  angle: number;
  opacity: number;
}

function between([start, end]: Change, share: number): number {
  return start + (end - start) * share;
}

export function poseOf(particle: Particle, age: number): Pose {
  const { from, to = from, bend, fall = 0, size, length, narrows } = particle;
  const { life, travel = life, fade = 0.4, easing = "out" } = particle;
  const { angle = 0, spin = 0, flips = 0 } = particle;
  const lived = age / life;
  const gone = EASINGS[easing](Math.min(1, age / travel));
  const bent = 4 * gone * (1 - gone);
  const left = Math.min(1, (1 - lived) / fade);
  const breadth = between(size, gone) * (narrows ? left : 1);
  return {
    x: from.x + (to.x - from.x) * gone + (bend?.x ?? 0) * bent,
    y: from.y + (to.y - from.y) * gone + (bend?.y ?? 0) * bent + fall * lived * lived,
    along: length ? between(length, gone) : breadth,
    across: breadth * Math.cos(Math.PI * flips * lived),
    angle: angle + spin * lived,
    opacity: narrows ? Math.sqrt(left) : left,
  };
}
