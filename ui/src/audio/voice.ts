// Reads to a little one, where the device has an offline voice. Pictures must say the same.
import { computed, effect, signal } from "@preact/signals";
import { locale } from "../i18n/numbers";
import { speech, type Voice } from "../platform";
import { suspended } from "../state/lifecycle";
import { visit } from "../state/navigation";
import { isLittleOne, settings } from "../state/overview";
import { chooseVoice } from "./choose-voice";
import { isDucked } from "./music";

/** An engine may never report the end of a text, and the music must not stay low for good. */
const LONGEST_MS_PER_CHARACTER = 400;

interface Reading {
  text: string;
}

const voices = signal<Voice[]>([]);
const voice = computed(() => chooseVoice(voices.value, locale.value));
const isWanted = computed(() => isLittleOne.value && settings.value.sound && !suspended.value);
/** What is being read, or waits for a voice that has yet to arrive. */
const reading = signal<Reading | null>(null);
let isStarted = false;

/** Whether `readAloud` would be heard just now. */
export const canReadAloud = computed((): boolean => isWanted.value && voice.value !== undefined);

/**
 * Says a text in place of any other, if the player is a little one and the sound is on. The returned
 * function stops this text, and no later one.
 */
export function readAloud(text: string): () => void {
  startVoice();
  const own = { text };
  if (isWanted.peek()) reading.value = own;
  return () => end(own);
}

function stopReading(): void {
  reading.value = null;
}

/** Looks for a voice, as soon as one is wanted. Until then the speech engine is not woken. */
export function startVoice(): void {
  if (isStarted) return;
  isStarted = true;
  let isWatching = false;
  effect(() => {
    if (isWatching || !isWanted.value) return;
    isWatching = true;
    speech.watchVoices((found) => {
      voices.value = found;
    });
  });
  // Muting, going to the background, and a change of screen or language all end a reading.
  effect(() => {
    void [visit.value, isWanted.value, locale.value];
    stopReading();
  });
  effect(() => (reading.value && canReadAloud.value ? speak(reading.value) : undefined));
}

/** Speaks over lowered music, until the returned function is called. */
function speak(own: Reading): () => void {
  const finish = (): void => end(own);
  const overdue = setTimeout(finish, (own.text.length + 10) * LONGEST_MS_PER_CHARACTER);
  isDucked.value = true;
  speech.speak(own.text, voice.peek() as Voice, finish);
  return () => {
    clearTimeout(overdue);
    isDucked.value = false;
    speech.stop();
  };
}

function end(own: Reading): void {
  if (reading.peek() === own) stopReading();
}
