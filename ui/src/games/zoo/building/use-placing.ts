import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { Habitat, Spot } from "../../../protocol";
import { announce } from "../../../state/messages";
import { holdBack } from "../../../state/navigation";
import { makeChange } from "../../../state/overview";
import type { Piece } from "../life/fixtures";
import { changeFor, groundsOf, nameOfPiece, nextPiece } from "./grounds";
import { describeSpot, freeSpot, onPlot } from "./spots";

/** A piece in the player's hand. Nothing is saved or paid until it is put down. */
export interface Held {
  piece: Piece;
  /** A new one has yet to be paid for. One that is dragged is put down when it is let go. */
  why: "new" | "rearranged" | "dragged";
}

export interface Placing {
  held: Held | null;
  /** Takes up what the habitat offers next. */
  begin(): void;
  hold(held: Held): void;
  moveTo(spot: Spot): void;
  putDown(): Promise<void>;
  cancel(): void;
}

export function usePlacing(habitat: Habitat): Placing {
  const [held, show] = useState<Held | null>(null);
  // A pointer or a key may act twice between two renders.
  const latest = useRef(held);
  const isSaving = useRef(false);

  function hold(next: Held | null): void {
    latest.current = next;
    show(next);
  }

  function begin(): void {
    const piece = nextPiece(groundsOf(habitat));
    hold({ piece: { ...piece, spot: freeSpot(habitat, piece) }, why: "new" });
  }

  function moveTo(spot: Spot): void {
    const now = latest.current;
    if (now && !isSaving.current) hold({ ...now, piece: { ...now.piece, spot: onPlot(spot) } });
  }

  async function putDown(): Promise<void> {
    if (!latest.current || isSaving.current) return;
    const { piece, why } = latest.current;
    isSaving.current = true;
    try {
      const change = changeFor(piece, why === "new");
      await makeChange({ kind: "editGrounds", habitat, edit: change });
      const say = why === "new" ? t().building.isBuilt : t().building.isMoved;
      announce(say(nameOfPiece(habitat, piece), describeSpot(piece.spot)));
    } finally {
      isSaving.current = false;
      hold(null);
    }
  }

  const cancel = (): void => hold(null);
  // Back and Escape put it away, and leave the zoo open.
  function cancelIfHeld(): boolean {
    const wasHeld = latest.current !== null;
    cancel();
    return wasHeld;
  }
  useLayoutEffect(() => holdBack(cancelIfHeld), []);

  return { held, begin, hold, moveTo, putDown, cancel };
}
