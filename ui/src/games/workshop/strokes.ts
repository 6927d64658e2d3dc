// Turns a finger, a mouse, the keys and a screen reader's clicks into strokes.
import type { Board } from "../../kit/board/board";
import type { Geometry, Point } from "../../kit/board/cells";
import { listenToClicks, listenToKeys } from "../../kit/board/input";
import type { Cell } from "../../protocol";
import { shortcutOf } from "../../state/keys";

export interface Painting {
  /** `erases` is true of the right mouse button and of Delete, whatever the brush. */
  begin(erases: boolean): void;
  reach(cell: Cell): void;
  /** `isSpoken` is true of a stroke that was not made with a pointer. */
  end(isSpoken: boolean): void;
}

/** A finger must go this far past a cell's edge, in cells, so that a wobble paints no neighbour. */
const STICKINESS = 0.1;
/** A fast drag is followed in steps of this many cells. */
const STEP = 0.125;
const RIGHT_BUTTON = 2;

/** The cells that a finger enters on its way, each beside the one before. */
function cellsAlong(
  geometry: Geometry,
  start: Cell | null,
  from: Point,
  to: Point,
): (Cell | null)[] {
  const entered: (Cell | null)[] = [];
  const steps = Math.max(1, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STEP));
  let last = start;
  for (let step = 1; step <= steps; step++) {
    const point = {
      x: from.x + ((to.x - from.x) * step) / steps,
      y: from.y + ((to.y - from.y) * step) / steps,
    };
    const centre = last && geometry.pointOf(last);
    const reach = centre ? Math.max(Math.abs(point.x - centre.x), Math.abs(point.y - centre.y)) : 1;
    const cell = geometry.cellAt(point);
    if (cell === last || reach < 0.5 + STICKINESS) continue;
    entered.push(cell);
    last = cell;
  }
  return entered;
}

interface Finger {
  id: number;
  /** Where the grid was when it went down. */
  box: DOMRect;
  point: Point;
  /** Null while it is off the board. */
  cell: Cell | null;
}

export function listenToStrokes({ grid, geometry }: Board, painting: Painting): void {
  const { element } = grid;
  let finger: Finger | null = null;

  function pointOf({ clientX, clientY }: PointerEvent, box: DOMRect): Point {
    const size = box.width / geometry.width;
    return { x: (clientX - box.x) / size - 0.5, y: (clientY - box.y) / size - 0.5 };
  }

  function tap(cell: Cell, erases = false): void {
    if (finger) return;
    painting.begin(erases);
    painting.reach(cell);
    painting.end(true);
  }

  element.addEventListener("pointerdown", (down) => {
    const cell = grid.cellOf(down);
    if (!cell || ![0, RIGHT_BUTTON].includes(down.button)) return;
    // The newest finger wins, so that a thumb resting on the board can't lock it.
    if (finger) painting.end(false);
    const box = element.getBoundingClientRect();
    finger = { id: down.pointerId, box, point: pointOf(down, box), cell };
    if (down.isTrusted && down.pointerType === "mouse") element.setPointerCapture(down.pointerId);
    painting.begin(down.button === RIGHT_BUTTON);
    painting.reach(cell);
  });
  element.addEventListener("pointermove", (move) => {
    if (finger?.id !== move.pointerId) return;
    // A slow frame gathers several moves, and a curve would be cut short without them.
    const gathered = move.getCoalescedEvents?.() ?? [];
    for (const event of gathered.length > 0 ? gathered : [move]) {
      const point = pointOf(event, finger.box);
      for (const cell of cellsAlong(geometry, finger.cell, finger.point, point)) {
        finger.cell = cell;
        if (cell) painting.reach(cell);
      }
      finger.point = point;
    }
  });
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    element.addEventListener(type, ({ pointerId }) => {
      if (finger?.id !== pointerId) return;
      grid.setTabStop(finger.cell);
      finger = null;
      painting.end(false);
    });
  }

  listenToClicks(grid, tap);
  listenToKeys(grid, geometry, { tap, push: (_, to) => tap(to) });
  element.addEventListener("keydown", (event) => {
    const cell = grid.cellOf(event);
    if (cell && ["Delete", "Backspace"].includes(shortcutOf(event))) tap(cell, true);
  });
}
