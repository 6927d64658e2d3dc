import type { VNode } from "preact";
import type { Point } from "../board/cells";

interface Props {
  /** The middle of a cell, for a hand on a board. */
  from?: Point;
  /** The cell that it travels to. With none, or the same one, it taps. */
  to?: Point;
  /** Set if it goes away once it has made its point. */
  leaves?: boolean;
}

/**
 * A hand that shows what to touch, and takes no touch itself. It taps the middle of its nearest
 * positioned ancestor. A `Button` has one if it is `pointed`, and a board has `pointOut`.
 */
export function Hand({ from, to = from, leaves }: Props): VNode {
  const [dx, dy] = from && to ? [to.x - from.x, to.y - from.y] : [0, 0];
  const travels = dx !== 0 || dy !== 0;
  return (
    <span
      class={`hand${travels ? " travels" : ""}${leaves ? " leaves" : ""}`}
      style={from && { "--x": from.x, "--y": from.y, "--dx": dx, "--dy": dy }}
      aria-hidden="true"
    >
      {travels && !leaves && (
        <svg viewBox="-10 -10 20 20" aria-hidden="true">
          <path
            d="M-7-2.5h6v-5L8 0l-9 7.5v-5h-6Z"
            transform={`rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`}
          />
        </svg>
      )}
    </span>
  );
}
