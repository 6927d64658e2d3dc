import { t } from "../../i18n";
import type { Board } from "../../kit/board/board";
import { distance } from "../../kit/board/cells";
import type { Sprite } from "../../kit/board/sprite";
import type { Cell, FromTo, JungleEvent, JunglePly, JungleView, Terrain } from "../../protocol";
import { announce } from "../../state/messages";
import { land, prepareLandings } from "../shared/turns/landing";
import { Tokens } from "../shared/turns/tokens";
import { describePly } from "./speech";

const LEAP_MS = 460;
const REWIND_TEMPO = 0.5;

/** The animals on Jungle's board, with its river, traps and dens. */
export class Pieces extends Tokens {
  constructor(board: Board) {
    super(board);
    prepareLandings(board);
  }

  /** Draws exactly the pieces of a view. `held` stays under the player's finger. */
  settle(view: JungleView, held: Cell | null): void {
    this.arrange(view.pieces, held);
    this.markAttacked(view.pieces, view.attacked);
    for (const [cell, piece] of Object.entries(view.pieces)) {
      const sprite = this.spriteOf(piece);
      standOn(sprite, view.terrain[cell]);
      sprite.element.classList.toggle("trapped", view.trapped.includes(cell));
    }
  }

  /** Sets the pieces out from left to right. */
  deal(view: JungleView): Promise<void> {
    this.settle(view, null);
    const arrivals = Object.values(view.pieces).map((piece) => {
      const sprite = this.spriteOf(piece);
      return sprite.act("arrive", { duration: 260, delay: sprite.point.x * 35, calm: "fade-in" });
    });
    return this.board.stage.play(arrivals);
  }

  play({ type, ply }: JungleEvent, view: JungleView): Promise<void> {
    return type === "move" ? this.move(ply, view) : this.takeBack(ply);
  }

  /** Plays a line slowly enough to follow, and takes it back. The `good` move is drawn in gold. */
  async demonstrate(line: JunglePly[], view: JungleView, good?: FromTo | null): Promise<void> {
    await this.playAndRewind(line, view, good);
    this.settle(view, null);
  }

  /** The same for the line that answers a `wrong` move, which is then taken back too. */
  async refute(wrong: JunglePly, line: JunglePly[], view: JungleView): Promise<void> {
    await this.playAndRewind(line, view);
    await this.takeBack(wrong);
  }

  private async playAndRewind(
    line: JunglePly[],
    view: JungleView,
    good?: FromTo | null,
  ): Promise<void> {
    const { stage, marks } = this.board;
    this.board.grid.mark("involved", []);
    if (line.length > 0) announce(t().cellLabel(line.map(describePly)));
    for (const ply of line) {
      const isGood = ply === line[0] && ply.from === good?.from && ply.to === good.to;
      marks.show([{ move: ply, look: isGood ? "best" : "played", shape: "arrow" }]);
      await this.board.linger(380);
      await this.move(ply, view);
    }
    marks.show([]);
    await this.board.linger(800);
    stage.tempo = REWIND_TEMPO;
    for (const ply of [...line].reverse()) await this.takeBack(ply);
  }

  private async move(ply: JunglePly, view: JungleView): Promise<void> {
    const { stage } = this.board;
    const sprite = this.spriteOf(ply.piece);
    const ground = view.terrain[ply.to];
    await this.go(ply, ply.to);
    standOn(sprite, ground);
    stage.start([sprite.act("land", { duration: 200 })]);
    land(this.board, ply, ground);
    if (ply.captured) await this.knockOut([ply.captured, "knocked-out"]);
    if (ground?.kind === "den") {
      sprite.raise(true);
      await stage.play([sprite.act("triumph", { duration: 800, easing: "ease-in-out" })]);
      sprite.raise(false);
    }
  }

  private async takeBack(ply: JunglePly): Promise<void> {
    if (ply.captured) this.bringBack(ply.captured, ply.to);
    await this.go(ply, ply.from);
    this.board.stage.cue("step");
  }

  private go({ piece, jump }: JunglePly, cell: Cell): Promise<void> {
    const { stage, geometry } = this.board;
    const sprite = this.spriteOf(piece);
    standOn(sprite, undefined);
    sprite.element.classList.remove("trapped");
    // A piece that was dragged over the river has made its leap already.
    if (!jump || distance(sprite.point, geometry.pointOf(cell)) <= 1.5)
      return this.stride(piece, cell);
    stage.cue("leap");
    return this.travel(piece, cell, "leap", LEAP_MS);
  }
}

export function standOn({ element }: Sprite, ground: Terrain | undefined): void {
  for (const kind of ["river", "trap", "den"])
    element.classList.toggle(`on-${kind}`, ground?.kind === kind);
}
