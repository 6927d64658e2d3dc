import type { Board } from "../../../kit/board/board";
import { type Point, plus } from "../../../kit/board/cells";
import { createDiv } from "../../../kit/board/dom";
import type { JungleView } from "../../../protocol";

/** Which part of the pond's picture a square of river shows, given where its banks are. */
export function partOfPond(isBank: (way: Point) => boolean): string {
  const [left, above, below] = [
    { x: -1, y: 0 },
    { x: 0, y: -1 },
    { x: 0, y: 1 },
  ].map(isBank);
  return `${left ? "left" : "right"} ${above ? "top" : below ? "bottom" : "center"}`;
}

/** Paints the grass, the river, the traps and the dens onto a board's cells. */
export function paintTerrain({ grid, geometry }: Board, terrain: JungleView["terrain"]): void {
  for (const [cell, element] of grid.cells) {
    const point = geometry.pointOf(cell);
    const ground = terrain[cell];
    if (!ground) {
      element.classList.toggle("mown", (point.x + point.y) % 2 === 1);
    } else if (ground.kind === "river") {
      const isBank = (way: Point): boolean => !terrain[geometry.cellAt(plus(point, way)) ?? ""];
      element.classList.add("river");
      element.style.setProperty("--part", partOfPond(isBank));
    } else {
      element.classList.add(ground.kind, ground.side);
    }
  }
}

/** Names the rows down the left edge and the columns along the foot, as the move list does. */
export function paintCoordinates({ grid, geometry }: Board): void {
  for (const [cell, element] of grid.cells) {
    const { x, y } = geometry.pointOf(cell);
    for (const old of element.querySelectorAll(".coordinate")) old.remove();
    const write = (className: string, text: string): void => {
      const label = createDiv(`coordinate ${className}`, element);
      label.setAttribute("aria-hidden", "true");
      label.dataset.name = text;
    };
    if (x === 0) write("of-row", cell.slice(1));
    if (y === geometry.height - 1) write("of-column", cell.charAt(0));
  }
}
