import { signal } from "@preact/signals";
import { feedback } from "../../audio/feedback";
import { t } from "../../i18n";
import type {
  Action,
  Cell,
  Failure,
  FromTo,
  JungleAdvice,
  JungleEvent,
  JungleMove,
  JunglePly,
  JungleView,
  PuzzleFlaw,
  Side,
} from "../../protocol";
import { announce } from "../../state/messages";
import { isLittleOne } from "../../state/overview";
import { GameController, type Update } from "../shared/controller";
import { markLastMove } from "../shared/turns/board";
import { MoveControls } from "../shared/turns/controls";
import type { MoveGame } from "../shared/turns/move-game";
import { showNote } from "../shared/turns/note";
import { isFirstTime, type Mover, RivalActing } from "../shared/turns/rival-acting";
import type { Sentence } from "../shared/wordless/picture-sentence";
import { createBoard, isAcross, isFaceToFace } from "./board";
import { drawWarning, risksDraw } from "./draws";
import { sayFlaw } from "./flaws";
import { moodOf } from "./mood";
import { Pieces } from "./pieces";
import { sayReason } from "./reasons";
import { refusalInPictures } from "./sentences";
import { describeCell, describeMove, describeScript, explainRefusal } from "./speech";

const PUNISHMENT_MS = 700;

