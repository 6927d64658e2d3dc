import { t } from "../../i18n";
import type { Cell, GameSpec, IfExists, Match3View } from "../../protocol";
import { Match3Game } from "../shared/match3/game";
import { Playback } from "../shared/match3/playback";
import type { Turn } from "../shared/match3/script";
import { describeMove, tileName } from "../shared/match3/speech";
import { startRequest } from "../shared/start";

export function titleOf({ daily, isPractice, mode }: Match3View): string {
  return t().modes[daily ? "daily" : isPractice ? "practice" : mode];
}

/** A game of Classic, Arcade or Endless, which may be a daily board or practice. */
export class ModeGame extends Match3Game<Match3View> {
  protected readonly playback = new Playback(this.board, this.tiles, this.earned);

  constructor(view: Match3View, use: "played" | "watched" = "played") {
    super("match3", view, titleOf(view), view.daily ? "garden" : "farm", use);
    this.show(view);
  }

  /** Deals a new game on the same board. */
  restart(spec: GameSpec, ifExists: IfExists = "replace"): Promise<void> {
    return this.inTurn(() => this.send(startRequest(spec, ifExists)));
  }

  /** Ends a run that has no end of its own, or a day's attempt before its time. */
  end(): Promise<void> {
    this.cancelMove();
    return this.act({ type: "end" });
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

  private cheer(before: Match3View, { beatsBest, daily }: Match3View): void {
    if (daily?.medal && daily.medal !== before.daily?.medal) this.praise.medal(daily.medal);
    if (beatsBest && !before.beatsBest) this.praise.best();
  }
}
