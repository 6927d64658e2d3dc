import type { Mark } from "../../../kit/board/marks";
import type { BetterMove, Review } from "../../../protocol";
import { timeScale } from "../../../state/appearance";
import { pause } from "../../../state/jobs";
import { markMoves } from "./advice";
import { viewAt } from "./comments";
import type { Match3Game } from "./game";
import type { TileView } from "./script";

/** How long the outcome of a move that is shown stays, before the board goes back. */
const LINGER_MS = 900;

/** A finished match-3 game on a board that only shows it. */
export class Match3Replay<View extends TileView> {
  /** The step that the board stands at. Null while it shows something else. */
  private at: number | null = null;
  /** Counts the things asked of the board, so that each can tell when a later one has begun. */
  private turn = 0;

  constructor(
    readonly game: Match3Game<View>,
    readonly review: Review<View>,
  ) {}

  viewAt(index: number): View {
    return viewAt(this.review, index);
  }

  /** The move to set against the player's. Their best move is left to stand alone. */
  betterAt(index: number): BetterMove<View> | null {
    return index === this.review.finest ? null : (this.review.moves[index]?.better ?? null);
  }

  /** Shows the board after `index` moves. One step forward is played as it happened. */
  async show(index: number): Promise<void> {
    const { game, review } = this;
    const turn = ++this.turn;
    const arrival = this.at === index - 1 ? review.moves[index - 1] : undefined;
    this.at = index;
    game.board.marks.show([]);
    await (arrival ? game.replayMove(arrival.played, arrival) : game.jumpTo(this.viewAt(index)));

    const move = review.moves[index];
    if (!move || turn !== this.turn) return;
    const better = this.betterAt(index);
    const marks: Pick<Mark, "move" | "look">[] = [{ move: move.played, look: "played" }];
    if (better) marks.push({ move: better.move, look: "best" });
    markMoves(
      game.board,
      this.viewAt(index),
      marks,
      (better ? better.move.reason : move.credit)?.cells,
      "glow",
    );
  }

  /** Plays the better move, or else the player's own, and puts the board back. */
  async demonstrate(index: number): Promise<void> {
    const played = this.review.moves[index];
    if (!played) return;
    const shown = this.betterAt(index) ?? { ...played, move: played.played };
    const turn = ++this.turn;
    this.at = null;
    await this.game.jumpTo(this.viewAt(index));
    if (turn === this.turn) await this.game.replayMove(shown.move, shown);
    await pause(LINGER_MS * timeScale.peek());
    if (turn === this.turn) await this.show(index);
  }
}
