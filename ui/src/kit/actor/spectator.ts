import type { Cell } from "../../protocol";
import type { Board } from "../board/board";
import { Acting } from "./acting";
import type { Mood } from "./mood";

/** A character that follows a game on a board. A scene that is skipped passes it by. */
export class Spectator extends Acting {
  constructor(protected readonly board: Board) {
    super();
  }

  watch(cell: Cell | undefined, length?: number): void {
    const element = cell && this.board.grid.cells.get(cell);
    if (element && !this.board.stage.skipping) this.lookAt(element, length);
  }

  react(mood: Mood, length?: number): void {
    if (!this.board.stage.skipping) this.play(mood, length);
  }
}
