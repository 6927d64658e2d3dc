import { t } from "../../i18n";
import type { Action, Cell, JourneyView } from "../../protocol";
import { announce } from "../../state/messages";
import { Match3Game } from "../shared/match3/game";
import { describeAdvice } from "../shared/match3/speech";
import { Goals } from "./goals";
import { Ground } from "./ground";
import { IdleHand } from "./little-one/idle-hand";
import { JourneyPlayback } from "./playback";
import { describeCell, describeTurn } from "./speech";
import { titleOf } from "./titles";

/** A game of one Journey level. */
export class LevelGame extends Match3Game<JourneyView> {
  readonly goals = new Goals(this.board);
  readonly hand = new IdleHand();
  private readonly ground = new Ground(this.board, this.latest);
  protected readonly playback = new JourneyPlayback({
    board: this.board,
    tiles: this.tiles,
    score: this.score,
    ground: this.ground,
    goals: this.goals,
    shown: this.shown,
  });

  constructor(view: JourneyView, use: "played" | "watched" = "played") {
    super("journey", view, titleOf(view), use);
    this.show(view);
  }

  /** A little one has a hand in place of the wiggle. */
  override restartIdleTimer(): void {
    const isIdle = this.use === "played" && !this.board.stage.busy;
    if (this.latest.littleOne) this.hand.wait(isIdle ? this.latest : null);
    else super.restartIdleTimer();
  }

  /** Things that are drawn as fixed to the board don't follow a finger. */
  override isFree(cell: Cell): boolean {
    return (
      !this.latest.fixed.includes(cell) && this.latest.cells.includes(cell) && super.isFree(cell)
    );
  }

  /** A fixed thing rattles, to show that the touch was felt. */
  onBlockedTouch(cell: Cell): void {
    const { stage } = this.board;
    if (stage.busy || this.latest.result || !this.tiles.has(cell)) return;
    stage.start([this.tiles.at(cell).act("wiggle", { duration: 260 })]);
    stage.cue("land", "select");
  }

  canFire(cell: Cell): boolean {
    return this.latest.fires.includes(cell);
  }

  fire(cell: Cell): Promise<void> {
    return this.move({ type: "fire", cell });
  }

  /** Fires a special chosen from the list of legal moves. */
  async chooseFire(cell: Cell): Promise<void> {
    await this.interrupt();
    this.board.grid.focus(cell);
    await this.fire(cell);
  }

  /** Takes the extra moves that a lost game offers. */
  async takeExtraMoves(): Promise<void> {
    await this.act({ type: "takeExtraMoves" });
    this.shown.value = this.latest;
    announce(t().match3.spoken.movesLeft(this.latest.movesLeft ?? 0));
  }

  protected describeCell = describeCell;
  protected describeTurn = describeTurn;

  protected override move(action: Action): Promise<void> {
    this.hand.wait(null);
    return super.move(action);
  }

  /** The hand is the whole of a little one's hint. */
  protected override showHint(view: JourneyView): void {
    if (view.littleOne && view.advice) {
      announce(t().coach.suggests(describeAdvice(view, view.advice)));
      this.restartIdleTimer();
    } else {
      super.showHint(view);
    }
  }

  protected override show(view: JourneyView): void {
    this.board.element.classList.toggle("little-one", view.littleOne);
    this.ground.settle(view);
    this.goals.settle(view);
    super.show(view);
  }
}
