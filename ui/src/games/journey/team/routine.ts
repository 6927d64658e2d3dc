import type { Point } from "../../../kit/board/cells";
import { transformFor } from "../../../kit/board/sprite";

/** Where an animal is on the board, and how it holds itself. */
export interface Pose extends Point {
  /** In cells. */
  size: number;
  /** 1 to the right, and -1 to the left. */
  faces: number;
  /** How many degrees its nose is raised. */
  lean: number;
  /** Above 1 it is tall and thin, and below 1 it is squashed. */
  stretch: number;
  opacity: number;
}

/** The size at which its picture is drawn, so that it stays sharp as it swells. */
const DRAWN_SIZE = 2;
/** A leap is this many straight pieces. */
const LEAP_PIECES = 6;

export const AT_EASE = { size: 1.7, faces: -1, lean: 0, stretch: 1, opacity: 1 };

export function styleOf({ x, y, size, faces, lean, stretch, opacity }: Pose) {
  const scale = size / DRAWN_SIZE;
  // Its feet stay on the ground as it is squashed.
  const place = transformFor({ x, y: y + (1 - stretch) * size * 0.4 });
  // The pictures face left.
  const body = `scaleX(${-faces}) rotate(${lean}deg) scale(${scale / stretch}, ${scale * stretch})`;
  return { transform: `${place} ${body}`, opacity: String(opacity) };
}

/** An animal's movements, written one after another, which become one animation. */
export class Routine {
  /** How long it lasts so far, in milliseconds. */
  time = 0;
  private readonly steps: { time: number; pose: Pose; easing?: string }[];

  constructor(public pose: Pose) {
    this.steps = [{ time: 0, pose }];
  }

  /** Changes the pose over some milliseconds. */
  to(duration: number, change: Partial<Pose>, easing = "ease-in-out"): this {
    this.time += duration;
    this.pose = { ...this.pose, ...change };
    this.steps.push({ time: this.time, pose: this.pose, easing });
    return this;
  }

  /** Jumps to a place, in an arc that is `height` cells high. */
  leap(duration: number, height: number, change: Point & Partial<Pose>): this {
    const [start, end] = [this.pose, { ...this.pose, stretch: 1, ...change }];
    for (let piece = 1; piece <= LEAP_PIECES; piece++) {
      const share = piece / LEAP_PIECES;
      const mix = (key: keyof Pose): number => start[key] + (end[key] - start[key]) * share;
      const arc = 4 * share * (1 - share);
      const pose = {
        ...end,
        x: mix("x"),
        y: mix("y") - height * arc,
        size: mix("size"),
        lean: mix("lean"),
        stretch: piece === LEAP_PIECES ? end.stretch : 1 + 0.1 * arc,
      };
      this.to(duration / LEAP_PIECES, pose, "linear");
    }
    return this;
  }

  /** Goes through some poses, several times over, taking `duration` for each. */
  repeat(times: number, duration: number, ...changes: Partial<Pose>[]): this {
    for (let round = 0; round < times; round++)
      for (const change of changes) this.to(duration, change);
    return this;
  }

  keyframes(): Keyframe[] {
    // A keyframe's easing is that of the way to the next.
    return this.steps.map(({ time, pose }, index) => ({
      ...styleOf(pose),
      offset: time / this.time,
      easing: this.steps[index + 1]?.easing ?? "linear",
    }));
  }
}
