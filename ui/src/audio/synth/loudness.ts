import { Filter } from "./filter";
import { release, type Samples, samplesIn } from "./samples";

/** A phone's speaker gives little below this, so bass does not count towards loudness. */
const SPEAKER_HERTZ = 400;
/** About as long as the ear adds sound up for. */
const WINDOW = samplesIn(0.2);
/** Peaks are rounded off towards this, which also gives a blast overtones that a phone can play. */
const CEILING = 0.8;

/** The RMS of the loudest moment, as a phone plays it. */
function loudestMoment(sound: Samples): number {
  const speaker = new Filter("high").tune(SPEAKER_HERTZ);
  const power = sound.map((sample) => speaker.next(sample) ** 2);
  const { length } = power;
  let [sum, most] = [0, 0];
  for (let index = 0; index < length; index++) {
    sum += (power[index] ?? 0) - (index < WINDOW ? 0 : (power[index - WINDOW] ?? 0));
    most = Math.max(most, sum);
  }
  release(power);
  return Math.sqrt(most / WINDOW);
}

/** The sound with its loudest moment at `decibels` of full scale. It frees `sound`. */
export function atLoudness(sound: Samples, decibels: number): Samples {
  const gain = 10 ** (decibels / 20) / loudestMoment(sound);
  const levelled = sound.map((sample) => CEILING * Math.tanh((gain * sample) / CEILING));
  release(sound);
  return levelled;
}
