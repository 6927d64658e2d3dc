import { signal } from "@preact/signals";
import { feedback } from "../../audio/feedback";
import { t } from "../../i18n";
import type {
  Action,
  Cell,
  Failure,
  FlipAdvice,
  FlipEvent,
  FlipMove,
  FlipView,
  FromTo,
} from "../../protocol";
import { announce } from "../../state/messages";
import { isLittleOne, markSeen } from "../../state/overview";
import { GameController, type Update } from "../shared/controller";
import { markLastMove } from "../shared/turns/board";
import { MoveControls } from "../shared/turns/controls";
import type { MoveGame } from "../shared/turns/move-game";
import { showNote } from "../shared/turns/note";
import { isFirstTime, RivalActing } from "../shared/turns/rival-acting";
import type { Sentence } from "../shared/wordless/picture-sentence";
import { moodOf } from "./mood";
import { createBoard, FlipPieces } from "./pieces";
import { isAcross } from "./seats";
import { newsInPictures, refusalInPictures } from "./sentences";
import {
  describeCell,
  describeMove,
  describeScript,
  explainRefusal,
  newsOf,
  sayReason,
} from "./speech";

/** One game of Flip Jungle on screen. */
export class FlipGame extends GameController<FlipView, FlipEvent> implements MoveGame<FlipMove> {
  /** The hint that is on the board. */
  readonly advice = signal<FlipAdvice | null>(null);
  /** A child needs a moment to see what turned up. */
  protected override leastReplyMs = 450;
  readonly rival = new RivalActing(this.board);
  private readonly pieces: FlipPieces;
  readonly controls: MoveControls<FlipMove>;

  constructor(latest: FlipView) {
    super("flip", createBoard(), latest);
    this.pieces = new FlipPieces(this.board);
    this.controls = new MoveControls(this.board, this.pieces, this);
    this.board.listen(this.controls);
    this.controls.release();
    this.show(latest);
  }

  describe(cell: Cell, moveThere?: FlipMove): string {
    return describeCell(this.latest, cell, moveThere);
  }

  describeMove(move: FromTo): string {
    return describeMove(this.latest, move);
  }

  override leave(): void {
    super.leave();
    this.controls.release();
  }

  risksDraw({ draws }: FlipMove): boolean {
    return draws !== null;
  }

  /** A flip is for good, so one that was asked for too early is dropped, and not kept for later. */
  async move({ from, to }: FromTo): Promise<void> {
    const { revision, awaitsComputer } = this.latest;
    if (awaitsComputer) return;
    const action: Action = from === to ? { type: "flip", cell: from } : { type: "move", from, to };
    await this.act(action, (view) => view.revision === revision);
  }

  undo(): Promise<void> {
    return this.act({ type: "undo" }, ({ canUndo }) => canUndo);
  }

  explainUndo(): void {
    if (!this.latest.undoIsStopped) return;
    feedback("refusal", "refusal");
    this.note(t().flip.undoStops, ["jungle", "cannot", "flip-back"]);
  }

  setTips(on: boolean): Promise<void> {
    return this.inTurn(() => markSeen({ kind: "flipTips", all: !on }).then(() => this.reopen()));
  }

  deal(): void {
    this.played = this.board.stage.enqueue(() => this.pieces.deal());
  }

  protected showHint(view: FlipView): void {
    if (!view.advice) return;
    const { move, reason } = view.advice;
    this.advise(view.advice);
    this.rival.notice(move.from);
    announce(t().sentences([t().coach.suggests(describeMove(view, move)), sayReason(reason)]));
  }

  protected showRefusal({ flipRefusal }: Failure, action: Action): boolean {
    const move = action.type === "flip" ? { from: action.cell, to: action.cell } : action;
    if (!flipRefusal || !("from" in move)) return false;
    this.pieces.refuse(this.latest, move.from);
    feedback("refusal", "refusal");
    this.note(
      explainRefusal(this.latest, move, flipRefusal),
      refusalInPictures(this.latest, move, flipRefusal),
      [move.from, move.to],
    );
    return true;
  }

  private advise(advice: FlipAdvice | null): void {
    this.advice.value = advice;
    // A little one has the hand instead.
    const marks = (advice && !isLittleOne.peek() ? [advice.move] : []).map(
      (move) => ({ move, look: "best", shape: move.from === move.to ? "frame" : "arrow" }) as const,
    );
    this.board.marks.show(marks);
  }

  protected play({ script, view }: Update<FlipView, FlipEvent>, action: Action | null): void {
    this.controls.release();
    this.board.pointOut(null);
    this.advise(null);
    announce(describeScript(script, view));
    this.played = this.board.stage.enqueue(async () => {
      // Who has which colour stays up through the computer's answer.
      if (!this.shown.peek().awaitsComputer) this.board.effects.remove("board-note");
      if (!isFirstTime(action)) this.rival.rest();
      const mover = view.setup.level && (action ? "player" : "rival");
      for (const event of script) {
        const play = (): Promise<void> => this.pieces.play(event, view);
        if (event.type === "play") await this.rival.follow(event.ply, mover, play);
        else await play();
      }
      const before = this.shown.peek();
      if (!before.isOver) this.rival.conclude(moodOf(view));
      const news = script.length > 0 && newsOf(view, before);
      this.show(view);
      if (isLittleOne.peek()) this.pieces.rouse(view);
      if (news)
        this.note(
          news,
          newsInPictures(view, before),
          script.map(({ ply }) => ply.to),
        );
    });
  }

  private note(text: string, sentence: Sentence, about: Cell[] = []): void {
    showNote(this.board, text, about, isAcross(this.latest), sentence);
  }

  private show(view: FlipView): void {
    this.pieces.settle(view, this.controls.held);
    markLastMove(this.board, view.history[view.history.length - 1]);
    this.shown.value = view;
  }
}
