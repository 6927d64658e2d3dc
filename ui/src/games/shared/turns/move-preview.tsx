import { render } from "preact";
import { t } from "../../../i18n";
import type { Board } from "../../../kit/board/board";
import type { Point } from "../../../kit/board/cells";
import { createDiv } from "../../../kit/board/dom";
import { Sprite, transformFor } from "../../../kit/board/sprite";
import { Button } from "../../../kit/components/button";
import type { Cell, FromTo, Piece, Side } from "../../../protocol";
import { trackDialog } from "../../../state/navigation";
import { Token } from "./token";
import type { Tokens } from "./tokens";

/** The room between the buttons and the move, in cells. */
const CLEARANCE = 0.15;

interface Answers {
  confirm(): void;
  callOff(): void;
}

interface Scene {
  move: FromTo;
  pieces: Record<Cell, Piece>;
  turn: Side | null;
  /** Other cells that the buttons should leave in view. */
  clear: Cell[];
  /** Where a drag let the piece go. */
  droppedAt?: Point;
}

/**
 * A move that waits to be confirmed. Rust has heard nothing of it, so a double of the piece goes to
 * the new cell, and the board's own pieces only fade. Back calls it off, as it would close a dialog.
 */
export class MovePreview {
  private cleanups: (() => unknown)[] = [];

  constructor(
    private readonly board: Board,
    private readonly tokens: Tokens,
    private readonly answers: Answers,
  ) {}

  show(scene: Scene): void {
    const { move, pieces } = scene;
    this.hide();
    this.board.grid.mark("previewed", [move.to]);
    for (const piece of [pieces[move.from], pieces[move.to]]) if (piece) this.fade(piece);
    const mover = pieces[move.from];
    if (mover) this.sendDouble(mover, scene);
    this.offerButtons(scene);
    this.cleanups.push(trackDialog(() => this.answers.callOff()));
  }

  hide(): void {
    this.board.grid.mark("previewed", []);
    for (const cleanUp of this.cleanups.splice(0)) cleanUp();
  }

  private fade(piece: Piece): void {
    const { classList } = this.tokens.spriteOf(piece).element;
    classList.add("faded");
    this.cleanups.push(() => classList.remove("faded"));
  }

  private sendDouble(piece: Piece, { move, pieces, droppedAt }: Scene): void {
    const { geometry, sprites, stage } = this.board;
    const double = new Sprite();
    double.element.classList.add("double", "raised");
    double.element.classList.toggle("over-prey", move.to in pieces);
    render(<Token piece={piece} />, double.face);
    double.place(droppedAt ?? geometry.pointOf(move.from));
    sprites.append(double.element);
    stage.start([double.slideTo(geometry.pointOf(move.to), { duration: 160 })]);
    this.cleanups.push(() => {
      render(null, double.face);
      double.element.remove();
    });
  }

  private offerButtons({ move, turn, clear }: Scene): void {
    const { element, grid } = this.board;
    const anchor = createDiv(`effect move-buttons ${turn ?? ""}`, element);
    const words = t().jungleAids;
    render(
      <div>
        <Button look="round" icon="close" label={words.callOff} onPress={this.answers.callOff} />
        <Button look="round" icon="tick" label={words.play} onPress={this.answers.confirm} />
      </div>,
      anchor,
    );
    anchor.style.transform = transformFor(this.placeFor(anchor, move, clear));
    this.cleanups.push(() => {
      // A button that goes would take the focus with it.
      if (anchor.contains(document.activeElement)) grid.focus(move.to);
      render(null, anchor);
      anchor.remove();
    });
  }

  /** Under all the cells in question, or over them if the board ends there. */
  private placeFor(anchor: HTMLElement, { from, to }: FromTo, clear: Cell[]): Point {
    const { geometry } = this.board;
    // The buttons keep a finger's size whatever the cells', and the anchor is one cell large.
    const { offsetWidth, offsetHeight } = anchor.firstElementChild as HTMLElement;
    const [width, height] = [offsetWidth / anchor.offsetWidth, offsetHeight / anchor.offsetHeight];
    const rows = [from, to, ...clear].map((cell) => geometry.pointOf(cell).y);
    const gap = 0.5 + CLEARANCE + height / 2;
    const under = Math.max(...rows) + gap;
    const fitsUnder = under + height / 2 <= geometry.height - 0.5;
    const margin = width / 2 - 0.5;
    return {
      x: Math.min(Math.max(geometry.pointOf(to).x, margin), geometry.width - 1 - margin),
      y: fitsUnder ? under : Math.min(...rows) - gap,
    };
  }
}
