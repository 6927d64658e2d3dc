// What the effects are made of: air, fire, wood, ice, leaves and water.
import { scale } from "../synth/pitch";
import { type Glide, later, seededRandom, type Voice } from "../synth/voice";
import { bell, type Instrument } from "./instruments";

/** Grains strewn over some seconds, thinning and fading. Each gets a number from 0 to 1. */
export function scatter(
  count: number,
  seconds: number,
  grain: (chance: number) => Voice[],
): Voice[] {
  const random = seededRandom(count);
  return Array.from({ length: count }, (_, index) => {
    const progress = index === 0 ? 0 : (index + random() - 0.5) / count;
    return later(seconds * progress ** 1.4, grain(random()), 1 - 0.8 * progress);
  }).flat();
}

/** Something that happens at each of these times. */
export function beats(times: number[], voices: (beat: number) => Voice[]): Voice[] {
  return times.flatMap((time, beat) => later(time, voices(beat)));
}

/** Steps of the scale, one after another. */
export function run(instrument: Instrument, steps: number[], gap: number, held = gap): Voice[] {
  return steps.flatMap((step, index) => later(index * gap, instrument(scale(step), held)));
}

export function whoosh(hertz: Glide, length: number, attack = length / 4): Voice[] {
  return [{ wave: "noise", length, attack, hold: 0.15, volume: 2, filter: ["band", hertz, 2] }];
}

/** A short burst of noise around one frequency. */
export function snap(hertz: number, length = 0.03, volume = 2): Voice[] {
  return [{ wave: "noise", length, attack: 0.0005, volume, filter: ["band", hertz, 1.6] }];
}

/** A crack, a roar that darkens, a thump, and falling grit. */
export function explosion(seconds: number): Voice[] {
  return [
    { wave: "noise", length: 0.06, attack: 0.0005, volume: 0.7, filter: ["high", 1200] },
    { wave: "noise", length: seconds, volume: 1.8, filter: ["low", [4200, 1300, 700, 400, 200]] },
    {
      wave: "noise",
      length: seconds * 0.8,
      volume: 3,
      filter: ["band", [900, 450, 300], 1.2],
      tremolo: [27, 0.4],
    },
    { pitch: [-7, -22, -28, -32], length: seconds * 0.7, volume: 0.8 },
    ...later(
      0.1,
      scatter(Math.round(seconds * 18), seconds, (chance) => snap(900 + 3000 * chance)),
      0.4,
    ),
  ];
}

/** A firework that screams away. */
export function rocket(pitch: number): Voice[] {
  return [
    ...snap(1500, 0.05, 2.5),
    ...whoosh([700, 2600, 4800, 6000], 0.55, 0.04),
    {
      wave: "saw",
      pitch: [pitch, pitch + 19, pitch + 27],
      length: 0.45,
      hold: 0.2,
      volume: 0.22,
      filter: ["low", 4000],
    },
    { pitch: [-2, -20], length: 0.16, volume: 0.5 },
  ];
}

/** A knock on wood, whose partials are out of tune and die at once. */
export function knock(pitch: number, length = 0.09): Voice[] {
  return [
    { pitch, length },
    { pitch: pitch + 10.3, length: length * 0.7, volume: 0.6 },
    { pitch: pitch + 17.6, length: length * 0.4, volume: 0.45 },
    ...snap(2200, 0.015, 1.4),
  ];
}

export function tinkle(chance: number): Voice[] {
  const pitch = 36 + 17 * chance;
  return [
    { pitch, length: 0.22, volume: 0.5 },
    { pitch: pitch + 7.4, length: 0.12, volume: 0.3 },
  ];
}

export function sparkle(count: number, seconds: number): Voice[] {
  return scatter(count, seconds, (chance) => [
    { pitch: scale(13 + Math.floor(8 * chance)), length: 0.3, volume: 0.3 },
  ]);
}

export function rustle(count: number, seconds: number): Voice[] {
  return scatter(count, seconds, (chance) => [
    { wave: "noise", length: 0.09, attack: 0.015, filter: ["band", 2200 + 3800 * chance, 1.4] },
  ]);
}

/** A bubble's pitch rises as it nears the surface. */
export function bubble(pitch: number, length = 0.08): Voice[] {
  return [{ pitch: [pitch, pitch + 3, pitch + 11], length, attack: 0.004, hold: 0.25 }];
}

export function splash(seconds: number): Voice[] {
  return [
    ...whoosh([1100, 3200, 2400], seconds, 0.02),
    ...later(
      0.03,
      scatter(11, seconds, (chance) => bubble(12 + 20 * chance, 0.06)),
      0.5,
    ),
  ];
}

export function buzz(pitch: Glide, length: number): Voice[] {
  const wings: Voice = { wave: "saw", pitch, length, attack: 0.04, hold: 0.75, vibrato: [11, 0.6] };
  return [
    { ...wings, filter: ["band", 900, 1.5], tremolo: [17, 0.25] },
    { ...wings, filter: ["band", 2400, 3], volume: 0.7 },
  ];
}

export function lightning(seconds: number): Voice[] {
  return scatter(9, seconds, (chance) => [
    { wave: "saw", pitch: [38 + 8 * chance, 14], length: 0.12, volume: 0.4, filter: ["low", 6000] },
    ...snap(3000 + 3000 * chance, 0.04, 1.2),
  ]);
}

export function cymbal(length: number): Voice[] {
  return [{ wave: "noise", length, volume: 0.55, filter: ["band", [7500, 5500], 1] }];
}

export function chime(steps: number[], gap: number): Voice[] {
  return run(bell, steps, gap);
}
