import type { Cell } from "../../../protocol";
import type { Aiming } from "./aiming";

/** A finger or a held mouse button. It aims where it is, and chooses where it lifts. */
interface Stroke {
  pointerId: number;
  /** The first of two cells, if this stroke began by choosing it. */
  picked?: Cell;
  /** For a stroke that began on a seat: it picks the animal up as it leaves. */
  seat?: { box: DOMRect; onLeave(): void };
}

function isInside(box: DOMRect, { clientX: x, clientY: y }: PointerEvent): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/** Fingers and the mouse while a power is aimed. Keys and screen readers come as the board's taps. */
export class AimInput {
  private stroke: Stroke | null = null;

  constructor(private readonly aiming: Aiming) {}

  /** Listens until the returned function is called. */
  listen(): () => void {
    const { element } = this.aiming.board;
    const listeners: [EventTarget, string, (event: PointerEvent) => void][] = [
      [element, "pointerdown", (event) => this.press(event)],
      [element, "focusin", (event) => this.aiming.hover(this.aiming.board.grid.cellOf(event))],
      [window, "pointermove", (event) => this.move(event)],
      [window, "pointerup", (event) => this.lift(event, this.cellUnder(event))],
      [window, "pointercancel", (event) => this.lift(event, null)],
    ];
    for (const [target, type, listener] of listeners)
      target.addEventListener(type, listener as EventListener, true);
    return () => {
      for (const [target, type, listener] of listeners)
        target.removeEventListener(type, listener as EventListener, true);
    };
  }

  /** Follows a pointer that went down on a seat, in case it drags the animal away. */
  pressSeat({ pointerId, button, currentTarget }: PointerEvent, onLeave: () => void): void {
    const box = (currentTarget as Element).getBoundingClientRect();
    if (button === 0) this.stroke = { pointerId, seat: { box, onLeave } };
  }

  private press(event: PointerEvent): void {
    if (!this.aiming.current.peek()) return;
    // The board would take it for the start of a swap.
    event.stopPropagation();
    const cell = this.cellUnder(event);
    if (event.button !== 0 || !cell) return;
    const picked = this.aiming.pickFirst(cell) ? cell : undefined;
    this.stroke = { pointerId: event.pointerId, picked };
    this.aiming.hover(cell);
  }

  private move(event: PointerEvent): void {
    const stroke = this.stroke?.pointerId === event.pointerId ? this.stroke : null;
    if (stroke?.seat && !isInside(stroke.seat.box, event)) {
      stroke.seat.onLeave();
      stroke.seat = undefined;
    }
    const follows = stroke || event.pointerType === "mouse";
    if (follows && this.aiming.current.peek()) this.aiming.hover(this.cellUnder(event));
  }

  /** To lift off the board chooses nothing. */
  private lift({ pointerId }: PointerEvent, cell: Cell | null): void {
    const { stroke } = this;
    if (stroke?.pointerId !== pointerId) return;
    this.stroke = null;
    this.aiming.hover(null);
    const isCovered = document.querySelector("dialog[open]") !== null;
    if (cell && cell !== stroke.picked && !isCovered) this.aiming.choose(cell);
  }

  private cellUnder({ clientX, clientY }: PointerEvent): Cell | null {
    const { board } = this.aiming;
    return board.geometry.cellAt(board.pointAt(clientX, clientY));
  }
}
