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
