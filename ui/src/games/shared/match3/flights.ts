// Things fly from the board to the panel, and count when they land. No scene waits for them.
import type { PictureName } from "../../../../art/names.ts";
import type { Board } from "../../../kit/board/board";
import type { Point } from "../../../kit/board/cells";
import { isStill } from "../../../kit/board/detail";
import type { Particle } from "../../../kit/board/particle";
import type { Stage } from "../../../kit/board/stage";

const FLIGHT_MS = 420;
/** Things land together on this beat, since each landing redraws the panel. */
const BEAT_MS = 80;
/** Those that set out together land over this many beats, unless told otherwise. */
const WAVES = 4;
/** The rest of a big haul counts with them, unseen. */
const MOST_FLYING = 24;

/** Something that sets out for the panel. */
export interface Flier {
  picture: PictureName;
  from: Point;
  delay: number;
  /** Its width in cells as it sets out. */
  size: number;
}

/** False if the scene has no time for a flight, or the player or the device would rather have none. */
export function canFly({ skipping, hurried }: Stage): boolean {
  return !skipping && !hurried && !isStill.peek();
}

/** Told how many things have just landed. They were not seen if the scene left no room for it. */
export type OnLanding = (count: number, wereSeen: boolean) => void;

/**
 * Flies things in an arc to an element, which bumps as they land. `onLanding` hears of each thing
 * exactly once: at once if nothing can fly now, and early if the board's effects are cleared.
 */
export function flyTo(
  board: Board,
  target: HTMLElement | null,
  fliers: Flier[],
  onLanding: OnLanding,
  waves = WAVES,
): void {
  const { stage, effects } = board;
  if (!target || !canFly(stage)) {
    onLanding(fliers.length, false);
    return;
  }

  const to = board.pointOver(target);
  const landings = new Map<number, number>();
  const flights = fliers.map((flier, index) => {
    const beats = Math.round((flier.delay + FLIGHT_MS) / BEAT_MS) + (index % waves);
    const landsAt = beats * BEAT_MS;
    landings.set(landsAt, (landings.get(landsAt) ?? 0) + 1);
    return arc(flier, to, landsAt);
  });
  effects.emit(flights.slice(0, MOST_FLYING));
  for (const [landsAt, count] of landings) {
    effects.whenLanded(landsAt, (wereSeen) => {
      if (wereSeen) stage.start([{ element: target, keyframes: "catch", duration: 240 }]);
      onLanding(count, wereSeen);
    });
  }
}

/** It swings out on its own side of the target, and gathers speed. */
function arc({ picture, from, delay, size }: Flier, to: Point, landsAt: number): Particle {
  const side = from.x < to.x ? -1 : 1;
  return {
    picture,
    from,
    to,
    bend: { x: side * 0.5 + (from.x - to.x) * 0.2, y: 0 },
    size: [size, size * 0.62],
    spin: side * -0.4,
    easing: "in",
    delay,
    life: landsAt - delay,
    fade: 0.02,
    vital: true,
  };
}
