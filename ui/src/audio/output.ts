import { computed, effect, signal } from "@preact/signals";
import { suspended } from "../state/lifecycle";
import { settings } from "../state/overview";

/** A running context costs power even in silence, so it sleeps this long after the last sound. */
const SLEEP_AFTER_MS = 2500;

/** Null until the first touch, since browsers allow no sound before it. */
export const output = signal<AudioContext | null>(null);

let sleepTimer: number | undefined;

function sleep(): void {
  output.peek()?.suspend().catch(ignore);
}

/** Audio is an extra: when the device refuses it, play goes on. */
function ignore(): void {}

/** The context, woken for a sound that is about to be played; null if nothing may sound. */
export function wake(): AudioContext | null {
  const context = output.peek();
  if (!context || suspended.peek()) return null;
  if (context.state !== "running") context.resume().catch(ignore);
  clearTimeout(sleepTimer);
  sleepTimer = window.setTimeout(() => settings.peek().music || sleep(), SLEEP_AFTER_MS);
  return context;
}

function unlock(): void {
  const { sound, music } = settings.peek();
  if (!sound && !music) return;
  try {
    output.value ??= new AudioContext();
    wake();
  } catch {
    ignore();
  }
}

export function startAudio(): void {
  // On every touch, not just the first: iOS locks the context again after a phone call.
  for (const type of ["pointerup", "click", "keyup"]) addEventListener(type, unlock);
  const music = computed(() => settings.value.music);
  effect(() => {
    if (suspended.value || !music.value) sleep();
  });
}
