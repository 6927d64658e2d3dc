import { type HapticKind, haptic } from "../platform";
import { suspended } from "../state/lifecycle";
import { settings } from "../state/overview";
import type { Cue } from "./cue";
import { playCue } from "./player";

/** Gives a moment its sound and its touch, as far as the settings allow. Never waits. */
export function feedback(cue: Cue, touch?: HapticKind): void {
  if (suspended.peek()) return;
  const { sound, haptics } = settings.peek();
  if (touch && haptics) haptic(touch);
  if (sound) playCue(cue);
}
