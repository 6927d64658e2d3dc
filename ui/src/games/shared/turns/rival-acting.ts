import type { Mood } from "../../../kit/actor/mood";
import { Spectator } from "../../../kit/actor/spectator";
import type { Action, Cell, FromTo, Piece } from "../../../protocol";
import { reducedMotion } from "../../../state/appearance";

/** The piece sets off as the wind-up springs. */
const WIND_UP_MS = 420;
const SPRINGS_MS = 260;
/** About when a piece reaches its prey. */
const LANDS_MS = { step: 180, leap: 440 };
const GLANCE_MS = 900;

/** All that a reaction may depend on. It is what the player sees too, so acting gives nothing away. */
type Ply = FromTo & { captured: Piece | null; traded?: boolean; jump?: boolean };

/** Who made a move, or null in a game that the computer takes no part in. */
export type Mover = "rival" | "player" | null;

/** Undo, redo and a step through a study show moves that have had their moment. */
export function isFirstTime(action: Action | null): boolean {
  return !action || ["move", "flip", "resign"].includes(action.type);
}

/** Whoever sits across a board for two: the computer, or a coach who only watches. */
export class RivalActing extends Spectator {
  /** Keeps its eyes on a chosen piece for longer than on a move. */
  notice(cell: Cell | null): void {
    if (cell) this.watch(cell, 4 * GLANCE_MS);
  }

  /** Acts along with a move that `play` draws. */
  async follow(ply: Ply, mover: Mover, play: () => Promise<void>): Promise<void> {
    const { stage } = this.board;
    if (mover === "rival" && !reducedMotion.peek()) {
      this.watch(ply.from);
      this.react("windUp", WIND_UP_MS * stage.pace);
      await this.board.linger(SPRINGS_MS);
    }
    this.watch(ply.to, GLANCE_MS);
    const mood = mover === "rival" && !ply.traded ? "cheer" : "flinch";
    const delay = ply.jump ? LANDS_MS.leap : LANDS_MS.step;
    const beats = mover && ply.captured ? [{ delay, run: () => this.react(mood) }] : [];
    await stage.during(play(), beats);
  }

  /** Acts out the end of a game, given the mood that it is left in. */
  conclude(mood: Mood): void {
    if (mood === "cheer" || mood === "sulk") this.react(mood);
  }
}
