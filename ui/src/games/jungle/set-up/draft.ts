// A position that is being set up. It may be impossible: Rust judges it, and nothing here does.
import type { Cell, JungleDraft, JungleOptions, Piece, Side } from "../../../protocol";
import { ask } from "../../../state/backend";
import { jungleGeometry } from "../../shared/turns/board";
import { keyOf } from "../../shared/turns/tokens";
import { letterOf } from "../diagram";

export interface Draft {
  pieces: Record<Cell, Piece>;
  turn: Side;
  options: JungleOptions;
}

/** Where an animal stands. Null is its tray. */
export type Place = Cell | null;

export function placeOf(pieces: Draft["pieces"], piece: Piece): Place {
  return Object.entries(pieces).find(([, other]) => keyOf(other) === keyOf(piece))?.[0] ?? null;
}

/** An animal that is in the way changes places with the one that comes. */
export function withPieceAt(draft: Draft, piece: Piece, to: Place): Draft {
  const from = placeOf(draft.pieces, piece);
  const displaced = to && draft.pieces[to];
  const pieces = { ...draft.pieces };
  if (from) delete pieces[from];
  if (from && displaced) pieces[from] = displaced;
  if (to) pieces[to] = piece;
  return { ...draft, pieces };
}

/** Such as `l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w`. */
export function positionOf({ pieces, turn }: Draft): string {
  const letterOn = (cell: Cell): string => (pieces[cell] ? letterOf(pieces[cell]) : ".");
  const rows = jungleGeometry()
    .rows()
    .map((row) => row.map(letterOn).join(""));
  const board = rows.join("/").replace(/\.+/g, (gap) => String(gap.length));
  return `${board} ${turn === "red" ? "w" : "b"}`;
}

/** With no position, it is the usual start that is judged. */
export async function judge(options: JungleOptions, position?: string): Promise<JungleDraft> {
  const which = { kind: "jungleDraft", position, options } as const;
  return (await ask({ type: "catalog", which }, "jungleDraft")).draft;
}
