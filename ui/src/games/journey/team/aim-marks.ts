import { urlOf } from "../../../../art/names.ts";
import type { Board } from "../../../kit/board/board";
import { createDiv } from "../../../kit/board/dom";
import { transformFor } from "../../../kit/board/sprite";
import type { Cell, ZooAnimal } from "../../../protocol";

/** How a board looks while a power is aimed. */
export class AimMarks {
  /** The animal, which perches on the cell under the finger. */
  private readonly cursor = createDiv("aim-cursor");
  private readonly picture = new Image();

  constructor(private readonly board: Board) {
    this.picture.alt = "";
    this.cursor.append(this.picture);
  }

  /** Dims all but the `open` cells. */
  show(animal: ZooAnimal, open: Cell[], chosen: Cell | null): void {
    const { element, grid } = this.board;
    const closed = [...grid.cells.keys()].filter((cell) => !open.includes(cell));
    this.picture.src = urlOf(`zoo-${animal}`);
    element.classList.add("aiming");
    grid.mark("no-aim", closed);
    grid.select(chosen);
  }

  preview(reach: Cell[], over: Cell | null): void {
    const { element, grid, geometry } = this.board;
    grid.mark("previewed", reach);
    element.classList.toggle("shows-reach", reach.length > 2);
    if (!over) {
      this.cursor.remove();
      return;
    }
    this.cursor.style.transform = transformFor(geometry.pointOf(over));
    if (!this.cursor.isConnected) element.append(this.cursor);
  }

  clear(): void {
    const { element, grid } = this.board;
    this.preview([], null);
    element.classList.remove("aiming");
    grid.mark("no-aim", []);
    grid.select(null);
  }
}
