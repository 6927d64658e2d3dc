import { SOUNDS } from "../audio/sounds";
import type { Board } from "../board/board";
import { centreOf } from "../board/cells";
import { formatNumber, t } from "../i18n";
import type { Medal } from "../protocol";
import { cellsTouched, type EventOf } from "./script";

/** The chain badge stops growing here. */
const LARGEST_CHAIN = 8;
/** More lines than this would hide the blast that they are about. */
const MOST_CALL_OUTS = 2;

/** Large words across the board. Each line of the board holds one at a time. */
export function banner(board: Board, line: "call-out" | "headline", text: string): void {
  const { centre } = board.geometry;
  const point = line === "call-out" ? { x: centre.x, y: 1.2 } : centre;
  board.effects.remove(line);
  board.effects.say(line, text, point, { keyframes: "banner", duration: 1200, steady: true });
}

/** The points, the length of the chain and the call-outs of one step. */
export function cheerClear(board: Board, clear: EventOf<"clear">): void {
  const { geometry, effects } = board;
  const middle = centreOf(cellsTouched(clear).map((cell) => geometry.pointOf(cell)));
  const heat = Math.min(clear.chain, LARGEST_CHAIN);
  // Kept off the sides, where a long number would leave the screen.
  const point = { x: Math.min(Math.max(middle.x, 0.5), geometry.width - 1.5), y: middle.y };
  effects.say("points", `+${formatNumber(clear.points)}`, point, { duration: 900 }, { heat });

  if (clear.chain > 1) {
    effects.remove("chain");
    const top = { x: geometry.centre.x, y: 0 };
    effects.say("chain", t().match3.chain(clear.chain), top, { duration: 1100 }, { heat });
  }
  if (clear.callOuts.length > 0) {
    const lines = new Set(clear.callOuts.map((callOut) => t().match3.callOuts[callOut]));
    banner(board, "call-out", [...lines].slice(-MOST_CALL_OUTS).join("\n"));
  }
}

function cheerStep(board: Board, text: string): void {
  banner(board, "headline", text);
  board.effects.confetti(board.geometry.centre);
  board.stage.cue(SOUNDS.levelUp, "chain");
}

export function cheerLevel(board: Board, level: number): void {
  cheerStep(board, t().match3.levelReached(level));
}

export function cheerMedal(board: Board, medal: Medal): void {
  cheerStep(board, t().daily.earned[medal]);
}

export function cheerBest(board: Board): void {
  banner(board, "headline", t().match3.newBest);
  board.effects.confetti(board.geometry.centre);
  board.stage.cue(SOUNDS.win, "win");
}

export function cheerReshuffle(board: Board): void {
  banner(board, "headline", t().match3.reshuffling);
  board.stage.cue(SOUNDS.reshuffle, "chain");
}
