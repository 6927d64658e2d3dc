import type { Board } from "../../kit/board/board";
import type { Mark } from "../../kit/board/marks";
import type { JungleReason, JungleReview, JungleStep, JungleView } from "../../protocol";
import { markLastMove, ONLY_LOOKING } from "../shared/turns/board";
import { createBoard } from "./board";
import { Pieces } from "./pieces";
import { describeCell } from "./speech";

/** A finished Jungle game on a board that only shows it. */
export class JungleReplay {
  readonly board: Board;
  readonly steps: JungleStep[];
  /** The steps with a fault to learn from. */
  readonly marked: number[];
  readonly best: JungleReview["best"];
  private readonly pieces: Pieces;
  private at: number | null = null;

  constructor(
    readonly game: JungleView,
    review: JungleReview,
  ) {
    ({ steps: this.steps, marked: this.marked, best: this.best } = review);
    this.board = createBoard(game);
    this.pieces = new Pieces(this.board);
    this.board.listen(ONLY_LOOKING);
  }

  /** Shows the position after `index` moves. A step to either side of the last one is animated. */
  show(index: number): void {
    const view = this.viewAt(index);
    const arrival = this.steps[index - 1]?.played;
    const departure = this.steps[index]?.played;
    const before = this.at;
    this.at = index;
    void this.enqueue(index, async () => {
      if (arrival && before === index - 1)
        await this.pieces.play({ type: "move", ply: arrival }, view);
      if (departure && before === index + 1)
        await this.pieces.play({ type: "takeBack", ply: departure }, view);
      this.pieces.settle(view, null);
      markLastMove(this.board, arrival);
      this.board.grid.label((cell) => describeCell(view, cell));
    });
  }

  /** Why the move from a step was a fault, or the best of the game. */
  reasonAt(index: number): JungleReason | null {
    return index === this.best?.step ? this.best.reason : (this.steps[index]?.reason ?? null);
  }

  /** Plays out a step's reason, and puts the board back. */
  demonstrate(index: number): Promise<void> {
    const line = this.reasonAt(index)?.line ?? [];
    const { played, better } = this.steps[index] ?? {};
    const good = index === this.best?.step ? played : better;
    return this.enqueue(index, () => this.pieces.demonstrate(line, this.viewAt(index), good));
  }

  /** Runs a scene with the arrows out of its way. */
  private enqueue(index: number, scene: () => Promise<void>): Promise<void> {
    const { played, better } = this.steps[index] ?? {};
    const marks: Mark[] = [];
    if (played)
      marks.push({
        move: played,
        look: index === this.best?.step ? "best" : "played",
        shape: "arrow",
      });
    if (better && this.marked.includes(index))
      marks.push({ move: better, look: "best", shape: "arrow" });
    this.board.marks.show([]);
    this.board.grid.mark("involved", []);
    return this.board.stage.enqueue(async () => {
      await scene();
      if (this.at !== index) return;
      this.board.marks.show(marks);
      this.board.grid.mark("involved", this.reasonAt(index)?.cells ?? []);
    });
  }

  private viewAt(index: number): JungleView {
    return { ...this.game, ...this.steps[index], attacked: [] };
  }
}
