// A move that the coach advises or a review shows. It is a swap, a tap or a teammate's power.
import type { Board } from "../../../kit/board/board";
import type { Emphasis, Mark } from "../../../kit/board/marks";
import type { Action, Advice, Cell, TeammateView } from "../../../protocol";
import type { TileView } from "./script";

/** Null for an action that is no move. */
export function moveOf(action: Action): Advice | null {
  switch (action.type) {
    case "swap":
      return { from: action.from, to: action.to };
    case "fire":
      return { from: action.cell, to: null };
    case "power":
      return { from: action.at, to: action.to ?? null, teammate: action.teammate };
    default:
      return null;
  }
}

/** The teammate whose power a move is, if it is one. */
export function userOf(view: TileView, { teammate }: Advice): TeammateView | undefined {
  return "team" in view && teammate !== undefined ? view.team[teammate] : undefined;
}

function reachOf(view: TileView, move: Advice): Cell[] {
  const user = userOf(view, move);
  const aim = user?.aims.find(({ at }) => at === move.from);
  return aim && !user?.takesTwoCells ? aim.reach : [];
}

/** Frames moves on the board. The cells that are `lit`, and all that the last move reaches, stand out. */
export function markMoves(
  board: Board,
  view: TileView,
  moves: Pick<Mark, "move" | "look">[],
  lit: Cell[] = [],
  emphasis?: Emphasis,
): void {
  const marks = moves.map(({ move, look }): Mark => {
    const animal = userOf(view, move)?.animal;
    return { move, look, shape: "frame", user: animal && `zoo-${animal}` };
  });
  const reach = moves.slice(-1).flatMap(({ move }) => reachOf(view, move));
  board.marks.show(marks, [...lit, ...reach], emphasis);
}
