import { t } from "../i18n";
import type { Cell, Match3View, Mode, Swap } from "../protocol";
import { ask } from "../state/backend";
import { cheerBest } from "./cheers";
import { TileGame, type Turn } from "./game";
import { Playback } from "./playback";
import { describeMove, tileName } from "./speech";

/** A game of Classic, Arcade or Endless. */
export class ModeGame extends TileGame<Match3View> {
  protected readonly playback = new Playback(this.board, this.tiles, this.score);

  static async open(mode: Mode): Promise<ModeGame> {
    const { view } = await ask({ type: "match3Open", mode }, "match3");
    const game = new ModeGame(view, t().modes[mode]);
    game.show(view);
    return game;
  }

  restart(): Promise<void> {
    return this.replace(() => ask({ type: "match3New", mode: this.latest.mode }, "match3"));
  }

  /** Ends a run that has no end of its own. */
  async end(): Promise<void> {
    const { mode, revision } = this.latest;
    this.controls.release();
    const { view } = await ask({ type: "match3End", mode, revision }, "match3");
    this.latest = view;
    this.enqueue([{ cells: [], play: () => this.show(view) }]);
  }

  protected askSwap(swap: Swap): Promise<Turn<Match3View>> {
    const { mode, revision } = this.latest;
    return ask({ type: "match3Swap", mode, revision, ...swap }, "match3");
  }

  protected askCurrent(): Promise<Turn<Match3View>> {
    return ask({ type: "match3Open", mode: this.latest.mode }, "match3");
  }

  protected describeCell(view: Match3View, cell: Cell): string {
    return t().cellLabel([tileName(view.tiles[cell]), cell]);
  }

  protected describeTurn(turn: Turn<Match3View>): string {
    return describeMove(turn);
  }

  protected override settle(view: Match3View): void {
    const { score, bestBefore, result } = view;
    const passedBest = this.shown.peek().score <= bestBefore && score > bestBefore;
    if (passedBest && bestBefore > 0 && !result) cheerBest(this.board);
    super.settle(view);
  }
}
