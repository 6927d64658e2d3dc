import { formatNumber, formatPercent, t } from "../../i18n";
import type { Board } from "../../kit/board/board";
import type { GameReview, RunSummary } from "../../protocol";
import { type Named, nameOf } from "../../state/players";
import { LevelGame } from "../journey/game";
import { NOTABLE_LUCK } from "../journey/review";
import { ModeGame } from "../modes/mode-game";
import { NOTABLE_POINTS } from "../modes/review";
import { endingOf } from "../shared/challenges/words";
import { gainOf } from "../shared/match3/reasons";
import { Match3Replay } from "../shared/match3/replay";
import { luckOf } from "../shared/match3/review";
import type { TileView } from "../shared/match3/script";
import { describeAdvice } from "../shared/match3/speech";

function replayOf(review: GameReview): Match3Replay<TileView> {
  if (review.kind === "match3")
    return new Match3Replay<TileView>(new ModeGame(review.start, "watched"), review);
  if (review.kind === "journey")
    return new Match3Replay<TileView>(new LevelGame(review.start, "watched"), review);
  throw new Error(`A race has no ${review.kind} game.`);
}

/** One of a race's two games, on a board of its own, with what the coach says at each step. */
export class ComparedGame {
  /** The step from which it stands at its end. Any extra moves are one step. */
  readonly last: number;
  private readonly replay: Match3Replay<TileView>;
  private at: number | null = null;

  constructor(
    review: GameReview,
    readonly run: RunSummary,
    /** Null for the player's own game. */
    readonly friend: Named | null,
  ) {
    this.replay = replayOf(review);
    this.last = Math.min(run.moves, this.replay.review.moves.length + 1);
    this.board.grid.element.setAttribute("aria-label", t().race.boardOf(this.name));
  }

  get board(): Board {
    return this.replay.game.board;
  }

  get name(): string {
    return this.friend ? nameOf(this.friend) : t().race.you;
  }

  show(step: number): void {
    const at = Math.min(step, this.last);
    if (at === this.at) return;
    this.at = at;
    const { game, review } = this.replay;
    void (at > review.moves.length ? game.jumpTo(review.end) : this.replay.show(at));
  }

  viewAt(step: number): TileView {
    return step < this.last ? this.replay.viewAt(step) : this.replay.review.end;
  }

  /** The coach's words suit either player, so they never say "your". */
  commentAt(step: number): string {
    const { review } = this.replay;
    const [words, coach] = [t().race, t().review.match3];
    const isJudged = this.run.ending !== "endedEarly";
    if (!isJudged) return step < this.last ? words.unjudged : t().sentence(endingOf(this.run));
    if (step >= this.last) return this.verdict();

    const move = review.moves[step];
    if (!move) return words.tookExtraMoves;
    const view = this.replay.viewAt(step);
    const better = this.replay.betterAt(step)?.move;
    if (better?.reason) return coach.better(gainOf(better.reason.gain, view));
    if (better) return move.loss > 0 ? coach.longTerm : words.asGood;
    const gain = move.credit ? gainOf(move.credit.gain, view) : "";
    return step === review.finest ? coach.praise(gain) : coach.agreed(gain);
  }

  spokenAt(step: number): string {
    const view = this.viewAt(step);
    const move = this.replay.review.moves[step];
    const played = move ? [describeAdvice(view, move.played)] : [];
    return t().cellLabel([this.name, formatNumber(view.score), ...played, this.commentAt(step)]);
  }

  private verdict(): string {
    const { accuracy, luck, start } = this.replay.review;
    const words = t().race;
    const ending = endingOf(this.run);
    const fortune = luckOf(luck, "goals" in start ? NOTABLE_LUCK : NOTABLE_POINTS);
    return t().sentences([
      ...(ending ? [t().sentence(ending)] : []),
      words.verdict(formatPercent(accuracy), fortune),
    ]);
  }
}
