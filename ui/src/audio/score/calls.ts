// The animals' voices. A family serves many animals, since a step up or down changes its size.
import { type Glide, later, transposed, type Voice } from "../synth/voice";
import type { Effect } from "./effect";
import { beats, bubble, buzz, scatter, snap, whoosh } from "./materials";

const LOUDNESS = -25;
const SEMITONES_A_STEP = 2;

function family(voices: Voice[]): Effect {
  return [LOUDNESS, (step) => voices.map((voice) => transposed(voice, step * SEMITONES_A_STEP))];
}

/** A buzzing larynx heard through two resonances of the mouth, which make its vowel. */
function throat(
  pitch: Glide,
  length: number,
  mouth: number[],
  manner: Partial<Voice> = {},
): Voice[] {
  const voice: Voice = { wave: "saw", pitch, length, attack: length / 8, hold: 0.55, ...manner };
  return [
    { ...voice, filter: ["band", mouth, 3] },
    { ...voice, filter: ["band", mouth.map((hertz) => hertz * 2.2), 4], volume: 0.6 },
  ];
}

/** The same with breath in it. */
function hoarse(...parts: Parameters<typeof throat>): Voice[] {
  const voices = throat(...parts);
  return [
    ...voices,
    ...later(
      0,
      voices.map((voice) => ({ ...voice, wave: "noise" })),
      1.3,
    ),
  ];
}

function whistle(pitch: number[], length: number, manner: Partial<Voice> = {}): Voice[] {
  const voice: Voice = { pitch, length, attack: length / 6, hold: 0.55, ...manner };
  return [voice, { ...transposed(voice, 12), volume: 0.18 }];
}

export const CALLS = {
  roar: family(
    hoarse([-20, -11, -13, -17, -23], 1.1, [350, 800, 700, 500, 350], { tremolo: [29, 0.7] }),
  ),
  growl: family(hoarse([-23, -20, -24], 0.75, [380, 520, 380], { tremolo: [22, 0.9] })),
  howl: family(whistle([5, 13, 15, 15, 14, 12, 7], 1.3, { vibrato: [5, 0.2] })),
  bark: family(
    beats([0, 0.22], () =>
      hoarse([0, 5, -5], 0.15, [550, 950, 500], { attack: 0.008, hold: 0.35 }),
    ),
  ),
  meow: family(throat([11, 16, 16, 13, 9], 0.65, [700, 1500, 1300, 900, 600])),
  squeak: family(beats([0, 0.13, 0.23], () => whistle([36, 43, 40], 0.08))),
  trumpet: family(
    throat([3, 11, 13, 13, 14, 9], 0.9, [900, 1500, 1500, 1100], { vibrato: [33, 0.7] }),
  ),
  bleat: family(
    throat([2, 4, 3, 1], 0.7, [500, 900, 900, 850], { tremolo: [10, 0.6], vibrato: [10, 0.6] }),
  ),
  moo: family(throat([-15, -11, -10, -11, -15], 1, [250, 380, 620, 520, 300])),
  oink: family(
    beats([0, 0.2], () => hoarse([-12, -4, -9], 0.15, [450, 1000, 600], { tremolo: [48, 0.8] })),
  ),
  neigh: family(
    throat([14, 24, 21, 16, 10, 3], 0.9, [1300, 1500, 800], {
      vibrato: [12, 1.8],
      tremolo: [12, 0.5],
    }),
  ),
  quack: family(
    beats([0, 0.23], () => throat([-1, 0, -4], 0.17, [800, 1350, 950], { tremolo: [70, 0.4] })),
  ),
  chirp: family([
    ...beats([0, 0.13], () => whistle([38, 47, 41], 0.08)),
    ...later(0.28, whistle([45, 41], 0.25, { vibrato: [26, 2] })),
  ]),
  hoot: family([...whistle([8, 10, 8], 0.2), ...later(0.32, whistle([8, 10, 9, 6], 0.5))]),
  screech: family(hoarse([26, 33, 31, 28, 25], 0.6, [2000, 2600, 1800], { vibrato: [55, 0.6] })),
  croak: family(
    beats([0, 0.2], () => throat([-33, -28], 0.16, [700, 1050], { tremolo: [36, 0.9] })),
  ),
  chatter: family(
    [0, 1, 2, 3, 4].flatMap((index) =>
      later(0.14 * index, throat([5 + 3 * index, 11 + 3 * index], 0.11, [500 + 170 * index])),
    ),
  ),
  hiss: family(whoosh([4200, 6000, 5200], 0.9)),
  buzz: family(buzz([-4, -1, -3, 1, -4], 0.8)),
  bubble: family(scatter(7, 0.55, (chance) => bubble(8 + 14 * chance, 0.1))),
  whale: family(whistle([2, 5, 16, 18, 12, 7], 1.5, { vibrato: [4, 0.3], wave: "triangle" })),
  whistle: family([
    ...beats([0, 0.05, 0.09, 0.12], () => snap(3500, 0.012)),
    ...later(0.18, whistle([31, 42, 36, 45], 0.4)),
  ]),
  sniff: family([
    ...beats([0, 0.13, 0.26], () => whoosh([1500, 3000], 0.09)),
    ...later(0.4, whistle([22, 27], 0.1), 0.3),
  ]),
};
