import type { VNode } from "preact";
import { urlOf } from "../../../art/names.ts";
import { Geometry } from "../../kit/board/cells";
import { lookOfBoard } from "../../kit/board/floor/floor";
import type { BoardPlace } from "../../kit/board/floor/looks";
import type { PaintedBoard } from "../../protocol";
import { type Coat, coatsOf } from "./coats";

/** The room round the cells for the frame, in cells. */
const MARGIN = 0.3;
/** How far down from its cell a burrow's mouth is drawn. */
const DROPS: Partial<Record<Coat["place"], number>> = { "burrow-in": 0.5, "burrow-out": -0.5 };

/** Where a built level is painted and played. */
export const WORKSHOP_PLACE = "meadow";

interface Props {
  board: PaintedBoard;
  place?: BoardPlace;
}

/** A small, still picture of a level's board. The words beside it name the level. */
export function BoardPicture({ board, place = WORKSHOP_PLACE }: Props): VNode {
  const look = lookOfBoard(place);
  const geometry = new Geometry(board.width, board.height);
  const points = board.cells.map((cell) => geometry.pointOf(cell));
  const squares = (some: typeof points): string =>
    some.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join("");
  const floor = squares(points);
  const view = [-MARGIN, -MARGIN, board.width + 2 * MARGIN, board.height + 2 * MARGIN];
  return (
    <svg class="board-picture" viewBox={view.join(" ")} aria-hidden="true">
      <path stroke={look.edge} stroke-width={0.56} d={floor} />
      <path stroke={look.face} stroke-width={0.42} d={floor} />
      <path fill={look.squares[0]} d={floor} />
      <path fill={look.squares[1]} d={squares(points.filter(({ x, y }) => (x + y) % 2))} />
      {coatsOf(board)
        .filter(({ place }) => place !== "current" && place !== "exit")
        .map(({ cell, place, picture }) => {
          const { x, y } = geometry.pointOf(cell);
          return (
            <image
              key={`${cell} ${place} ${picture}`}
              href={urlOf(picture)}
              x={x}
              y={y + (DROPS[place] ?? 0)}
              width={1}
              height={1}
            />
          );
        })}
    </svg>
  );
}
