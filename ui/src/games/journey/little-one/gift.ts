import { withTrail } from "../../../kit/board/sprays";
import { keyOfTile, pictureOfTile } from "../../shared/match3/pictures";
import type { EventOf } from "../../shared/match3/script";
import type { LevelParts } from "../level-parts";

/** The companion leaps first, so that she looks its way before it lets go. */
const LEAP_MS = 280;
const FLIGHT_MS = 620;
const GIVE_WAY_MS = 120;

export const GIFTS = ["tile-stripe", "tile-burst", "tile-bee", "tile-bomb"] as const;

/** Sends a special in an arc from the companion to its cell, where the old tile gives way. */
export function throwGift(
  { board, tiles }: LevelParts,
  { cell, tile }: EventOf<"gift">,
): Promise<void> {
  const { geometry, effects, stage } = board;
  const companion = document.querySelector(".companion");
  const flight = {
    picture: pictureOfTile(keyOfTile(tile)),
    from: companion ? board.pointOver(companion) : { x: geometry.centre.x, y: -2 },
    to: geometry.pointOf(cell),
    bend: { x: 0, y: -1.2 },
    size: [1.7, 1.1],
    spin: 2 * Math.PI,
    easing: "even",
    delay: LEAP_MS,
    life: FLIGHT_MS,
    fade: 0.02,
    vital: true,
  } as const;
  stage.cue({ sound: "leap", delay: LEAP_MS * stage.pace });
  effects.emit(withTrail(flight, 5));
  const timing = { duration: GIVE_WAY_MS, delay: LEAP_MS + FLIGHT_MS - GIVE_WAY_MS, holds: true };
  return stage.play(
    tiles.has(cell) ? [tiles.at(cell).act("fade-out", { ...timing, calm: "fade-out" })] : [],
  );
}
