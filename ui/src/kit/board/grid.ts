import type { Cell } from "../../protocol";
import type { Geometry } from "./cells";
import { createDiv } from "./dom";

/** The squares under the pieces: what the keyboard and a screen reader move through. */
export class Grid {
  readonly element = createDiv("grid");
  readonly cells = new Map<Cell, HTMLElement>();
  /** The cells that have each class. A drag marks at every move, so it must not visit them all. */
  private readonly marked = new Map<string, readonly Cell[]>();
  private tabStop: HTMLElement | undefined;

  constructor(geometry: Geometry, label: string) {
    this.element.setAttribute("role", "grid");
    this.element.setAttribute("aria-label", label);
    for (const names of geometry.rows()) {
      const row = createDiv("grid-row", this.element);
      row.setAttribute("role", "row");
      for (const name of names) {
        const cell = createDiv("cell", row);
        cell.setAttribute("role", "gridcell");
        cell.setAttribute("aria-selected", "false");
        cell.dataset.cell = name;
        cell.tabIndex = -1;
        this.cells.set(name, cell);
      }
    }
    this.setTabStop(geometry.cellAt(geometry.centre));
    // A screen reader can focus any cell, and Tab must then leave the board from there.
    this.element.addEventListener("focusin", (event) => this.setTabStop(this.cellOf(event)));
  }

  /** Reverses the rows, and the cells in each. */
  turnRound(): void {
    const hadFocus = this.element.contains(document.activeElement);
    const reverse = (parent: Element): void => parent.append(...[...parent.children].reverse());
    for (const parent of [this.element, ...this.element.children]) reverse(parent);
    if (hadFocus) this.focus();
  }

  /** The cell that an event happened on. */
  cellOf(event: Event): Cell | null {
    return (event.target as Element).closest<HTMLElement>("[data-cell]")?.dataset.cell ?? null;
  }

  /** Makes one cell the board's only stop for the Tab key. */
  setTabStop(cell: Cell | null): void {
    const element = cell ? this.cells.get(cell) : undefined;
    if (!element) return;
    if (this.tabStop) this.tabStop.tabIndex = -1;
    element.tabIndex = 0;
    this.tabStop = element;
  }

  /** The cell that the keyboard is on, or would come to. */
  get cursor(): Cell | null {
    return this.tabStop?.dataset.cell ?? null;
  }

  focus(cell: Cell | null = null): void {
    this.setTabStop(cell);
    this.tabStop?.focus();
  }

  label(describe: (cell: Cell) => string): void {
    this.setAll("aria-label", describe);
  }

  select(selected: Cell | null): void {
    this.setAll("aria-selected", (cell) => String(cell === selected));
  }

  /** Gives a class to exactly these cells. */
  mark(className: string, marked: readonly Cell[]): void {
    for (const cell of [...(this.marked.get(className) ?? []), ...marked])
      this.cells.get(cell)?.classList.toggle(className, marked.includes(cell));
    this.marked.set(className, marked);
  }

  private setAll(attribute: string, valueFor: (cell: Cell) => string): void {
    for (const [cell, element] of this.cells) {
      const value = valueFor(cell);
      // An unchanged value would still be spoken again.
      if (element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
    }
  }
}
