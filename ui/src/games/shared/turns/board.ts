import type { Board } from "../../../kit/board/board";
import { Geometry } from "../../../kit/board/cells";
import type { Controls } from "../../../kit/board/input";
import type { FromTo, Side } from "../../../protocol";

/** Jungle's squares, with this side at the foot. */
export function jungleGeometry(foot: Side = "red"): Geometry {
  return new Geometry(7, 9, foot === "blue");
}

/** For a board that the keyboard can explore, and nothing can change. */
export const ONLY_LOOKING: Controls = { grab: () => null, tap() {}, release() {}, push() {} };

export function markLastMove({ grid }: Board, last: FromTo | null | undefined): void {
  grid.mark("last-from", last ? [last.from] : []);
  grid.mark("last-to", last ? [last.to] : []);
}
