import { wake } from "./audio/output";
import type { Note } from "./audio/synth";
import { strike } from "./audio/synth";
import { type HapticKind, haptic } from "./platform";
import { suspended } from "./state/lifecycle";
import { settings } from "./state/overview";

/** Gives a moment its sound and its touch, as far as the settings allow. Never waits. */
export function feedback(notes: Note[], touch?: HapticKind): void {
  if (suspended.peek()) return;
  const { sound, haptics } = settings.peek();
  if (touch && haptics) haptic(touch);
  const context = sound ? wake() : null;
  if (context) for (const note of notes) strike(context.destination, note);
}
