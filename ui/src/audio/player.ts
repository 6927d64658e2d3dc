import { suspended } from "../state/lifecycle";
import { settings } from "../state/overview";
import type { Cue, Sound } from "./cue";
import { ignore, wake } from "./output";
import { playAt, type Recording, record } from "./recordings";

/** A sound that is ready later than this would seem to belong to something else. */
const LATEST_MS = 250;
/** Two of one sound that start closer than this are heard as one, twice as loud. */
const CLOSEST_MS = 40;
/** The recordings that are kept. The one played longest ago makes way. */
const MOST_KEPT = 48;
/** What a first move needs, rendered before it is made. */
const FIRST_NEEDED: Sound[] = ["select", "swap", "match", "land", "refusal", "step"];

const kept = new Map<string, { recording: Promise<Recording>; lastDue: number }>();

function keep(sound: Sound, step: number): { recording: Promise<Recording>; lastDue: number } {
  const key = `${sound} ${step}`;
  const entry = kept.get(key) ?? { recording: record({ sound, step }), lastDue: -CLOSEST_MS };
  kept.delete(key);
  kept.set(key, entry);
  for (const oldest of kept.keys()) {
    if (kept.size <= MOST_KEPT) break;
    kept.delete(oldest);
  }
  return entry;
}

/** Renders what a first move needs. */
export async function prepareSounds(): Promise<void> {
  await Promise.all(FIRST_NEEDED.map((sound) => keep(sound, 0).recording));
}

/** Renders a sound that is about to be needed. */
export function prepareSound(sound: Sound): void {
  if (settings.peek().sound) keep(sound, 0).recording.catch(ignore);
}

/** Costs the main thread one node, however much is in the sound. */
export function playCue(cue: Cue): void {
  const destination = wake();
  if (!destination) return;
  const context = destination.context as AudioContext;
  const { sound, step = 0, delay = 0 } = typeof cue === "string" ? { sound: cue } : cue;
  // By the page's clock, since the audio clock stands still while the system holds the sound.
  const due = performance.now() + delay;
  const entry = keep(sound, step);
  if (Math.abs(due - entry.lastDue) < CLOSEST_MS) return;
  entry.lastDue = due;
  Promise.all([entry.recording, context.state === "running" || context.resume()])
    .then(([recording]) => {
      const wait = due - performance.now();
      if (wait > -LATEST_MS && !suspended.peek() && settings.peek().sound)
        playAt(destination, recording, context.currentTime + Math.max(0, wait) / 1000);
    })
    .catch(ignore);
}
