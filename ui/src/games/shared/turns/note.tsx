import { render } from "preact";
import { readAloud } from "../../../audio/voice";
import type { Board } from "../../../kit/board/board";
import { createDiv } from "../../../kit/board/dom";
import type { Cell } from "../../../protocol";
import { announce } from "../../../state/messages";
import { isLittleOne } from "../../../state/overview";
import { PictureSentence, type Sentence } from "../wordless/picture-sentence";

/**
 * A few words for the player to move, near the middle but clear of the cells they are about. They
 * are `turned` for a player across the table. A little one hears them, and sees the `sentence`.
 */
export function showNote(
  board: Board,
  text: string,
  about: Cell[],
  turned: boolean,
  sentence?: Sentence,
): void {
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
  readAloud(text);
  const pictured = isLittleOne.peek() && sentence;
  effects.remove("board-note");
  const note = effects.say(
    "board-note",
    pictured ? "" : text,
    point,
    { duration: pictured ? 3400 : 2600, keyframes: "fade-through", steady: true },
    { turn: turned ? "180deg" : "0deg" },
  );
  if (!pictured) return;
  note.classList.add("pictured");
  render(<PictureSentence sentence={pictured} />, createDiv("", note));
}
