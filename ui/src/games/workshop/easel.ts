import type { PictureName } from "../../../art/names.ts";
import { t } from "../../i18n";
import { Board } from "../../kit/board/board";
import { Geometry } from "../../kit/board/cells";
import { createDiv, setVariables } from "../../kit/board/dom";
import type { BuiltLevel, Cell } from "../../protocol";
import { WORKSHOP_PLACE } from "./board-picture";
import { type Coat, coatsOf } from "./coats";
import { describePainted } from "./speech";

const CLASSES: Record<Coat["place"], string> = {
  under: "layer coat-under",
  tile: "layer coat-tile",
  over: "layer coat-over",
  "burrow-in": "burrow burrow-in",
  "burrow-out": "burrow burrow-out",
  current: "current",
  exit: "exit",
};

/** The board that is painted on. It touches only what differs from the level that it last showed. */
export class Easel {
  readonly board: Board;
  private readonly mirror = createDiv("mirror-line");
  /** Each coat, under a key that says all about it. */
  private drawn = new Map<string, HTMLElement>();
  private shape: string | undefined;

  constructor(level: BuiltLevel) {
    const { width, height } = level.board;
    this.board = new Board(new Geometry(width, height), "easel", t().boardOf(t().workshop.title));
    this.board.element.append(this.mirror);
    this.show(level);
  }

  show(level: BuiltLevel): void {
    const { grid, element } = this.board;
    const stale = this.drawn;
    this.drawn = new Map();
    const keep = (key: string, draw: () => HTMLElement): void => {
      const kept = stale.get(key) ?? draw();
      // What is there when the screen opens does not pop.
      if (!stale.delete(key) && element.isConnected) kept.classList.add("fresh");
      this.drawn.set(key, kept);
    };
    this.showFloor(level.board.cells);
    for (const coat of coatsOf(level.board)) keep(JSON.stringify(coat), () => this.drawCoat(coat));
    for (const gone of stale.values()) wipe(gone);

    grid.mark("faulty", level.fault?.cells ?? []);
    grid.label((cell) => describePainted(level, cell));
    this.showMirror(level);
  }

  /** Shows the brush on a cell until the returned function is called, when Rust has answered. */
  dab(cell: Cell, picture: PictureName): () => void {
    const element = createDiv("layer dab", this.board.grid.cells.get(cell));
    this.board.bitmaps.paint(element, picture);
    return () => element.remove();
  }

  /** The line runs down the middle of the board's shape. */
  private showMirror({ board, editor }: BuiltLevel): void {
    const columns = board.cells.map((cell) => this.board.geometry.pointOf(cell).x);
    this.mirror.hidden = !editor?.mirror || columns.length === 0;
    if (!this.mirror.hidden)
      setVariables(this.mirror, { x: (Math.min(...columns) + Math.max(...columns) + 1) / 2 });
  }

  /** The floor is painted again only when a hole comes or goes. */
  private showFloor(cells: Cell[]): void {
    if (this.shape === cells.join()) return;
    this.shape = cells.join();
    this.board.lay(cells, WORKSHOP_PLACE);
    this.board.grid.mark("floor", cells);
  }

  private drawCoat({ cell, place, picture, turn, fuse }: Coat): HTMLElement {
    const element = createDiv(CLASSES[place], this.board.grid.cells.get(cell));
    if (turn !== undefined) setVariables(element, { turn: `${turn}rad` });
    if (fuse === undefined) {
      this.board.bitmaps.paint(element, picture);
    } else {
      // A tile's face draws its own fuse, with the count.
      element.classList.add("face");
      element.dataset.fuse = String(fuse);
    }
    return element;
  }
}

/** Longer than the style sheet's animation, whose end a hidden page may never report. */
const WIPE_MS = 200;

/** A picture that fills its cell shrinks away, and anything else goes at once. */
function wipe(element: HTMLElement): void {
  if (element.matches(".layer[data-picture]")) {
    element.classList.add("wiped");
    setTimeout(() => element.remove(), WIPE_MS);
  } else {
    element.remove();
  }
}
