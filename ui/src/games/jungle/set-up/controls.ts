import { feedback } from "../../../audio/feedback";
import { t } from "../../../i18n";
import { type Point, plus } from "../../../kit/board/cells";
import type { Controls, Drag } from "../../../kit/board/input";
import type { Cell, Piece } from "../../../protocol";
import { announce } from "../../../state/messages";
import { pieceName } from "../../shared/turns/sides";
import { placeOf } from "./draft";
import type { Editor } from "./editor";

/** A dragged animal keeps this many cells from the window's edge, or the page would scroll. */
const EDGE = 0.65;

/** Turns taps, drags and keys, on the board and in the trays, into changes of the draft. */
export class EditorControls implements Controls {
  constructor(private readonly editor: Editor) {
    const { board, pieces, draft } = editor;
    board.listen(this);
    // A key can turn the board under a finger, which then holds nothing.
    board.whenTurned(() => pieces.held && pieces.show(draft.peek().pieces));
  }

  grab(cell: Cell): Drag | null {
    const piece = this.pieceOn(cell);
    if (!piece) return null;
    const drag = this.drag(piece, this.editor.board.geometry.pointOf(cell));
    return {
      ...drag,
      drop: (offset, slid) => {
        if (!slid) return drag.drop(offset, slid);
        drag.cancel();
        this.tap(cell);
      },
    };
  }

  /** Lifts an animal at a point of the board, or beyond it. Off the board it is dropped in its tray. */
  drag(piece: Piece, start: Point): Drag {
    const { editor } = this;
    const { board, pieces } = editor;
    const [least, most] = [board.pointAt(0, 0), board.pointAt(innerWidth, innerHeight)];
    const inView = (point: Point, axis: "x" | "y"): number =>
      Math.min(Math.max(point[axis], least[axis] + EDGE), most[axis] - EDGE);
    // Another finger, or a key, may have made a change that let go of it.
    const isHeld = (): boolean => pieces.held === piece;

    function move(offset: Point): void {
      const point = plus(start, offset);
      const over = board.geometry.cellAt(point);
      pieces.hold(piece, { x: inView(point, "x"), y: inView(point, "y") }, !over);
      board.grid.mark("hovered", over ? [over] : []);
    }

    function cancel(): void {
      board.grid.mark("hovered", []);
      void pieces.show(editor.draft.peek().pieces);
    }

    if (pieces.held) cancel();
    move({ x: 0, y: 0 });
    return {
      move: (offset) => isHeld() && move(offset),
      drop: (offset) => {
        board.grid.mark("hovered", []);
        if (isHeld()) editor.put(piece, board.geometry.cellAt(plus(start, offset)));
      },
      cancel: () => (isHeld() ? cancel() : board.grid.mark("hovered", [])),
    };
  }

  tap(cell: Cell): void {
    const [chosen, piece] = [this.editor.chosen.peek(), this.pieceOn(cell)];
    if (chosen && !(piece && this.editor.isChosen(piece))) this.editor.put(chosen, cell);
    else if (piece) this.toggle(piece);
  }

  /** Any empty slot takes back the animal that is chosen. Otherwise a slot stands for its own. */
  tapSlot(piece: Piece): void {
    const { chosen, draft } = this.editor;
    const isOnBoard = (one: Piece): boolean => placeOf(draft.peek().pieces, one) !== null;
    const taken = chosen.peek();
    if (taken && isOnBoard(taken) && isOnBoard(piece)) this.editor.put(taken, null);
    else this.toggle(piece);
  }

  push(from: Cell, to: Cell): void {
    const piece = this.pieceOn(from);
    if (piece) this.editor.put(piece, to);
  }

  release(): void {
    this.editor.choose(null);
  }

  /** Takes off the animal that is chosen, or else the one that the keyboard is on. */
  takeOff(): void {
    const { chosen, board } = this.editor;
    const hasFocus = board.element.contains(document.activeElement);
    const piece = chosen.peek() ?? (hasFocus ? this.pieceOn(board.grid.cursor ?? "") : undefined);
    if (piece) this.editor.put(piece, null);
  }

  private toggle(piece: Piece): void {
    const wasChosen = this.editor.isChosen(piece);
    this.editor.choose(wasChosen ? null : piece);
    feedback("select", "select");
    announce((wasChosen ? t().setUp.letGo : t().setUp.pickedUp)(pieceName(piece)));
  }

  private pieceOn(cell: Cell): Piece | undefined {
    return this.editor.draft.peek().pieces[cell];
  }
}
