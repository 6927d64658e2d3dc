import { computed, effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { suspended } from "../state/lifecycle";
import { settings } from "../state/overview";
import { lull } from "./lull";
import { ignore, output, wake } from "./output";
import { playAt, type Recording, record } from "./recordings";
import type { TuneName } from "./score/tunes";

/** From this many seconds before its time, a phrase waits for a lull to be rendered in. */
const LEAD = 4;
/** With only this many left it is rendered anyway, so that the tune has no hole. */
const LAST_CALL = 1;
/** How many seconds a tune's start may wait for a lull. */
const START_PATIENCE = 4;
/** How long a tune takes to fade when another takes over. */
const FADE = 0.6;
/** How loud a tune is under a voice that reads aloud. */
const DUCKED = 0.25;

/** True while the music should make room for a voice. */
export const isDucked = signal(false);

const tune = signal<TuneName>("home");
/** Where each tune had got to, so that short visits do not all hear its opening. */
const nextPhrase = new Map<TuneName, number>();
/** The phrase that was ordered last, which a tune that starts or comes back may find ready. */
let ordered: { key: string; recording: Promise<Recording> } | undefined;

/** Names a screen's tune. A screen that names none keeps the one that is playing. */
export function useTune(name: TuneName): void {
  useEffect(() => {
    tune.value = name;
  }, [name]);
}

const keyOf = (name: TuneName): string => `${name} ${nextPhrase.get(name) ?? 0}`;

function orderNextPhrase(name: TuneName): Promise<Recording> {
  const key = keyOf(name);
  if (ordered?.key !== key)
    ordered = { key, recording: record({ tune: name, phrase: nextPhrase.get(name) ?? 0 }) };
  return ordered.recording;
}

/** Renders the bars that the first touch will start. */
export async function prepareMusic(): Promise<void> {
  if (!output.peek()) await orderNextPhrase(tune.peek());
}

/** Plays until the returned function is called. */
function play(destination: AudioNode, name: TuneName): () => void {
  const { context } = destination;
  const channel = context.createGain();
  channel.connect(destination);
  const stopDucking = effect(() => {
    channel.gain.setTargetAtTime(isDucked.value ? DUCKED : 1, context.currentTime, FADE / 5);
  });
  let start = context.currentTime + FADE / 2;
  let timer: number | undefined;
  let stopped = false;
  const secondsLeft = (): number => start - context.currentTime;

  async function schedule(patience: number): Promise<void> {
    if (ordered?.key !== keyOf(name)) await lull(patience * 1000);
    if (stopped) return;
    const recording = await orderNextPhrase(name);
    if (stopped) return;
    start = Math.max(start, context.currentTime);
    playAt(channel, recording, start);
    start += recording.seconds;
    nextPhrase.set(name, (nextPhrase.get(name) ?? 0) + 1);
    awaitNext();
  }

  function awaitNext(): void {
    // The audio clock stands still while the system holds the sound; don't pile phrases up on it.
    const early = secondsLeft() - LEAD;
    if (early > 0) timer = window.setTimeout(awaitNext, Math.max(early, LAST_CALL / 2) * 1000);
    else schedule(secondsLeft() - LAST_CALL).catch(ignore);
  }

  schedule(START_PATIENCE).catch(ignore);
  return () => {
    stopped = true;
    stopDucking();
    clearTimeout(timer);
    channel.gain.setTargetAtTime(0, context.currentTime, FADE / 5);
    setTimeout(() => channel.disconnect(), FADE * 1000);
  };
}

export function startMusic(): void {
  const wanted = computed(() => (settings.value.music && !suspended.value ? output.value : null));
  effect(() => {
    const destination = wanted.value ? wake() : null;
    return destination ? play(destination, tune.value) : undefined;
  });
}
