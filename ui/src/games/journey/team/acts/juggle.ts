// The two tiles jump into its hands, go round over its head, and land in each other's places.
import { centreOf, type Point } from "../../../../kit/board/cells";
import type { Motion } from "../../../../kit/board/motion";
import { delayed, shockWave, sparks } from "../../../../kit/board/sprays";
import { transformFor } from "../../../../kit/board/sprite";
import type { Act } from "./act";

const CATCH_MS = 160;
const ROUNDS_MS = 440;
const THROW_MS = 180;
const LENGTH_MS = CATCH_MS + ROUNDS_MS + THROW_MS;
/** The loop is drawn in this many straight pieces. */
const PIECES = 18;

/** From one cell, one and a half times round a loop, to another. `side` is the hand that catches it. */
function flight(from: Point, to: Point, hub: Point, side: number): Keyframe[] {
  const loop = Array.from({ length: PIECES + 1 }, (_, piece) => {
    const angle = (3 * Math.PI * piece) / PIECES;
    const point = {
      x: hub.x + side * Math.cos(angle) * 0.95,
      y: hub.y + side * Math.sin(angle) * 0.6,
    };
    return { point, time: CATCH_MS + (ROUNDS_MS * piece) / PIECES, scale: 1.25 };
  });
  const stops = [
    { point: from, time: 0, scale: 1 },
    ...loop,
    { point: to, time: LENGTH_MS, scale: 1 },
  ];
  return stops.map(({ point, time, scale }) => ({
    offset: time / LENGTH_MS,
    transform: `${transformFor(point)} scale(${scale})`,
  }));
}

export const juggle: Act = {
  throws: [],

  stand({ board: { geometry }, at, event }) {
    const { x, y } = centreOf([at, geometry.pointOf(event.to ?? event.at)]);
    // The loop needs room above it and on both sides.
    return { x: Math.min(Math.max(x, 1), geometry.width - 2), y: Math.max(y + 0.8, 2) };
  },

  perform({ board, tiles, event }, animal) {
    const { x, y } = animal.pose;
    const hub = { x, y: y - 1.85 };
    animal
      .to(CATCH_MS, { stretch: 1.12 })
      .repeat(3, ROUNDS_MS / 6, { lean: 13, stretch: 0.9 }, { lean: -13, stretch: 1.08 })
      .leap(THROW_MS, 0.5, { x, y, lean: 0 });

    const motions = event.moves.map((move, index): Motion => {
      const [from, to] = [board.geometry.pointOf(move.from), board.geometry.pointOf(move.to)];
      board.effects.emit(delayed(LENGTH_MS, [shockWave(to, 2, 300), ...sparks(to, 3, 1)]));
      const slide = tiles.at(move.to).slideTo(to, { duration: LENGTH_MS });
      return { ...slide, keyframes: flight(from, to, hub, index === 0 ? -1 : 1) };
    });
    board.effects.emit(delayed(CATCH_MS, sparks(hub, 6, 1.6)));
    return { reaches: () => LENGTH_MS, motions };
  },
};
