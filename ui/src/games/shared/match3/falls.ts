import type { Board } from "../../../kit/board/board";
import type { Point } from "../../../kit/board/cells";
import type { Motion } from "../../../kit/board/motion";
import { type Sprite, transformFor } from "../../../kit/board/sprite";

export const GRAVITY = "cubic-bezier(0.33, 0, 0.67, 0.33)";
/** A tile squashes on landing, and then springs back. */
const SQUASH_MS = 45;
const SPRING_MS = 85;

/** Where a falling tile is, so many milliseconds into the fall. */
export interface Stop {
  time: number;
  point: Point;
  /** A new tile starts unseen, where it has no edge to come from behind. */
  unseen?: boolean;
}

/** A tile's whole way down. It goes straight from each stop to the next. */
export interface FallPath {
  sprite: Sprite;
  stops: Stop[];
}

/**
 * Plays the falls of one step, landings included, as one animation a tile. They all start and end
 * together, since a web view works hardest in the frames where an animation does either.
 */
export function playFalls({ stage }: Board, ways: FallPath[]): Promise<void> {
  const landsAt = Math.max(0, ...ways.flatMap(({ stops }) => stops.map(({ time }) => time)));
  const duration = landsAt + SQUASH_MS + SPRING_MS;
  stage.cue({ sound: "land", delay: landsAt * stage.pace });
  return stage.play(ways.map((way) => motionOf(way, duration)));
}

function motionOf({ sprite, stops }: FallPath, duration: number): Motion {
  const [first, last] = [stops[0], stops[stops.length - 1]] as [Stop, Stop];
  const fades = stops.some(({ unseen }) => unseen);
  const frame = ({ time, point, unseen }: Stop, scale = "1, 1"): Keyframe => ({
    offset: Math.min(1, time / duration),
    transform: `${transformFor(point)} scale(${scale})`,
    easing: time === 0 ? GRAVITY : "linear",
    ...(fades && { opacity: unseen ? 0 : 1 }),
  });
  const sunk = { x: last.point.x, y: last.point.y + 0.09 };
  const keyframes = [
    frame({ ...first, time: 0 }),
    ...stops.map((stop) => frame(stop)),
    frame({ time: last.time + SQUASH_MS, point: sunk }, "1.14, 0.8"),
    frame({ ...last, time: last.time + SQUASH_MS + SPRING_MS }),
    frame({ ...last, time: duration }),
  ];
  sprite.place(last.point);
  return { element: sprite.element, keyframes, duration, calm: "fade-in" };
}
