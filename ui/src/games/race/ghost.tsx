// The friend's game during a race, of which Rust gives only the score after each move.
import type { VNode } from "preact";
import { t } from "../../i18n";
import { Actor } from "../../kit/actor/actor";
import type { RaceView, RunSummary } from "../../protocol";
import { quoteName } from "../../state/players";
import { figureOfFace } from "../shared/cast/cast";

/** A game that has ended stays at its last score. */
export function scoreAfter({ scores }: RunSummary, moves: number): number {
  return scores[Math.min(moves, scores.length) - 1] ?? 0;
}

function remarkOn(ghost: RunSummary, friend: string, move: number): string {
  const words = t().race;
  const isWon = ghost.ending === "won" || ghost.ending === "wonWithExtraMoves";
  if (move === 0) return words.ghostStarts(friend, ghost.hints);
  if (isWon && move >= ghost.moves) return words.ghostWon(friend, ghost.moves);
  if (move > ghost.moves) return words.ghostEnded(friend, ghost.moves);
  return words.ghostScored(friend, scoreAfter(ghost, move) - scoreAfter(ghost, move - 1));
}

/** What the friend did on the move that the player is making, or has just made. */
export function GhostRemark({ race, move }: { race: RaceView; move: number }): VNode | null {
  const { friend, theirs } = race;
  if (!friend || !theirs) return null;
  return (
    <div class="ghost">
      <p class="card ghost-remark">{remarkOn(theirs, quoteName(friend), move)}</p>
      <Actor key={move} figure={figureOfFace(friend.face)} />
    </div>
  );
}
