import { computed, effect } from "@preact/signals";
import { suspended } from "../state/lifecycle";
import { settings } from "../state/overview";
import { output, wake } from "./output";
import { type Note, scale, strike } from "./synth";

const BEAT = 0.4;
const BEATS_A_BAR = 8;
const BAR = BEAT * BEATS_A_BAR;
/** How far ahead a bar is scheduled, so that a late timer leaves no hole. */
const LEAD = 0.4;
const VOLUME = 0.3;

/** The bass note of each bar, as a step of the scale. */
const BASS = [-5, -6, -4, -7];
/** Steps of the scale, a bar a line; null is a rest. */
const TUNE = [
  [5, null, 7, 8, null, 7, null, null],
  [4, null, 5, 7, null, null, 5, null],
  [6, null, 7, 9, null, 8, 7, null],
  [8, null, 6, null, 3, null, null, null],
  [7, 8, null, 10, null, 8, null, 7],
  [9, null, 7, null, 5, 4, null, null],
  [6, null, null, 4, 6, null, 7, null],
  [3, null, 4, null, 6, null, null, null],
];

function notesOf(bar: number): Note[] {
  const root = scale(BASS[bar % BASS.length] ?? 0);
  const backing = [0, 7, 12, 7].map((interval, index) => ({
    pitch: root + interval,
    delay: index * 2 * BEAT,
    length: 1.6,
    volume: 0.11,
  }));
  // The tune sits out every third round, so that it doesn't wear thin.
  const resting = Math.floor(bar / TUNE.length) % 3 === 2;
  const melody = (resting ? [] : (TUNE[bar % TUNE.length] ?? [])).flatMap((step, beat) =>
    step === null ? [] : [{ pitch: scale(step), delay: beat * BEAT, length: 1.1, volume: 0.09 }],
  );
  return [...backing, ...melody];
}

/** Plays until the returned function is called. */
function play(context: AudioContext): () => void {
  const channel = context.createGain();
  channel.gain.value = VOLUME;
  channel.connect(context.destination);
  let bar = 0;
  let barStart = context.currentTime;
  let timer: number | undefined;

  function schedule(): void {
    // The audio clock stands still while the system holds the sound; don't pile bars up on it.
    if (barStart - context.currentTime < 2 * LEAD) {
      barStart = Math.max(barStart, context.currentTime);
      const wait = barStart - context.currentTime;
      for (const note of notesOf(bar++))
        strike(channel, { ...note, delay: wait + (note.delay ?? 0) });
      barStart += BAR;
    }
    timer = window.setTimeout(schedule, (barStart - context.currentTime - LEAD) * 1000);
  }

  schedule();
  return () => {
    clearTimeout(timer);
    channel.disconnect();
  };
}

export function startMusic(): void {
  const wanted = computed(() => output.value !== null && settings.value.music && !suspended.value);
  effect(() => {
    const context = wanted.value ? wake() : null;
    return context ? play(context) : undefined;
  });
}
