import { signal } from "@preact/signals";
import { feedback } from "../../audio/feedback";
import { t } from "../../i18n";
import type {
  Cell,
  FromTo,
  JobResult,
  JungleEvent,
  JungleMove,
  JungleReason,
  JungleSlot,
  JungleView,
  Request,
  Side,
} from "../../protocol";
import { ask, failureOf } from "../../state/backend";
import { announce } from "../../state/messages";
import { markLastMove } from "../shared/turns/board";
import { MoveControls, type MoveGame } from "../shared/turns/controls";
import { TurnGame } from "../shared/turns/game";
import { showNote } from "../shared/turns/note";
import { createBoard, isFaceToFace } from "./board";
import { drawWarning, risksDraw } from "./draws";
import { Pieces } from "./pieces";
import { sayReason } from "./reasons";
import { isOver, viewIn } from "./slots";
import { describeCell, describeMove, describeScript, explainMiss, explainRefusal } from "./speech";

const PUNISHMENT_MS = 700;

interface Advice {
  move: FromTo;
  reason: JungleReason | null;
}

/** One Jungle game on screen. */
export class JungleGame extends TurnGame<JungleView> implements MoveGame<JungleMove> {
  readonly risksDraw = risksDraw;
  /** The hint that is on the board. */
  readonly advice = signal<Advice | null>(null);
  private readonly pieces: Pieces;
  private readonly controls: MoveControls<JungleMove>;
  private demonstrating = false;

  /** The game in a slot, or null if none has been started there. */
  static async open(slot: JungleSlot): Promise<JungleGame | null> {
    const view = await viewIn(slot);
    return view && new JungleGame(view);
  }

  /** The game that a request answers with. */
  static async from(request: Request): Promise<JungleGame> {
    return new JungleGame((await ask(request, "jungle")).view);
  }

  private constructor(latest: JungleView) {
    super(createBoard(latest), { kind: "jungle", slot: latest.slot }, latest);
    this.pieces = new Pieces(this.board);
    this.controls = new MoveControls(this.board, this.pieces, this);
    this.board.element.classList.toggle("face-to-face", isFaceToFace(latest));
    this.board.listen(this.controls);
    // A piece can only be picked up from where it really stands.
    this.board.element.addEventListener(
      "pointerdown",
      () => this.demonstrating && this.board.skip(),
      true,
    );
    this.controls.release();
    this.show(latest);
  }

  isOver(view: JungleView): boolean {
    return isOver(view);
  }

  describe(cell: Cell, moveThere?: JungleMove): string {
    return describeCell(this.latest, cell, moveThere);
  }

  async move(move: FromTo): Promise<void> {
    // Asking Rust would only interrupt its thinking.
    if (this.latest.awaitsComputer) return;
    await this.send(({ slot, revision }) => ({ type: "jungleMove", slot, revision, ...move }));
  }

  undo(): Promise<void> {
    return this.send(({ slot, revision, canUndo }) =>
      canUndo ? { type: "jungleUndo", slot, revision } : null,
    );
  }

  redo(): Promise<void> {
    return this.send(({ slot, revision, canRedo }) =>
      canRedo ? { type: "jungleRedo", slot, revision } : null,
    );
  }

  resign(side: Side): Promise<void> {
    return this.send(({ slot, revision }) => ({ type: "jungleResign", slot, revision, side }));
  }

  async hint(): Promise<void> {
    const result = await this.findHint();
    if (result?.type !== "jungleAdvice") return;
    const view = this.latest;
    const { move, reason, crown } = result;
    this.advise({ move, reason });
    announce(`${t().coach.suggests(describeMove(view, move))} ${reason ? sayReason(reason) : ""}`);
    this.latest = { ...view, crown };
    this.shown.value = { ...this.shown.peek(), crown };
  }

  /** Plays out the hint's reason, and puts the board back. */
  async showAdvice(): Promise<void> {
    const advice = this.advice.peek();
    const view = this.latest;
    const line = advice?.reason?.line ?? [];
    this.controls.release();
    this.demonstrating = true;
    await this.board.stage.enqueue(() => this.pieces.demonstrate(line, view, advice?.move));
    this.demonstrating = false;
    this.advise(this.advice.peek());
  }

  private advise(advice: Advice | null): void {
    this.advice.value = advice;
    this.board.marks.show(advice ? [{ move: advice.move, look: "best", shape: "arrow" }] : []);
    this.board.grid.mark("involved", advice?.reason?.cells ?? []);
  }

  protected deal(): Promise<void> {
    return this.pieces.deal(this.latest);
  }

  protected async exchange(request: Request): Promise<void> {
    try {
      const { script, view } = await ask(request, "jungle");
      this.play(script, view);
    } catch (error) {
      const { refusal } = failureOf(error);
      if (refusal && request.type === "jungleMove") {
        const piece = this.latest.pieces[request.from];
        if (piece) this.pieces.snapBack(piece, request.from, true);
        feedback("refusal", "refusal");
        this.note(explainRefusal(this.latest, refusal), [request.from, request.to]);
      } else {
        await this.recoverFrom(request);
      }
    }
  }

  protected playReply(result: JobResult): void {
    if (result.type !== "jungleReply") return;
    const { script, view } = result;
    this.play(script, view);
    const last = script[script.length - 1];
    if (last?.type !== "takeBack") return;
    void this.played.then(() => {
      if (this.latest !== view) return;
      feedback("refusal", "refusal");
      this.note(explainMiss(view), [last.ply.from, last.ply.to]);
    });
  }

  private play(script: JungleEvent[], view: JungleView): void {
    this.latest = view;
    this.controls.release();
    this.board.effects.remove("board-note");
    this.advise(null);
    announce(describeScript(script, view));
    this.played = this.board.stage.enqueue(async () => {
      for (const [index, event] of script.entries()) {
        // The punishment of a wrong move is left to sink in before it is taken back.
        if (event.type === "takeBack" && script[index - 1]?.type === "move")
          await this.pieces.linger(PUNISHMENT_MS);
        await this.pieces.play(event, view);
      }
      const before = this.shown.peek();
      // The computer answers at once, so what it said of the player's move stays through its own.
      const answered = before.awaitsComputer && view.history.length > before.history.length;
      this.show({ ...view, remark: view.remark ?? (answered ? before.remark : null) });
      const warning = drawWarning(view, before);
      if (warning) this.note(warning);
    });
  }

  private note(text: string, about: Cell[] = []): void {
    showNote(this.board, text, about, isFaceToFace(this.latest) && this.latest.turn === "blue");
  }

  private show(view: JungleView): void {
    this.pieces.settle(view, this.controls.held);
    markLastMove(this.board, view.history[view.history.length - 1]);
    this.shown.value = view;
  }
}
