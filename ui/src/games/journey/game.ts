import { t } from "../../i18n";
import type { Cell, CoachedGame, JourneyView, Request, Swap } from "../../protocol";
import { ask } from "../../state/backend";
import { announce } from "../../state/messages";
import { TileGame } from "../shared/match3/game";
import { cellsTouched, type Turn } from "../shared/match3/script";
import { Goals } from "./goals";
import { Ground } from "./ground";
import { JourneyPlayback } from "./playback";
import { describeCell, describeTurn } from "./speech";
import { titleOf } from "./titles";

/** A game of one Journey level. */
export class LevelGame extends TileGame<JourneyView> {
  readonly goals = new Goals(this.board);
  private readonly ground = new Ground(this.board, this.latest);
  protected readonly playback = new JourneyPlayback({
    board: this.board,
    tiles: this.tiles,
    score: this.score,
    ground: this.ground,
    goals: this.goals,
    shown: this.shown,
  });

  /** The game that a request answers with. */
  static async from(request: Request): Promise<LevelGame> {
    return LevelGame.of((await ask(request, "journey")).view, "played");
  }

  static watch(view: JourneyView): LevelGame {
    return LevelGame.of(view, "watched");
  }

  private static of(view: JourneyView, use: "played" | "watched"): LevelGame {
    const game = new LevelGame(view, titleOf(view), use);
    game.show(view);
    return game;
  }

  /** Sets the tiles out, as a level begins. */
  deal(): void {
    this.enqueue([{ cells: this.latest.cells, play: () => this.playback.deal(this.latest) }]);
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
    const { slot, revision } = this.latest;
    return this.move({ from: cell, to: cell }, () =>
      ask({ type: "journeyFire", slot, revision, cell }, "journey"),
    );
  }

  /** Fires a special chosen from the list of legal moves. */
  async chooseFire(cell: Cell): Promise<void> {
    await this.interrupt();
    this.board.grid.focus(cell);
    await this.fire(cell);
  }

  /** Takes the extra moves that a lost game offers. */
  async extend(): Promise<void> {
    const { slot, revision } = this.latest;
    const { script, view } = await ask({ type: "journeyExtend", slot, revision }, "journey");
    this.latest = view;
    this.shown.value = view;
    announce(t().match3.spoken.movesLeft(view.movesLeft));
    const steps = script.map((event) => ({
      cells: cellsTouched(event),
      play: () => this.playback.play(event),
    }));
    void this.enqueue([...steps, { cells: [], play: () => this.settle(view) }]);
  }

  protected get coached(): CoachedGame {
    return { kind: "journey", slot: this.latest.slot };
  }

  protected askSwap(swap: Swap): Promise<Turn<JourneyView>> {
    const { slot, revision } = this.latest;
    return ask({ type: "journeySwap", slot, revision, ...swap }, "journey");
  }

  protected askCurrent(): Promise<Turn<JourneyView>> {
    return ask({ type: "reopen", game: this.coached }, "journey");
  }

  protected describeCell = describeCell;
  protected describeTurn = describeTurn;

  protected override show(view: JourneyView): void {
    this.ground.settle(view);
    this.goals.settle(view);
    super.show(view);
  }
}
