import { t } from "../../../i18n";
import type { Point } from "../../../kit/board/cells";
import { delayed, shockWave, sparks } from "../../../kit/board/sprays";
import type { Advice, JourneyView } from "../../../protocol";
import type { EventOf } from "../../shared/match3/script";
import type { LevelParts } from "../level-parts";

/** It swells where it was won for the first half, and then flies. */
const FLIGHT_MS = 720;

/** Rust takes such a move and gives it back at its end. On screen, the counter just stays still. */
export function isFreeTap({ tapsAreFree }: JourneyView, { to, teammate }: Advice): boolean {
  return tapsAreFree && to === null && teammate === undefined;
}

/** Moves that were gained fly to the counter, which counts them as they arrive. */
export async function gainMoves(
  { board, shown }: LevelParts,
  { moves }: EventOf<"spareMoves">,
  from: Point,
): Promise<void> {
  const { stage, effects } = board;
  const { movesLeft } = shown.value;
  if (movesLeft === null) return;
  const counter = document.querySelector('[data-figure="moves"]');
  const to = counter ? board.pointOver(counter) : { x: from.x, y: -1 };

  stage.tempo = 1;
  const timing = { duration: FLIGHT_MS, easing: "ease-in" };
  const way = { dx: to.x - from.x, dy: to.y - from.y };
  effects.say("spare-moves", t().powers.plus(moves), from, timing, way);
  effects.emit(delayed(FLIGHT_MS, [shockWave(to, 3), ...sparks(to, 6, 1.3)]));
  await stage.play([
    { element: effects.element, keyframes: "linger", calm: "linger", duration: FLIGHT_MS },
  ]);
  shown.value = { ...shown.value, movesLeft: movesLeft + moves };
  stage.cue({ sound: "spareMove", step: 5 }, "match");
}
