import { signal } from "@preact/signals";
import type { FlipView } from "../../protocol";
import { markLastMove, ONLY_LOOKING } from "../shared/turns/board";
import { otherSide } from "../shared/turns/sides";
import { createBoard, FlipPieces } from "./pieces";
import { describeCell } from "./speech";

const PAUSE_MS = 350;

/** A finished game, which can be watched again from the deal. */
export class Replay {
  readonly board = createBoard();
  /** How many plies have been shown so far, or null while the last position stands. */
  readonly progress = signal<number | null>(null);
  private readonly pieces = new FlipPieces(this.board);

  constructor(readonly view: FlipView) {
    this.board.listen(ONLY_LOOKING);
    this.showEnd();
  }

  /** The view as the panels should show it, with the plies to come taken back. */
  get shown(): FlipView {
    const { view } = this;
    const toCome = view.history.slice(this.progress.value ?? view.history.length);
    const [next] = toCome;
    if (!next) return view;
    const pieces = { ...view.pieces };
    const hidden = [...view.hidden];
    const faceDown = [...view.faceDown];
    for (const { from, to, piece, captured } of toCome.reverse()) {
      delete pieces[to];
      if (captured) pieces[to] = captured;
      if (from === to) {
        hidden.push(piece);
        faceDown.push(to);
      } else pieces[from] = piece;
    }
    const turn = view.turn && (next.seat === view.mover ? view.turn : otherSide(view.turn));
    return { ...view, pieces, hidden, faceDown, turn, mover: next.seat, result: null };
  }

  /** Skipping the board's scenes stops it. */
  watch(): Promise<void> {
    const { board, pieces, view } = this;
    this.reach(0);
    return board.stage.enqueue(async () => {
      markLastMove(board, null);
      await pieces.deal();
      for (const [index, ply] of view.history.entries()) {
        await board.linger(PAUSE_MS);
        await pieces.play({ type: "play", ply }, view);
        markLastMove(board, ply);
        this.reach(index + 1);
      }
      this.showEnd();
    });
  }

  private showEnd(): void {
    const { history } = this.view;
    this.pieces.settle(this.view, null);
    markLastMove(this.board, history[history.length - 1]);
    this.reach(null);
  }

  private reach(progress: number | null): void {
    this.progress.value = progress;
    const { shown } = this;
    this.board.grid.label((cell) => describeCell(shown, cell));
  }
}
