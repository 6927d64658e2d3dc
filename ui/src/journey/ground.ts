import type { Board } from "../board/board";
import { createDiv } from "../board/dom";
import type { Cell, JourneyView } from "../protocol";

/** What stays put while tiles move: the board's shape, its ice, vines and exits. */
export class Ground {
  constructor(
    private readonly board: Board,
    view: JourneyView,
  ) {
    const { grid, element } = board;
    element.classList.add("journey");
    element.classList.toggle("icy", view.mechanics.includes("ice"));
    grid.mark("floor", view.cells);
    for (const [cell, square] of grid.cells) {
      if (view.cells.includes(cell)) createDiv("cover", square);
      if (view.exits.includes(cell)) createDiv("exit", square);
    }
  }

  settle(view: JourneyView): void {
    for (const cell of view.cells) this.setIce(cell, view.ice[cell] ?? 0);
    this.board.grid.mark("vined", view.vines);
  }

  setIce(cell: Cell, layers: number): void {
    const square = this.board.grid.cells.get(cell);
    square?.classList.toggle("ice-1", layers === 1);
    square?.classList.toggle("ice-2", layers === 2);
  }

  cutVine(cell: Cell): void {
    this.board.grid.cells.get(cell)?.classList.remove("vined");
  }
}
