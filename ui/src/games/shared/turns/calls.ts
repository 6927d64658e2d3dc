import type { Call } from "../../../audio/cue";
import type { Animal } from "../../../protocol";

/** Each animal's voice. */
export const CALLS: Record<Animal, { sound: Call; step?: number }> = {
  rat: { sound: "squeak" },
  cat: { sound: "meow" },
  dog: { sound: "bark" },
  wolf: { sound: "howl" },
  leopard: { sound: "growl", step: 2 },
  tiger: { sound: "roar", step: 1 },
  lion: { sound: "roar", step: -1 },
  elephant: { sound: "trumpet" },
};
