import { type Signal, signal } from "@preact/signals";
import { SOUNDS } from "../audio/sounds";
import { Board } from "../board/board";
import { Geometry } from "../board/cells";
import { feedback } from "../feedback";
import { t } from "../i18n";
import type { Cell, JungleOptions, JungleSlot, JungleView, Request, Side, Swap } from "../protocol";
import { ask, failureOf } from "../state/backend";
import { announce, showToast } from "../state/messages";
import { updateOverview } from "../state/overview";
import { MoveControls, type Mover } from "./controls";
import { Pieces } from "./pieces";
import { describeScript, explainRefusal } from "./speech";
import { paintTerrain } from "./terrain";

const GEOMETRY = new Geometry(7, 9);
const ROWS_FROM_THE_MIDDLE = [4, 3, 5, 2, 6, 1, 7, 0, 8];

export function nearsRepetition(view: JungleView): boolean {
  return view.moves.some((move) => move.drawsByRepetition);
}

/** One Jungle game on screen. As in match-3, `latest` is Rust's view and `shown` the board's. */
export class JungleGame implements Mover {
  readonly board = new Board(GEOMETRY, "jungle", t().boardOf(t().modes.jungle));
  readonly shown: Signal<JungleView>;
  private readonly pieces = new Pieces(this.board);
  private readonly controls = new MoveControls(this.board, this.pieces, this);
  /** Requests go one at a time, so that each of several quick taps on Undo counts. */
  private requests: Promise<void> = Promise.resolve();

  /** The game in a slot, or null if none has been started there. */
  static async open(slot: JungleSlot): Promise<JungleGame | null> {
    try {
      return new JungleGame((await ask({ type: "jungleOpen", slot }, "jungle")).view);
    } catch (error) {
      if (failureOf(error).code === "noGame") return null;
      throw error;
    }
  }

  static async start(slot: JungleSlot, options: JungleOptions): Promise<JungleGame> {
    const { view } = await ask({ type: "jungleNew", slot, options }, "jungle");
    await updateOverview();
    return new JungleGame(view);
  }

  private constructor(public latest: JungleView) {
    this.shown = signal(latest);
    paintTerrain(this.board, latest.terrain);
    this.board.element.classList.toggle("face-to-face", latest.options.faceToFace);
    this.board.listen(this.controls);
    this.controls.release();
    this.show(latest);
  }

  /** Sets out a game that has just been started. */
  deal(): Promise<void> {
    return this.board.stage.enqueue(() => this.pieces.deal(this.latest));
  }

  move(move: Swap): Promise<void> {
    return this.send(({ slot, revision }) => ({ type: "jungleMove", slot, revision, ...move }));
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

  private send(requestFor: (view: JungleView) => Request | null): Promise<void> {
    const sent = this.requests.then(() => {
      const request = requestFor(this.latest);
      return request ? this.exchange(request) : undefined;
    });
    this.requests = sent.catch(() => {});
    return sent;
  }

  private async exchange(request: Request): Promise<void> {
    try {
      const { script, view } = await ask(request, "jungle");
      this.latest = view;
      this.controls.release();
      this.board.effects.remove("remark");
      announce(describeScript(script, view));
      void this.board.stage.enqueue(async () => {
        for (const event of script) await this.pieces.play(event, view);
        this.show(view);
        if (nearsRepetition(view)) this.remark(t().jungle.repetitionWarning);
      });
    } catch (error) {
      const { refusal } = failureOf(error);
      if (refusal && request.type === "jungleMove") {
        const piece = this.latest.pieces[request.from];
        if (piece) this.pieces.sendHome(piece, request.from, true);
        feedback(SOUNDS.refusal, "refusal");
        this.remark(explainRefusal(refusal), [request.from, request.to]);
      } else if (request.type === "jungleOpen") {
        showToast(t().failed);
      } else {
        await this.exchange({ type: "jungleOpen", slot: this.latest.slot });
      }
    }
  }

  /** A few words for the player to move, near the middle but clear of the cells they are about. */
  private remark(text: string, about: Cell[] = []): void {
    const { effects, geometry } = this.board;
    const isClear = (y: number): boolean =>
      about.every((cell) => Math.abs(geometry.pointOf(cell).y - y) >= 2);
    const point = { x: geometry.centre.x, y: ROWS_FROM_THE_MIDDLE.find(isClear) ?? 0 };
    const turned = this.latest.options.faceToFace && this.latest.turn === "blue";
    announce(text);
    effects.remove("remark");
    effects.say(
      "remark",
      text,
      point,
      { duration: 2600, keyframes: "fade-through", steady: true },
      { turn: turned ? "180deg" : "0deg" },
    );
  }

  private show(view: JungleView): void {
    const last = view.history[view.history.length - 1];
    this.pieces.settle(view, this.controls.held);
    this.board.grid.mark("last-from", last ? [last.from] : []);
    this.board.grid.mark("last-to", last ? [last.to] : []);
    this.shown.value = view;
  }
}
