import { t } from "../../i18n";
import type { JungleMove, JungleResult, JungleView } from "../../protocol";

/** Whether a move ends the game in a draw, or lets the other side end it so. */
export function risksDraw(move: JungleMove): boolean {
  return move.draws !== null || move.allowsDraw !== null;
}

/** Whether the players chose the ending, so that no move made it and play could have gone on. */
export function isDeclared({ ending }: JungleResult): boolean {
  return ending === "resigned" || ending === "agreed";
}

/** A few words for the status line, while a draw is near. */
export function drawStatus({ moves, drawIn }: JungleView): string | null {
  const words = t().jungle;
  if (moves.some(({ draws }) => draws === "repetition")) return words.repetitionSoon;
  if (moves.some(({ allowsDraw }) => allowsDraw === "repetition")) return words.repetitionNear;
  return drawIn === null ? null : words.drawIn(drawIn);
}

/** A sentence for the player to move. The countdown is explained once, as it starts. */
export function drawWarning({ moves, drawIn }: JungleView, before: JungleView): string | null {
  const words = t().jungle;
  if (moves.some(({ draws }) => draws === "repetition")) return words.repetitionWarning;
  if (moves.some(({ allowsDraw }) => allowsDraw === "repetition")) return words.allowsDrawWarning;
  return drawIn !== null && before.drawIn === null ? words.drawInWarning(drawIn) : null;
}