/** One Jungle game on screen. */
export class JungleGame
  extends GameController<JungleView, JungleEvent>
  implements MoveGame<JungleMove>
{
  readonly risksDraw = risksDraw;
  /** The hint that is on the board. */
  readonly advice = signal<JungleAdvice | null>(null);
  /** The puzzle as a wrong move has left it, until the next move. */
  readonly refuted = signal<{ flaw: PuzzleFlaw; view: JungleView } | null>(null);
  readonly rival = new RivalActing(this.board);
  protected readonly pieces: Pieces;
  readonly controls: MoveControls<JungleMove>;
  protected demonstrating = false;

  constructor(latest: JungleView) {
    super("jungle", createBoard(latest), latest);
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

  get isExercise(): boolean {
    const { puzzle, mistake, lesson } = this.latest;
    return (puzzle ?? mistake ?? lesson) !== null;
  }

  describe(cell: Cell, moveThere?: JungleMove): string {
    return describeCell(this.latest, cell, moveThere);
  }

  describeMove(move: FromTo): string {
    return describeMove(this.latest, move);
  }

  override leave(): void {
    super.leave();
    this.controls.release();
  }

  async move(move: FromTo): Promise<void> {
    // Asking Rust would only interrupt its thinking.
    if (this.latest.awaitsComputer) return;
    await this.act({ type: "move", ...move });
  }

  undo(): Promise<void> {
    return this.act({ type: "undo" }, ({ canUndo }) => canUndo);
  }

  redo(): Promise<void> {
    return this.act({ type: "redo" }, ({ canRedo }) => canRedo);
  }

  resign(side: Side): Promise<void> {
    return this.act({ type: "resign", side });
  }

  deal(): void {
    this.played = this.board.stage.enqueue(() => this.pieces.deal(this.latest));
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

  private advise(advice: JungleAdvice | null): void {
    this.advice.value = advice;
    // A little one has the hand instead.
    const isDrawn = advice && !isLittleOne.peek();
    this.board.marks.show(isDrawn ? [{ move: advice.move, look: "best", shape: "arrow" }] : []);
    this.board.grid.mark("involved", advice?.reason?.cells ?? []);
  }

  protected showHint(view: JungleView): void {
    if (!view.advice) return;
    const { move, reason } = view.advice;
    this.advise(view.advice);
    this.rival.notice(move.from);
    announce(`${t().coach.suggests(describeMove(view, move))} ${reason ? sayReason(reason) : ""}`);
    this.shown.value = { ...this.shown.peek(), crown: view.crown, stake: view.stake };
  }

  protected showRefusal({ refusal }: Failure, action: Action): boolean {
    if (!refusal || action.type !== "move") return false;
    const piece = this.latest.pieces[action.from];
    if (piece) this.pieces.snapBack(piece, action.from, true);
    this.refuse(
      explainRefusal(this.latest, refusal),
      action,
      refusalInPictures(this.latest, action, refusal),
    );
    return true;
  }

  protected play({ script, view }: Update<JungleView, JungleEvent>, action: Action | null): void {
    this.controls.release();
    this.board.effects.remove("board-note");
    this.advise(null);
    this.refuted.value = null;
    if (view.flaw) {
      this.refute(view.flaw, { script, view });
      return;
    }
    announce(this.narrate({ script, view }, action));
    this.played = this.board.stage.enqueue(async () => {
      const isNews = isFirstTime(action) && script.length > 0;
      if (!isNews) this.rival.rest();
      for (const [index, event] of script.entries()) {
        // The punishment of a wrong move is left to sink in before it is taken back.
        if (event.type === "takeBack" && script[index - 1]?.type === "move")
          await this.board.linger(PUNISHMENT_MS);
        const play = (): Promise<void> => this.pieces.play(event, view);
        if (isNews && event.type === "move")
          await this.rival.follow(event.ply, this.moverOf(event.ply), play);
        else await play();
      }
      const before = this.shown.peek();
      if (isFirstTime(action) && !before.isOver) this.rival.conclude(moodOf(view));
      // The computer answers at once, so what it said of the player's move stays through its own.
      const answered = before.awaitsComputer && view.history.length > before.history.length;
      this.show({ ...view, remark: view.remark ?? (answered ? before.remark : null) });
      if (isLittleOne.peek()) this.pieces.rouse(view);
      const warning = action?.type !== "goTo" && drawWarning(view, before);
      if (warning) this.note(warning, ["handshake"]);
      // In a lesson, the computer replies to a wrong move by taking it back.
      const last = script[script.length - 1];
      if (!action && last?.type === "takeBack" && this.latest === view)
        this.refuse(t().jungleLessons.missed, last.ply, [last.ply.piece, "cannot"]);
    });
  }

  private moverOf({ piece }: JunglePly): Mover {
    const { opponent } = this.latest;
    if (!opponent || this.isExercise) return null;
    return piece.side === opponent.side ? "rival" : "player";
  }

  /** Says why a move in a puzzle is wrong, plays out its refutation, and takes all of it back. */
  private refute(flaw: PuzzleFlaw, { script, view }: Update<JungleView, JungleEvent>): void {
    const line = script.filter(({ type }) => type === "move").map(({ ply }) => ply);
    const wrong = script[script.length - 1]?.ply;
    if (!wrong) return;
    const { why } = sayFlaw(flaw, view);
    this.refuted.value = { flaw, view };
    this.rival.react("flinch");
    feedback("refusal", "refusal");
    if (!isLittleOne.peek()) announce(why);
    this.demonstrating = true;
    this.played = this.board.stage.enqueue(async () => {
      await this.pieces.refute(wrong, line, view);
      this.demonstrating = false;
      this.show(view);
      announce(describeScript(script.slice(-1), view));
      if (isLittleOne.peek() && this.latest === view)
        this.note(why, [wrong.piece, "cannot"], [wrong.from, wrong.to]);
    });
  }

  /** What a screen reader is told of an update. */
  protected narrate({ script, view }: Update<JungleView, JungleEvent>, _: Action | null): string {
    return describeScript(script, view);
  }

  private refuse(why: string, { from, to }: FromTo, sentence: Sentence): void {
    feedback("refusal", "refusal");
    this.note(why, sentence, [from, to]);
  }

  private note(text: string, sentence: Sentence, about: Cell[] = []): void {
    showNote(this.board, text, about, isAcross(this.latest), sentence);
  }

  protected show(view: JungleView): void {
    this.pieces.settle(view, this.controls.held);
    markLastMove(this.board, view.history[view.history.length - 1]);
    this.shown.value = view;
  }
}
