import type { Mood } from "../../kit/actor/mood";
import type { FlipView } from "../../protocol";

/** The mood that the computer holds. It follows from what the player sees, and never from a tile. */
export function moodOf({ setup, result, awaitsComputer }: FlipView): Mood {
  if (!setup.level || !result?.winner) return awaitsComputer ? "ponder" : "calm";
  return result.verdict === "loss" ? "cheer" : "sulk";
}
