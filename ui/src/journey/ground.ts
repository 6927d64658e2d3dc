import type { Board } from "../board/board";
import { createDiv } from "../board/dom";
import type { Cell, JourneyView, Mechanic } from "../protocol";

/** The pictures that each mechanic brings to the board. */
const PICTURES: Partial<Record<Mechanic, string[]>> = {
  ice: ["ice-1", "ice-2", "frost"],
  crate: ["tile-crate-1", "tile-crate-2", "tile-crate-3"],
  vine: ["tile-vine"],
  coconut: ["tile-coconut"],
  moss: ["tile-moss"],
  fuse: ["tile-fuse"],
};

/** What stays put while tiles move: the board's shape, its ice, vines and exits. */
export class Ground {
  constructor(
    private readonly board: Board,
    view: JourneyView,
  ) {
    const { grid, element, bitmaps } = board;
    const pictures = view.mechanics.flatMap((mechanic) => PICTURES[mechanic] ?? []);
    bitmaps.include(["tile-burst", "tile-bee", ...pictures]);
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
