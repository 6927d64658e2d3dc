import type { VNode } from "preact";
import { Geometry } from "../../../kit/board/cells";
import { Picture } from "../../../kit/components/icon";
import type { Cell, TeammateCard } from "../../../protocol";
import { pictureOfTile } from "../../shared/match3/pictures";
import { DEMOS, type Demo } from "./demos";

const BOARD = new Geometry(5, 5);

function placeOf(from: Cell, to: Cell = from): Record<string, number> {
  const [start, end] = [BOARD.pointOf(from), BOARD.pointOf(to)];
  return { "--x": start.x, "--y": start.y, "--dx": end.x - start.x, "--dy": end.y - start.y };
}

/**
 * A tiny board on which an animal shows its power, three times, and then rests with the cells lit.
 * It has no words. Give it a new `key` to play it again.
 */
export function PowerDemo({
  teammate: { animal, power, size },
}: {
  teammate: Pick<TeammateCard, "animal" | "power" | "size">;
}): VNode {
  const dug = power === "dig" && { become: ["stripe", "burst", "bomb"][size - 1] };
  const demo = { ...DEMOS[power], ...dug };
  return (
    <span class="power-demo" data-power={power} aria-hidden="true">
      {BOARD.rows()
        .flat()
        .map((cell) => (
          <DemoCell key={cell} cell={cell} demo={demo} />
        ))}
      <span class="demo-animal" style={placeOf(...demo.walk)}>
        <Picture name={`zoo-${animal}`} />
      </span>
      {demo.gain && (
        <b class="demo-gain">
          {demo.gain}
          {size}
        </b>
      )}
    </span>
  );
}

function DemoCell({ cell, demo }: { cell: Cell; demo: Demo }): VNode {
  const { x, y } = BOARD.pointOf(cell);
  // No two neighbours are alike in this pattern.
  const tile = demo.tiles?.[cell] ?? String(((x + 2 * y) % 5) + 1);
  const turn = demo.cells.split(" ").findIndex((together) => together.includes(cell));
  const to = demo.slideTo?.split(" ")[demo.cells.split(/[ +]/).indexOf(cell)];
  const change = to ? "slides" : demo.become ? "turns" : "pops";
  return (
    <span
      class="demo-cell"
      data-change={turn < 0 ? undefined : change}
      style={{ ...placeOf(cell, to), "--turn": turn }}
    >
      <Picture name={pictureOfTile(tile)} />
      {turn >= 0 && demo.become && <Picture name={pictureOfTile(demo.become)} />}
    </span>
  );
}
