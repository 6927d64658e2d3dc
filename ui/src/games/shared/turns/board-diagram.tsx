import type { VNode } from "preact";
import { t } from "../../../i18n";
import { plus } from "../../../kit/board/cells";
import type { Cell, JungleDiagram, Side } from "../../../protocol";
import { jungleGeometry } from "./board";
import { pieceName } from "./sides";
import { partOfPond } from "./terrain";
import { Token } from "./token";

/** A picture of a whole Jungle board. A screen reader is told where each animal stands. */
export function BoardDiagram({ board, foot }: { board: JungleDiagram; foot: Side }): VNode {
  const geometry = jungleGeometry(foot);
  const places = Object.entries(board.pieces).map(([cell, piece]) =>
    t().setUp.standsOn(pieceName(piece), cell),
  );

  function square(cell: Cell): VNode {
    const [point, ground, piece] = [
      geometry.pointOf(cell),
      board.terrain[cell],
      board.pieces[cell],
    ];
    const grass = (point.x + point.y) % 2 === 1 ? "mown" : undefined;
    const part = partOfPond((way) => !board.terrain[geometry.cellAt(plus(point, way)) ?? ""]);
    return (
      <span
        key={cell}
        class={ground ? Object.values(ground).join(" ") : grass}
        style={{ "--part": part }}
      >
        {piece && <Token piece={{ side: piece.side, animal: piece.animal }} />}
      </span>
    );
  }

  return (
    <span class="diagram whole-board" role="img" aria-label={t().cellLabel(places)}>
      {geometry.rows().flat().map(square)}
    </span>
  );
}
