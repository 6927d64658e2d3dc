import { t } from "../../i18n";
import type { Cell, CoachedGame, Match3View, Request, Swap } from "../../protocol";
import { ask } from "../../state/backend";
import { clock } from "../../state/clock";
import { TileGame } from "../shared/match3/game";
import { Playback } from "../shared/match3/playback";
import type { Turn } from "../shared/match3/script";
import { describeMove, tileName } from "../shared/match3/speech";

/** A game of Classic, Arcade or Endless, which may be a daily board or practice. */
export class ModeGame extends TileGame<Match3View> {
  protected readonly playback = new Playback(this.board, this.tiles, this.score);

  /** The game that a request answers with. */
  static async from(request: Request): Promise<ModeGame> {
    return ModeGame.of((await ask(request, "match3")).view, "played");
  }

  static watch(view: Match3View): ModeGame {
    return ModeGame.of(view, "watched");
  }

  private static of(view: Match3View, use: "played" | "watched"): ModeGame {
    const game = new ModeGame(view, t().modes[view.slot], use);
    game.show(view);
    return game;
  }

  restart(): Promise<void> {
    const { slot, daily } = this.latest;
    const request: Request = daily
      ? { type: "dailyNew", date: daily.date, ...clock() }
      : { type: "match3New", mode: slot };
    return this.replace(() => ask(request, "match3"));
  }

  /** Ends a run that has no end of its own, or a day's attempt before its time. */
  async end(): Promise<void> {
    const { slot, revision, daily } = this.latest;
    this.cancelMove();
    const request: Request = daily
      ? { type: "dailyEnd", revision }
      : { type: "match3End", mode: slot, revision };
    const { view } = await ask(request, "match3");
    this.latest = view;
    this.enqueue([{ cells: [], play: () => this.show(view) }]);
  }

  protected get coached(): CoachedGame {
    return { kind: "match3", mode: this.latest.slot };
  }

  protected askSwap(swap: Swap): Promise<Turn<Match3View>> {
    const { slot, revision } = this.latest;
    return ask({ type: "match3Swap", mode: slot, revision, ...swap }, "match3");
  }

  protected askCurrent(): Promise<Turn<Match3View>> {
    return ask({ type: "reopen", game: this.coached }, "match3");
  }

  protected describeCell(view: Match3View, cell: Cell): string {
    return t().cellLabel([tileName(view.tiles[cell]), cell]);
  }

  protected describeTurn(turn: Turn<Match3View>): string {
    return describeMove(turn);
  }

  protected override settle(view: Match3View): void {
    if (this.use === "played" && !view.result) this.cheer(this.shown.peek(), view);
    super.settle(view);
  }

  private cheer(before: Match3View, { slot, mode, score, bestBefore, daily }: Match3View): void {
    if (daily?.medal && daily.medal !== before.daily?.medal) this.praise.medal(daily.medal);
    const passedBest = before.score <= bestBefore && score > bestBefore;
    if (slot === mode && passedBest && bestBefore > 0) this.praise.best();
  }
}
