import type { PictureName } from "../../../../../art/names.ts";
import type { Board } from "../../../../kit/board/board";
import { distance, type Point } from "../../../../kit/board/cells";
import type { Motion } from "../../../../kit/board/motion";
import type { EventOf } from "../../../shared/match3/script";
import type { Tiles } from "../../../shared/match3/tiles";
import type { Pose, Routine } from "../routine";

/** One use of a power, in the board's points. */
export interface Scene {
  board: Board;
  tiles: Tiles;
  event: EventOf<"power">;
  /** Where it was aimed. */
  at: Point;
  /** What it strikes or changes, nearest to `at` first. */
  targets: Point[];
}

export interface Performance {
  /** When it reaches a target, which then breaks or changes. With no targets, when the script goes on. */
  reaches(point: Point): number;
  /** What the tiles do meanwhile. */
  motions?: Motion[];
}

/** How a power looks. The animal leaps from its seat to `stand`, performs, and leaps back. */
export interface Act {
  /** The particles' pictures, beyond those that every board has. */
  throws: PictureName[];
  stand(scene: Scene): Point & Partial<Pose>;
  /** Adds to the animal's routine, and throws particles in time with it. */
  perform(scene: Scene, animal: Routine): Performance;
}

/** 1 if the middle of the board is to the right of the aim, and -1 if it is to the left. */
export function inwards({ board, at }: Scene): number {
  return at.x <= board.geometry.centre.x ? 1 : -1;
}

/** A point's place in a list, or 0 if it is not there. */
export function turnOf(points: Point[], point: Point): number {
  return Math.max(
    0,
    points.findIndex((other) => distance(other, point) === 0),
  );
}
