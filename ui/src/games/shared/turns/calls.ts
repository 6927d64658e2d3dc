import type { Call } from "../../../audio/cue";
import type { JungleLevel } from "../../../protocol";

/** The voice of each animal, and of the Parrot. */
export const CALLS: Record<JungleLevel, { sound: Call; step?: number }> = {
  rat: { sound: "squeak" },
  cat: { sound: "meow" },
  dog: { sound: "bark" },
  wolf: { sound: "howl" },
  leopard: { sound: "growl", step: 2 },
  tiger: { sound: "roar", step: 1 },
  lion: { sound: "roar", step: -1 },
  elephant: { sound: "trumpet" },
  parrot: { sound: "screech", step: -1 },
};
