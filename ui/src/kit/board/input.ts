import type { Cell } from "../../protocol";
import { shortcutOf } from "../../state/keys";
import type { Geometry, Point } from "./cells";
import type { Grid } from "./grid";

/** One finger on a piece. Offsets are in cells from where it went down. */
export interface Drag {
  move(offset: Point): void;
  /** `slid` is true of a clumsy tap: it went less than half a cell, and did not come back. */
  drop(offset: Point, slid: boolean): void;
  /** The finger came up where it went down, or the gesture was cut short. */
  cancel(): void;
}

export interface Controls {
  /** A finger went down. Returns null if nothing there can be dragged. */
  grab(cell: Cell): Drag | null;
  /** A tap, Enter, Space or a screen reader's double tap. */
  tap(cell: Cell): void;
  /** A gesture was cut short. Nothing may stay chosen, or the next touch would finish a move. */
  release(): void;
  /** Shift with an arrow key. */
  push(from: Cell, to: Cell): void;
  /** A cell that can be dragged a little and let go, with no sound and no result. */
  cellToRehearse?(): Cell | undefined;
}

/** A finger that never strays further than this, in cells, has tapped. */
const TAP_SLOP = 0.22;
/** A pointer's own click arrives within this long of its release. */
const CLICK_ECHO_MS = 400;

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface Touch {
  down: PointerEvent;
  cell: Cell;
  cellSize: number;
  windowWidth: number;
  drag: Drag | null;
  /** The furthest that it has been from where it went down, in cells. */
  reach: number;
}

export function listenToPointer(grid: Grid, geometry: Geometry, controls: Controls): void {
  const { element } = grid;
  let touch: Touch | null = null;

  function follow(
    type: "pointermove" | "pointerup" | "pointercancel" | "lostpointercapture",
    handle: (touch: Touch, offset: Point) => void,
  ): void {
    element.addEventListener(type, (event) => {
      if (touch?.down.pointerId !== event.pointerId) return;
      if (isCancelled(touch, event)) return abandon();
      const offset = {
        x: (event.clientX - touch.down.clientX) / touch.cellSize,
        y: (event.clientY - touch.down.clientY) / touch.cellSize,
      };
      touch.reach = Math.max(touch.reach, Math.hypot(offset.x, offset.y));
      handle(touch, offset);
    });
  }

  function abandon(): void {
    if (!touch) return;
    touch.drag?.cancel();
    touch = null;
    controls.release();
  }

  element.addEventListener("pointerdown", (down) => {
    const cell = grid.cellOf(down);
    if (!cell || down.button !== 0) return;
    // The newest finger wins, so that a thumb resting on the board can't lock it.
    abandon();
    // It has no width in a rehearsal.
    const cellSize = element.clientWidth / geometry.width || 1;
    touch = {
      down,
      cell,
      cellSize,
      windowWidth: innerWidth,
      drag: controls.grab(cell),
      reach: 0,
    };
    // A finger is captured by its cell already, and to take it over would restyle the board again.
    if (down.isTrusted && down.pointerType === "mouse") element.setPointerCapture(down.pointerId);
  });
  follow("pointermove", ({ drag }, offset) => drag?.move(offset));
  follow("pointerup", ({ cell, drag, reach }, offset) => {
    touch = null;
    grid.setTabStop(cell);
    const slid = reach < 0.5 && Math.hypot(offset.x, offset.y) > TAP_SLOP;
    if (reach > TAP_SLOP) return drag?.drop(offset, slid);
    drag?.cancel();
    controls.tap(cell);
  });
  follow("pointercancel", abandon);
  follow("lostpointercapture", abandon);
  listenToClicks(grid, (cell) => controls.tap(cell));
}

/** Screen readers and switch controls send a click with no pointer before it. */
export function listenToClicks(grid: Grid, tap: (cell: Cell) => void): void {
  const { element } = grid;
  let releasedAt = Number.NEGATIVE_INFINITY;
  element.addEventListener("pointerup", () => {
    releasedAt = performance.now();
  });
  element.addEventListener("click", (event) => {
    const cell = grid.cellOf(event);
    if (cell && performance.now() - releasedAt > CLICK_ECHO_MS) tap(cell);
  });
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * Code is slow the first time that it runs, so a board goes through a drag before it is on the
 * page, where nothing else can hear of it.
 */
export function rehearseDrag(grid: Grid, controls: Controls): void {
  const cell = grid.cells.get(controls.cellToRehearse?.() ?? "");
  const steps = { pointerdown: 0, pointermove: 0.1, lostpointercapture: 0.1 };
  for (const [type, clientX] of Object.entries(steps))
    cell?.dispatchEvent(new PointerEvent(type, { bubbles: true, clientX }));
}

/** Whether a card has opened, the screen has turned, or another mouse button has gone down. */
function isCancelled({ windowWidth }: Touch, event: PointerEvent): boolean {
  const covered = document.querySelector("dialog[open]") !== null;
  return covered || windowWidth !== innerWidth || event.buttons > 1;
}

export function listenToKeys(
  grid: Grid,
  geometry: Geometry,
  controls: Pick<Controls, "tap" | "push">,
): void {
  grid.element.addEventListener("keydown", (event) => {
    const cell = grid.cellOf(event);
    if (!cell) return;
    const key = shortcutOf(event);
    const arrow = ARROWS[key];
    if (arrow) {
      const next = geometry.step(cell, arrow);
      if (next && event.shiftKey && !event.repeat) controls.push(cell, next);
      grid.focus(next);
    } else if (key === "Enter" || key === " ") {
      if (!event.repeat) controls.tap(cell);
    } else {
      return;
    }
    event.preventDefault();
  });
}
