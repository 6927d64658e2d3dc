import type { Mood } from "../../kit/actor/mood";
import type { JungleView } from "../../protocol";

/** The mood that the computer holds. It follows from what the player sees, and never from a search. */
export function moodOf({ opponent, result, awaitsComputer }: JungleView): Mood {
  if (!opponent || !result?.winner) return awaitsComputer ? "ponder" : "calm";
  return result.winner === opponent.side ? "cheer" : "sulk";
}
