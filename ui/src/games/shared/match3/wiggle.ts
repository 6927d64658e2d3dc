import type { Board } from "../../../kit/board/board";
import type { Motion } from "../../../kit/board/motion";
import type { Cell, FromTo } from "../../../protocol";
import { settings } from "../../../state/overview";
import type { Tiles } from "./tiles";

const IDLE_MS = 6000;

/** Wiggles a legal swap when the player has been still. Only once, so an idle screen can rest. */
export class IdleWiggle {
  private timer: number | undefined;

  constructor(
    private readonly board: Board,
    private readonly tiles: Tiles,
  ) {}

  /** Starts the wait again; null just stops it. */
  wait(swap: FromTo | null): void {
    clearTimeout(this.timer);
    if (swap && settings.peek().hints)
      this.timer = window.setTimeout(() => this.wiggle(swap), IDLE_MS);
  }

  private wiggle({ from, to }: FromTo): void {
    const { geometry, stage } = this.board;
    const towards = (cell: Cell, other: Cell): Motion => {
      const [here, there] = [geometry.pointOf(cell), geometry.pointOf(other)];
      const variables = { dx: there.x - here.x, dy: there.y - here.y };
      return this.tiles
        .at(cell)
        .act("nudge", { duration: 1700, easing: "ease-in-out", calm: "dim-twice", variables });
    };
    stage.start([towards(from, to), towards(to, from)]);
  }
}
