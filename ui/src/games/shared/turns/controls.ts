import type { Board } from "../../../kit/board/board";
import { type Point, plus } from "../../../kit/board/cells";
import type { Controls, Drag } from "../../../kit/board/input";
import type { Cell, FromTo, Piece } from "../../../protocol";
import { settings } from "../../../state/overview";
import type { Move, MoveGame } from "./move-game";
import { Selection } from "./selection";
import type { Tokens } from "./tokens";

/** Turns taps, drags and keys into moves, or into previews for a player who confirms them. */
export class MoveControls<Legal extends Move> implements Controls {
  /** The cell of the piece under a finger. */
  held: Cell | null = null;
  readonly selection: Selection<Legal>;
  /** Whether the touch in progress chose the piece, so that its tap must not let go again. */
  private justChosen = false;

  constructor(
    private readonly board: Board,
    private readonly pieces: Tokens,
    private readonly game: MoveGame<Legal>,
  ) {
    this.selection = new Selection(board, pieces, game);
  }

  grab(from: Cell): Drag | null {
    const [chosen, previewed] = [this.selection.cell, this.selection.previewed.peek()];
    const piece = this.ownPieceOn(from);
    this.justChosen = piece !== null && chosen !== from;
    if (from === previewed?.to) return this.pressAgain();
    if (!piece) return this.playsInPlace(from) ? this.press(from) : null;
    if (this.justChosen || previewed) this.selection.choose(from);
    this.held = from;

    const { geometry, grid } = this.board;
    const sprite = this.pieces.spriteOf(piece);
    const pointAt = (offset: Point): Point => plus(geometry.pointOf(from), offset);
    const putDown = (to: Cell | null): void => {
      this.endDrag();
      if (to && to !== from) this.play({ from, to }, sprite.point);
      else this.pieces.snapBack(piece, from);
      // In a preview the piece stays at home, and its double goes on from where it was dropped.
      if (this.selection.previewed.peek()) sprite.place(geometry.pointOf(from));
    };
    return {
      move: (offset) => {
        if (this.held !== from) return;
        const over = geometry.cellAt(pointAt(offset));
        sprite.element.style.animation = "";
        sprite.place(pointAt(offset));
        grid.mark("hovered", over && over !== from ? [over] : []);
      },
      drop: (offset, slid) => {
        if (this.held !== from) return;
        // Wherever a drag ends, its piece is let go, or the next tap would move it.
        if (!slid) this.selection.choose(null);
        putDown(geometry.cellAt(pointAt(offset)));
        if (slid) this.tap(from);
      },
      cancel: () => this.held === from && putDown(from),
    };
  }

  tap(cell: Cell): void {
    const { selection, justChosen, game } = this;
    const [chosen, previewed] = [selection.cell, selection.previewed.peek()];
    this.justChosen = false;
    if (game.latest.result || (justChosen && chosen === cell)) return;
    if (previewed?.to === cell) selection.confirm();
    else if (chosen === cell) selection.choose(null);
    else if (this.playsInPlace(cell)) this.play({ from: cell, to: cell });
    else if (this.ownPieceOn(cell)) selection.choose(cell);
    else if (chosen && (!previewed || this.legal({ from: chosen, to: cell })))
      this.play({ from: chosen, to: cell });
    else if (previewed) selection.callOff();
    // Going nowhere is never legal, so this asks Rust why the piece can't be picked up.
    else if (game.latest.pieces[cell]) game.move({ from: cell, to: cell });
  }

  push(from: Cell, next: Cell): void {
    const { geometry } = this.board;
    const start = geometry.pointOf(from);
    const heading = (cell: Cell): string => {
      const { x, y } = geometry.pointOf(cell);
      return `${Math.sign(x - start.x)},${Math.sign(y - start.y)}`;
    };
    // The legal move that way may be a jump.
    const legal = this.game.latest.moves.find(
      (move) => move.from === from && heading(move.to) === heading(next),
    );
    if (!this.game.latest.result) this.play({ from, to: legal?.to ?? next });
    // The key takes the focus one cell on, but Enter must find it where a previewed jump lands.
    if (this.selection.previewed.peek()) queueMicrotask(() => this.selection.focusPreview());
  }

  /** Lets go of whatever is held or chosen, and labels the cells anew. */
  release(): void {
    this.endDrag();
    this.selection.choose(null);
  }

  /** A move that breaks a rule has no preview, and goes to Rust to learn why. */
  private play(move: FromTo, droppedAt?: Point): void {
    const legal = settings.peek().confirmMoves && this.legal(move);
    if (legal) {
      this.selection.propose(legal, droppedAt);
    } else {
      this.selection.callOff();
      this.game.move(move);
    }
  }

  private legal({ from, to }: FromTo): Legal | undefined {
    return this.game.latest.moves.find((move) => move.from === from && move.to === to);
  }

  /** Whether a legal move starts and ends on a cell, as turning a tile over does. */
  private playsInPlace(cell: Cell): boolean {
    return this.legal({ from: cell, to: cell }) !== undefined;
  }

  /** Nothing follows the finger. One that slid has tapped, and one that came back has given up. */
  private press(from: Cell): Drag {
    const { geometry } = this.board;
    return {
      move() {},
      cancel() {},
      drop: (offset, slid) => {
        const to = geometry.step(from, offset);
        this.selection.choose(null);
        if (to && (slid || to !== from)) this.play({ from, to });
      },
    };
  }

  /** A finger on the previewed cell. A clumsy tap confirms, and a drag does nothing. */
  private pressAgain(): Drag {
    return { move() {}, cancel() {}, drop: (_, slid) => slid && this.selection.confirm() };
  }

  private endDrag(): void {
    this.held = null;
    this.board.grid.mark("hovered", []);
  }

  private ownPieceOn(cell: Cell): Piece | null {
    const { pieces, turn, result, awaitsComputer } = this.game.latest;
    const piece = pieces[cell];
    const isWaiting = awaitsComputer || this.game.awaitsFriend;
    return piece?.side === turn && !result && !isWaiting ? piece : null;
  }
}
