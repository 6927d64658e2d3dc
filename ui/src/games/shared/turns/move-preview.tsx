import { render } from "preact";
import type { Board } from "../../../kit/board/board";
import type { Point } from "../../../kit/board/cells";
import { Sprite } from "../../../kit/board/sprite";
import type { Cell, FromTo, Piece } from "../../../protocol";
import { Token } from "./token";
import type { Tokens } from "./tokens";

/**
 * Draws a move that waits to be confirmed. Rust has heard nothing of it, so a double of the piece
 * goes to the new cell, and the board's own pieces only fade.
 */
export class MovePreview {
  private faded: Sprite[] = [];
  private double: Sprite | null = null;

  constructor(
    private readonly board: Board,
    private readonly tokens: Tokens,
  ) {}

  /** `droppedAt` is where a drag let the piece go. */
  show({ from, to }: FromTo, pieces: Record<Cell, Piece>, droppedAt?: Point): void {
    const { geometry, grid, sprites, stage } = this.board;
    const [mover, prey] = [pieces[from], pieces[to]];
    this.hide();
    grid.mark("previewed", [to]);
    this.board.element.classList.add("previewing");
    if (!mover) return;
    this.faded = (prey ? [mover, prey] : [mover]).map((piece) => this.tokens.spriteOf(piece));
    for (const { element } of this.faded) element.classList.add("faded");

    const double = new Sprite();
    double.element.classList.toggle("over-prey", prey !== undefined);
    render(<Token piece={mover} />, double.face);
    double.place(droppedAt ?? geometry.pointOf(from));
    sprites.append(double.element);
    stage.start([double.slideTo(geometry.pointOf(to), { duration: 160 })]);
    this.double = double;
  }

  hide(): void {
    this.board.grid.mark("previewed", []);
    this.board.element.classList.remove("previewing");
    for (const { element } of this.faded.splice(0)) element.classList.remove("faded");
    if (!this.double) return;
    render(null, this.double.face);
    this.double.element.remove();
    this.double = null;
  }
}
