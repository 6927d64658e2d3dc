// The ways that particles fly, from which every effect is put together.
import type { PictureName } from "../../../art/names.ts";
import { distance, type Point, plus } from "./cells";
import type { Particle } from "./particle";

/** Steps of this angle spread evenly round a circle, however few there are. */
const GOLDEN_ANGLE = 2.4;

export const PAPERS: PictureName[] = [
  "fx-paper-1",
  "fx-paper-2",
  "fx-paper-3",
  "fx-paper-4",
  "fx-paper-5",
];

export function between(least: number, most: number): number {
  return least + Math.random() * (most - least);
}

export function towards(point: Point, angle: number, reach: number): Point {
  return plus(point, { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach });
}

export function angleOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function delayed(delay: number, particles: Particle[]): Particle[] {
  return particles.map((particle) => ({ ...particle, delay: delay + (particle.delay ?? 0) }));
}

type Spray = Partial<Particle> & Pick<Particle, "size" | "life"> & { count: number; reach: number };

/** Pictures thrown out on all sides of a point, each a little unlike the others. */
export function spray(pictures: PictureName[], from: Point, look: Spray): Particle[] {
  const { count, reach, size, life, spin = 0 } = look;
  const start = between(0, 2 * Math.PI);
  return Array.from({ length: count }, (_, index) => {
    const scale = between(0.75, 1.2);
    return {
      ...look,
      picture: pictures[index % pictures.length] as PictureName,
      from,
      to: towards(from, start + index * GOLDEN_ANGLE, reach * between(0.5, 1.15)),
      size: [size[0] * scale, size[1] * scale],
      life: life * between(0.8, 1.1),
      angle: spin ? between(0, 2 * Math.PI) : 0,
      spin: spin * between(-1, 1),
    };
  });
}

/** Pieces of something broken, which jump, tumble and drop. */
export function debris(picture: PictureName, from: Point, count: number, size: number): Particle[] {
  const jump = { x: 0, y: -0.45 };
  return spray([picture], from, {
    count,
    reach: 1.1,
    size: [size, size],
    life: 700,
    spin: 8,
    fall: 2.6,
    fade: 0.25,
  }).map((piece) => ({ ...piece, to: plus(piece.to ?? from, jump) }));
}

export function sparks(from: Point, count: number, reach: number): Particle[] {
  return spray(["fx-spark", "fx-star"], from, {
    count,
    reach,
    size: [0.65, 0.25],
    life: 560,
    spin: 4,
    fall: 0.5,
  });
}

export function confetti(from: Point, count: number, reach: number, life = 1300): Particle[] {
  return spray(PAPERS, from, {
    count,
    reach,
    size: [0.26, 0.26],
    life,
    travel: life * 0.6,
    spin: 9,
    flips: 7,
    fall: reach * 0.9,
    fade: 0.2,
  });
}

export function glow(from: Point, size: number, life = 300): Particle {
  return { picture: "fx-glow", from, size: [size * 0.5, size], life, fade: 0.7, narrows: true };
}

export function shockWave(from: Point, size: number, life = 420): Particle {
  return { picture: "fx-ring", from, size: [size * 0.15, size], life, fade: 0.55 };
}

export function rays(from: Point, size: number, life = 420): Particle {
  return {
    picture: "fx-rays",
    from,
    size: [size * 0.3, size],
    life,
    spin: 0.9,
    fade: 0.45,
    narrows: true,
  };
}

/** A picture that grows from one point until it reaches another, and then fades. */
export function streak(
  picture: PictureName,
  from: Point,
  to: Point,
  breadth: number,
  travel: number,
): Particle {
  return {
    picture,
    from,
    to: { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 },
    angle: angleOf(from, to),
    length: [0, distance(from, to)],
    size: [breadth, breadth],
    easing: "even",
    travel,
    life: travel + 240,
    fade: 220 / (travel + 240),
    narrows: true,
    vital: true,
    calm: true,
  };
}

/** A flight, and sparks that follow the same way behind it. */
export function withTrail(flight: Particle, count: number): Particle[] {
  const trail = Array.from({ length: count }, (_, index): Particle => {
    const size = 0.6 - (0.35 * index) / count;
    const delay = (flight.delay ?? 0) + 28 * (index + 1);
    return {
      ...flight,
      picture: "fx-spark",
      size: [size, size],
      length: undefined,
      spin: 5,
      delay,
      vital: false,
    };
  });
  return [...trail, flight];
}
