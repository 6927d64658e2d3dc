import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Habitat, Spot } from "../../../protocol";
import { refuseGestures } from "../../../state/stray-gestures";
import { piecesOf } from "../life/cast";
import { keyOf, type Piece } from "../life/fixtures";
import { spotUnder } from "./spots";
import type { Placing } from "./use-placing";

/** A finger that wanders less than this has only tapped. */
const SLOP_PIXELS = 10;

interface Grip {
  down: PointerEvent;
  /** From the pointer to the piece's foot. */
  offset: Spot;
  /** A piece that stands, until the pointer has moved enough to pick it up. */
  standing?: Piece;
  /** Set once it has, and then letting go puts the piece down. */
  hasLifted?: true;
}

/**
 * The ground as a pointer knows it. A piece that is held goes to wherever it is pressed, and follows
 * a drag. One that stands can be dragged straight to another spot.
 */
export function Ground({ habitat, placing }: { habitat: Habitat; placing: Placing }): VNode {
  const element = useRef<HTMLDivElement>(null);
  const grip = useRef<Grip | null>(null);

  useLayoutEffect(() => {
    const ground = element.current as HTMLDivElement;
    const offsetTo = ({ spot }: Piece, event: PointerEvent): Spot => {
      const { across, depth } = spotUnder(event, ground);
      return { across: spot.across - across, depth: spot.depth - depth };
    };

    function press(down: PointerEvent): void {
      if (!down.isPrimary || down.button !== 0) return;
      const target = down.target as Element;
      const key = target.matches(".tappable") ? keyUnder(down) : undefined;
      const standing = piecesOf(habitat).find((piece) => keyOf(piece) === key);
      if (!placing.held) {
        grip.current = standing ? { down, standing, offset: offsetTo(standing, down) } : null;
      } else if (target.matches(".zoo-ground")) {
        const offset = isOnHeldPiece(down) ? offsetTo(placing.held.piece, down) : null;
        grip.current = { down, offset: offset ?? { across: 0, depth: 0 } };
        move(down);
      }
    }

    function move(event: PointerEvent): void {
      if (event.pointerId !== grip.current?.down.pointerId) return;
      const { down, offset, standing } = grip.current;
      if (standing) {
        const way = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
        if (way < SLOP_PIXELS) return;
        grip.current = { down, offset, hasLifted: true };
        // The piece's button goes as it is lifted, and would take the pointer with it.
        ground.setPointerCapture(event.pointerId);
        placing.hold({ piece: standing, why: "dragged" });
      }
      const { across, depth } = spotUnder(event, ground);
      placing.moveTo({ across: across + offset.across, depth: depth + offset.depth });
    }

    function release(event: PointerEvent): void {
      if (event.pointerId !== grip.current?.down.pointerId) return;
      const { hasLifted } = grip.current;
      grip.current = null;
      if (!hasLifted) return;
      if (event.type === "pointerup") void placing.putDown();
      else placing.cancel();
    }

    const listeners = [
      ["pointerdown", press],
      ["pointermove", move],
      ["pointerup", release],
      ["pointercancel", release],
    ] as const;
    for (const [type, listener] of listeners) addEventListener(type, listener);
    return () => {
      for (const [type, listener] of listeners) removeEventListener(type, listener);
    };
  });

  return (
    <div
      ref={element}
      class={placing.held ? "zoo-ground takes-touch" : "zoo-ground"}
      onTouchMove={placing.held ? refuseGestures : undefined}
    />
  );
}

/** The key of the piece under a pointer, even if an animal that is using it stands in front. */
function keyUnder({ clientX, clientY }: PointerEvent): string | undefined {
  const under = document.elementsFromPoint(clientX, clientY) as HTMLElement[];
  return under.find(({ dataset }) => dataset.piece)?.dataset.piece;
}

function isOnHeldPiece({ clientX: x, clientY: y }: PointerEvent): boolean {
  const box = document.querySelector(".fixture.lifted .tappable")?.getBoundingClientRect();
  return box !== undefined && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}
