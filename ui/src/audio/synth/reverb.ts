// The Linux app interprets its scripts, and most of its music's cost is in these loops. So they
// take a typed array's length once, and keep their echoes in plain arrays, which are quicker there.
import { Filter } from "./filter";
import { mixInto, release, SAMPLE_RATE, type Samples, samplesIn } from "./samples";

/** Delays in samples. They are primes, so that their echoes never line up into a pitch. */
const COMBS = [761, 857, 947, 1051, 1153, 1277];
const ALL_PASSES = [347, 113, 37];
/** The share of an echo's treble that each trip round a comb takes away. */
const DAMPING = 0.3;
/** Bass is kept out of the room, where it would turn to mud. */
const LOWEST_HERTZ = 250;

/** With -0, an engine knows from the start that it holds more than integers. */
const delayLine = (length: number): number[] => new Array(length).fill(-0);

function addComb(output: Samples, input: Samples, delay: number, seconds: number): void {
  const feedback = 0.001 ** (delay / SAMPLE_RATE / seconds);
  const line = delayLine(delay);
  const { length } = output;
  let damped = 0;
  for (let index = 0; index < length; index++) {
    const tap = index % delay;
    const echo = line[tap] ?? 0;
    damped = echo + DAMPING * (damped - echo);
    line[tap] = (input[index] ?? 0) + feedback * damped;
    output[index] = (output[index] ?? 0) + echo;
  }
}

function diffuse(sound: Samples, delay: number): void {
  const line = delayLine(delay);
  const { length } = sound;
  for (let index = 0; index < length; index++) {
    const tap = index % delay;
    const echo = line[tap] ?? 0;
    const stored = (sound[index] ?? 0) + 0.6 * echo;
    line[tap] = stored;
    sound[index] = echo - 0.6 * stored;
  }
}

/** Schroeder's reverb: the sound in a room whose echo falls by 60 dB in `seconds`. It frees `dry`. */
export function withReverb(dry: Samples, seconds: number, amount: number): Samples {
  const length = dry.length + samplesIn(seconds * 0.6);
  const sent = new Float32Array(length);
  const wet = new Float32Array(length);
  const output = new Float32Array(length);
  const highPass = new Filter("high").tune(LOWEST_HERTZ);
  const treble = dry.map((sample) => highPass.next(sample));
  sent.set(treble);
  for (const delay of COMBS) addComb(wet, sent, delay, seconds);
  for (const delay of ALL_PASSES) diffuse(wet, delay);
  output.set(dry);
  mixInto(output, wet, 0, amount / COMBS.length);
  release(dry, treble, sent, wet);
  return output;
}
