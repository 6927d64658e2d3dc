import type { VNode } from "preact";
import { urlOf } from "../../../../art/names.ts";
import type { Cell, Piece, Side } from "../../../protocol";
import { jungleGeometry } from "../../shared/turns/board";

/** A small, still picture of a position. The words beside it name the study. */
export function Thumbnail({ pieces, foot }: { pieces: Record<Cell, Piece>; foot: Side }): VNode {
  const geometry = jungleGeometry(foot);
  return (
    <svg class="study-thumbnail" viewBox="0 0 7 9" aria-hidden="true">
      <path fill="#4fb9f2" d="M1 3h2v3H1zM4 3h2v3H4z" />
      <path fill="#7db545" d="M2 0h3v1H4v1H3V1H2zM2 9h3V8H4V7H3v1H2z" />
      <path fill="#a8641f" d="M3 0h1v1H3zM3 8h1v1H3z" />
      {Object.entries(pieces).map(([cell, { side, animal }]) => {
        const { x, y } = geometry.pointOf(cell);
        return (
          <g key={cell} class={side} transform={`translate(${x} ${y})`}>
            <rect width={1} height={1} rx={side === "red" ? 0.5 : 0.2} />
            <image href={urlOf(`piece-${animal}`)} x={0.12} y={0.12} width={0.76} height={0.76} />
          </g>
        );
      })}
    </svg>
  );
}
