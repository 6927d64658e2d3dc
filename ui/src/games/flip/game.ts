import { signal } from "@preact/signals";
import { feedback } from "../../audio/feedback";
import { t } from "../../i18n";
import type {
  Cell,
  FlipEvent,
  FlipMove,
  FlipReason,
  FlipView,
  FromTo,
  JobResult,
  Request,
} from "../../protocol";
import { ask, failureOf } from "../../state/backend";
import { announce } from "../../state/messages";
import { markLastMove } from "../shared/turns/board";
import { MoveControls, type MoveGame } from "../shared/turns/controls";
import { TurnGame } from "../shared/turns/game";
import { showNote } from "../shared/turns/note";
import { createBoard, FlipPieces } from "./pieces";
import { isAcross } from "./seats";
import {
  describeCell,
  describeMove,
  describeScript,
  explainRefusal,
  newsOf,
  sayReason,
} from "./speech";

interface Advice {
  best: FromTo;
  reason: FlipReason;
}

/** One game of Flip Jungle on screen. */
export class FlipGame extends TurnGame<FlipView> implements MoveGame<FlipMove> {
  /** The hint that is on the board. */
  readonly advice = signal<Advice | null>(null);
  /** A child needs a moment to see what turned up. */
  protected override leastReplyMs = 450;
  private readonly pieces: FlipPieces;
  private readonly controls: MoveControls<FlipMove>;

  constructor(latest: FlipView) {
    super(createBoard(), { kind: "flip", slot: latest.slot }, latest);
    this.pieces = new FlipPieces(this.board);
    this.controls = new MoveControls(this.board, this.pieces, this);
    this.board.listen(this.controls);
    this.controls.release();
    this.show(latest);
  }

  isOver({ result }: FlipView): boolean {
    return result !== null;
  }

  describe(cell: Cell, moveThere?: FlipMove): string {
    return describeCell(this.latest, cell, moveThere);
  }

  risksDraw({ draws }: FlipMove): boolean {
    return draws !== null;
  }

  /** A flip is for good, so one that was asked for too early is dropped, and not kept for later. */
  async move(move: FromTo): Promise<void> {
    const { slot, revision, awaitsComputer } = this.latest;
    if (awaitsComputer) return;
    await this.send((view) =>
      view.revision === revision ? { type: "flipPlay", slot, revision, ...move } : null,
    );
  }

  undo(): Promise<void> {
    return this.send(({ slot, revision, canUndo }) =>
      canUndo ? { type: "flipUndo", slot, revision } : null,
    );
  }

  explainUndo(): void {
    if (!this.latest.undoIsStopped) return;
    feedback("refusal", "refusal");
    this.note(t().flip.undoStops);
  }

  setTips(on: boolean): Promise<void> {
    return this.send(({ slot }) => ({ type: "flipTips", slot, on }));
  }

  async hint(): Promise<void> {
    const result = await this.findHint();
    if (result?.type !== "answer" || result.response.type !== "flipHint") return;
    const { best, reason } = result.response;
    this.advise({ best, reason });
    announce(
      t().sentences([t().coach.suggests(describeMove(this.latest, best)), sayReason(reason)]),
    );
  }

  protected deal(): Promise<void> {
    return this.pieces.deal();
  }

  protected async exchange(request: Request): Promise<void> {
    try {
      const { script, view } = await ask(request, "flip");
      this.play(script, view);
    } catch (error) {
      const { flipRefusal } = failureOf(error);
      if (!flipRefusal || request.type !== "flipPlay") return this.recoverFrom(request);
      this.pieces.refuse(this.latest, request.from);
      feedback("refusal", "refusal");
      this.note(explainRefusal(this.latest, request, flipRefusal), [request.from, request.to]);
    }
  }

  protected playReply(result: JobResult): void {
    if (result.type === "answer" && result.response.type === "flip")
      this.play(result.response.script, result.response.view);
  }

  private advise(advice: Advice | null): void {
    this.advice.value = advice;
    const marks = (advice ? [advice.best] : []).map(
      (move) => ({ move, look: "best", shape: move.from === move.to ? "frame" : "arrow" }) as const,
    );
    this.board.marks.show(marks);
  }

  private play(script: FlipEvent[], view: FlipView): void {
    this.latest = view;
    this.controls.release();
    this.board.pointOut(null);
    this.advise(null);
    announce(describeScript(script, view));
    this.played = this.board.stage.enqueue(async () => {
      // Who has which colour stays up through the computer's answer.
      if (!this.shown.peek().awaitsComputer) this.board.effects.remove("board-note");
      for (const event of script) await this.pieces.play(event, view);
      const news = script.length > 0 && newsOf(view, this.shown.peek());
      this.show(view);
      if (news)
        this.note(
          news,
          script.map(({ ply }) => ply.to),
        );
    });
  }

  private note(text: string, about: Cell[] = []): void {
    showNote(this.board, text, about, isAcross(this.latest));
  }

  private show(view: FlipView): void {
    this.pieces.settle(view, this.controls.held);
    markLastMove(this.board, view.history[view.history.length - 1]);
    this.shown.value = view;
  }
}
