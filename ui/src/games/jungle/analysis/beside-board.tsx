import { type ComponentChildren, render } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Board } from "../../../kit/board/board";
import { createDiv } from "../../../kit/board/dom";

/** Draws its children in a strip down the board's left side, which is exactly as tall as the board. */
export function BesideBoard(props: { board: Board; children?: ComponentChildren }): null {
  const [strip] = useState(() => createDiv("beside-board", props.board.element));
  useLayoutEffect(() => render(props.children, strip));
  useLayoutEffect(() => () => render(null, strip), [strip]);
  return null;
}
