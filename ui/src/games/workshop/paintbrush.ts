import type { ReadonlySignal } from "@preact/signals";
import { feedback } from "../../audio/feedback";
import { t } from "../../i18n";
import type { Brush, Cell } from "../../protocol";
import { announce } from "../../state/messages";
import { ERASER, pictureOfBrush, soundOfBrush } from "./brushes";
import type { Draft } from "./draft";
import type { Easel } from "./easel";
import { describePainted } from "./speech";
import type { Painting } from "./strokes";

/** A stroke's notes climb this many steps, and start again. */
const NOTES = 6;

interface Stroke {
  brush: Brush;
  cells: Cell[];
  /** How many of the cells have gone to Rust. */
  sent: number;
}

/** Shows each cell of a stroke at once, and sends the stroke to Rust as fast as Rust answers. */
export class Paintbrush implements Painting {
  private stroke: Stroke = { brush: ERASER, cells: [], sent: 0 };
  /** Where a burrow starts that was tapped, and has no other end yet. */
  private mouth: Cell | null = null;

  constructor(
    private readonly draft: Draft,
    private readonly easel: Easel,
    private readonly chosen: ReadonlySignal<Brush>,
  ) {}

  begin(erases: boolean): void {
    this.stroke = { brush: erases ? ERASER : this.chosen.peek(), cells: [], sent: 0 };
    if (this.stroke.brush.kind !== "burrow") this.forgetBurrow();
  }

  reach(cell: Cell): void {
    const { stroke } = this;
    const { brush, cells } = stroke;
    cells.push(cell);
    if (brush.kind === "burrow") {
      this.easel.board.grid.mark("digging", [this.mouth ?? (cells[0] as Cell), cell]);
      return;
    }
    const sound = soundOfBrush(brush);
    feedback({ sound, step: sound === "collect" ? (cells.length - 1) % NOTES : 0 }, "select");
    const removeDab = this.easel.dab(cell, pictureOfBrush(brush));
    void this.send(stroke).finally(removeDab);
  }

  end(isSpoken: boolean): void {
    const { brush, cells } = this.stroke;
    const last = cells[cells.length - 1] as Cell;
    if (brush.kind === "burrow" && !this.dig(this.mouth ?? (cells[0] as Cell), last)) return;
    if (isSpoken)
      void this.draft.saved().then(() => announce(describePainted(this.draft.level.peek(), last)));
  }

  forgetBurrow(): void {
    this.mouth = null;
    this.easel.board.grid.mark("digging", []);
  }

  /** A burrow is dragged, or its two ends are tapped in turn. It answers true once it has both. */
  private dig(from: Cell, to: Cell): boolean {
    if (from === to && !this.mouth) {
      this.mouth = from;
      feedback("select", "select");
      announce(t().workshop.painter.burrowFrom(from));
      return false;
    }
    this.forgetBurrow();
    feedback(soundOfBrush(this.stroke.brush), "select");
    void this.send({ ...this.stroke, cells: from === to ? [] : [from, to] });
    return true;
  }

  /** Sends the cells that have gathered by the time that its turn comes. */
  private send(stroke: Stroke): Promise<void> {
    return this.draft.edit(() => {
      const [cells, continues] = [stroke.cells.slice(stroke.sent), stroke.sent > 0];
      stroke.sent = stroke.cells.length;
      return cells.length > 0 ? { type: "stroke", brush: stroke.brush, cells, continues } : null;
    });
  }
}
