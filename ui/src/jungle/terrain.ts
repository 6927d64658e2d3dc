import type { Board } from "../board/board";
import { createDiv } from "../board/dom";
import { t } from "../i18n";
import type { JungleView } from "../protocol";

/** Paints the river, the traps and the dens onto a board's cells. */
export function paintTerrain(board: Board, terrain: JungleView["terrain"]): void {
  for (const [cell, element] of board.grid.cells) {
    const { x, y } = board.geometry.pointOf(cell);
    const ground = terrain[cell];
    element.classList.add(ground?.kind ?? ((x + y) % 2 === 0 ? "grass" : "moss"));
    if (!ground || ground.kind === "river") continue;
    element.classList.add(ground.side);
    const sign = createDiv("sign", element);
    sign.setAttribute("aria-hidden", "true");
    createDiv("sign-text", sign).textContent = t().jungle.terrain[ground.kind];
  }
}

/** Names the rows down the left edge and the columns along the foot, as the move list does. */
export function paintCoordinates({ grid, geometry }: Board): void {
  for (const [cell, element] of grid.cells) {
    const { x, y } = geometry.pointOf(cell);
    const write = (className: string, text: string): void => {
      const label = createDiv(`coordinate ${className}`, element);
      label.setAttribute("aria-hidden", "true");
      label.dataset.name = text;
    };
    if (x === 0) write("of-row", cell.slice(1));
    if (y === geometry.height - 1) write("of-column", cell.charAt(0));
  }
}
