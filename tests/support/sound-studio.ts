// Runs in the page, for the tests of sound.
import { createLimiter } from "../../ui/src/audio/limiter.ts";
import { PHRASES, renderPhrase } from "../../ui/src/audio/score/arrangement.ts";
import { readChords, readMelody } from "../../ui/src/audio/score/notation.ts";
import { renderSound, SOUNDS } from "../../ui/src/audio/score/render.ts";
import { PAIRINGS, SPECIALS } from "../../ui/src/audio/score/tiles.ts";
import { TUNES } from "../../ui/src/audio/score/tunes.ts";
import { SAMPLE_RATE } from "../../ui/src/audio/synth/samples.ts";

export { PAIRINGS, SOUNDS, SPECIALS, TUNES };

let last = null;

export function lastRendered() {
  return new Uint8Array(last.buffer).toBase64();
}

/** Plays clips, each a time and its samples, into the node that `route` gives. */
async function mix(clips, route) {
  const end = Math.max(...clips.map(([time, samples]) => time * SAMPLE_RATE + samples.length));
  const context = new OfflineAudioContext(1, Math.ceil(end), SAMPLE_RATE);
  const input = route(context);
  for (const [time, samples] of clips) {
    const buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(input);
    source.start(time);
  }
  return (await context.startRendering()).getChannelData(0);
}

const bare = (context) => context.destination;

function phoneSpeaker(context) {
  // A high-pass's Q is in decibels here, and -3 is the flat response.
  const filter = new BiquadFilterNode(context, { type: "highpass", frequency: 400, Q: -3 });
  filter.connect(context.destination);
  return filter;
}

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

/** The RMS of the loudest fifth of a second, in decibels. */
function loudnessOf(samples) {
  const span = SAMPLE_RATE / 5;
  let [sum, most] = [0, 0];
  for (let index = 0; index < samples.length; index++) {
    sum += samples[index] ** 2 - (index < span ? 0 : samples[index - span] ** 2);
    most = Math.max(most, sum);
  }
  return 10 * Math.log10(most / span);
}

export async function sound(name, step) {
  last = renderSound(name, step);
  return {
    loudness: loudnessOf(await mix([[0, last]], phoneSpeaker)),
    peak: peakOf(last),
    lastPeak: peakOf(last.slice(-100)),
    seconds: last.length / SAMPLE_RATE,
  };
}

function phrasesOf(name, count) {
  return Array.from({ length: count }, (_, index) => {
    const { samples, seconds } = renderPhrase(TUNES[name], index);
    return [index * seconds, samples];
  });
}

export async function tune(name) {
  const { verse, chorus, rhythm } = TUNES[name];
  const phrases = phrasesOf(name, PHRASES);
  const melody = `${verse[1]}|${chorus[1]}`;
  last = await mix(phrases, phoneSpeaker);
  return {
    loudness: loudnessOf(last),
    seconds: PHRASES * phrases[1][0],
    melody,
    meter: rhythm[0].length,
    barLengths: readMelody(melody).map((bar) => bar.at(-1).start + bar.at(-1).length),
    chords: readChords(`${verse[0]} ${chorus[0]}`).length,
  };
}

/** Worse than any real move: thirty quick steps, each with a pairing, specials and all debris. */
export async function cascade(route) {
  const [pairings, specials] = [PAIRINGS, SPECIALS].map((table) =>
    Object.keys(table).map((name) => renderSound(name, 0)),
  );
  const debris = ["planks", "shards", "leaves", "land", "collect", "praise", "specialMade"].map(
    (name) => renderSound(name, 0),
  );
  const steps = Array.from({ length: 30 }, (_, step) => {
    const together = [renderSound("match", step), pairings[step % pairings.length], ...debris];
    const time = 1 + 0.3 * step;
    return [
      ...together.map((samples) => [time, samples]),
      ...specials.map((samples, index) => [time + 0.07 * index, samples]),
    ];
  });
  last = await mix([...phrasesOf(6, 3), ...steps.flat()], route === "bare" ? bare : createLimiter);
  return { peak: peakOf(last) };
}

/** Gives a function that counts the arrays, of those that `render` made, which still hold memory. */
function watchArrays(render) {
  const made = [];
  const Plain = Float32Array;
  globalThis.Float32Array = class extends Plain {
    constructor(...args) {
      super(...args);
      made.push(this);
    }
  };
  render();
  globalThis.Float32Array = Plain;
  return () => made.filter((samples) => samples.byteLength > 0).length;
}

/** What is held of a sound, and of a phrase once another tune has taken over. */
export function held() {
  const ofSound = watchArrays(() => renderSound("win", 0));
  renderPhrase(TUNES[1], 0);
  const ofPhrase = watchArrays(() => renderPhrase(TUNES.home, 0));
  renderPhrase(TUNES[1], 0);
  return { sound: ofSound(), phrase: ofPhrase() };
}
