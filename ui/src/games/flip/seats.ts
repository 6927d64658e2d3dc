// Who sits where, and what each is called.

import { t } from "../../i18n";
import type { FlipLevel, FlipSeat, FlipSetup, FlipView, Side } from "../../protocol";
import { nameInSeat, type Seat } from "../shared/turns/seating";
import { otherSide } from "../shared/turns/sides";

/** The near player is at the foot of the screen. The computer is always the far one. */
export type End = "near" | "far";

/** Weakest first. */
export const LEVELS: FlipLevel[] = ["chick", "rabbit", "fox", "owl"];

export function otherSeat(seat: FlipSeat): FlipSeat {
  return seat === "first" ? "second" : "first";
}

export function endToMove({ mover, setup }: FlipView): End {
  return mover === setup.near ? "near" : "far";
}

export function sideAt(view: FlipView, end: End): Side | null {
  return view.turn && (end === endToMove(view) ? view.turn : otherSide(view.turn));
}

export const SEATS: Record<End, Seat> = { near: 0, far: 1 };

/** The player of the family who sits there, or else as `nameAt`. */
export function whoIsAt(view: FlipView, end: End): string {
  return nameInSeat(view, SEATS[end], nameAt(view.setup, end));
}

export function nameAt({ level }: FlipSetup, end: End): string {
  const { flip, jungle, ladder } = t();
  if (!level) return flip.players[end];
  return end === "near" ? jungle.you : ladder.the(flip.levels[level].name);
}

/** Whether the player to move sits across the table. */
export function isAcross(view: FlipView): boolean {
  return view.setup.faceToFace && endToMove(view) === "far";
}
