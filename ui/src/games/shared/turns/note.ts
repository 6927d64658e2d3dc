import type { Board } from "../../../kit/board/board";
import type { Cell } from "../../../protocol";
import { announce } from "../../../state/messages";

/**
 * A few words for the player to move, near the middle but clear of the cells they are about. They
 * are `turned` for a player across the table.
 */
export function showNote(board: Board, text: string, about: Cell[], turned: boolean): void {
  const { effects, geometry } = board;
  const { centre, height } = geometry;
  // A note is up to two rows tall on a board of small squares, and under one on a board of large.
  const clearance = height > 4 ? 2 : 1;
  const isClear = (y: number): boolean =>
    about.every((cell) => Math.abs(geometry.pointOf(cell).y - y) >= clearance);
  const rows = [...Array(height).keys()].sort(
    (one, other) => Math.abs(one - centre.y) - Math.abs(other - centre.y),
  );
  const point = { x: centre.x, y: rows.find(isClear) ?? 0 };
  announce(text);
  effects.remove("board-note");
  effects.say(
    "board-note",
    text,
    point,
    { duration: 2600, keyframes: "fade-through", steady: true },
    { turn: turned ? "180deg" : "0deg" },
  );
}
