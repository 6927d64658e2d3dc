import { scale } from "../synth/pitch";
import { later, type Voice } from "../synth/voice";
import { bell, DRUMS, harp, horn, kalimba, marimba, reed } from "./instruments";
import {
  bubble,
  buzz,
  chime,
  cymbal,
  explosion,
  knock,
  lightning,
  rocket,
  run,
  rustle,
  scatter,
  snap,
  sparkle,
  splash,
  tinkle,
  whoosh,
} from "./materials";

/** How loud a sound is on a phone's speaker, in decibels, and its voices at each step. */
export type Effect = [loudness: number, voices: (step: number) => Voice[]];

const FAINT = -36;
export const LIGHT = -31;
export const MATCH = -26;
export const SPECIAL = -21;
const PAIRING = -16;

/** Chains and counts stop climbing the scale here, before they turn shrill. */
const HIGHEST_STEP = 10;

const climbing = (from: number, step: number): number => scale(from + Math.min(step, HIGHEST_STEP));

/** Horns that run up to a held chord, under a cymbal. */
function fanfare(steps: number[], chord: number[], gap: number): Voice[] {
  const arrival = [
    ...run(horn, chord, 0, 0.9),
    ...(DRUMS.k ?? []),
    ...cymbal(1.4),
    ...sparkle(12, 1.1),
  ];
  return [
    ...later(0, run(horn, steps, gap, gap * 0.6), 1.4),
    ...later(0, run(marimba, steps, gap), 0.5),
    ...later(steps.length * gap, arrival, 0.8),
  ];
}

const TILES = {
  select: [FAINT, () => [...bubble(scale(7), 0.05), ...snap(3000, 0.008, 0.6)]],
  swap: [FAINT, () => whoosh([700, 2200], 0.14, 0.05)],
  land: [FAINT - 3, () => [...knock(2, 0.06), ...later(0.04, knock(5, 0.05), 0.5)]],
  refusal: [LIGHT, () => [...knock(9, 0.14), ...later(0.11, knock(4, 0.18))]],
  match: [
    MATCH,
    (step) => [
      ...bubble(climbing(3, step), 0.05),
      ...snap(2600, 0.03, 1.5),
      ...later(0.02, marimba(climbing(5, step))),
      ...later(0.06, marimba(climbing(7, step)), 0.45),
      ...later(0.05, sparkle(1 + Math.min(step, 6), 0.25), 0.4),
    ],
  ],
  specialMade: [
    MATCH + 1,
    () => [...whoosh([1200, 6000], 0.25, 0.15), ...chime([8, 10, 12, 15], 0.05)],
  ],
  reshuffle: [
    MATCH - 2,
    () => [
      ...whoosh([600, 2500, 900], 0.8),
      ...scatter(16, 0.75, (chance) => later(0, knock(10 + 12 * chance, 0.05), 0.6)),
    ],
  ],
} satisfies Record<string, Effect>;

export const SPECIALS = {
  stripe: [SPECIAL, () => rocket(7)],
  cross: [SPECIAL + 1, () => [...rocket(4), ...later(0.07, rocket(12))]],
  burst: [SPECIAL + 1, () => explosion(0.8)],
  colour: [SPECIAL, () => [...lightning(0.45), ...later(0, chime([15, 13, 12, 10, 8], 0.06), 0.4)]],
  bee: [SPECIAL - 1, () => buzz([-3, 2, 0, 5], 0.55)],
} satisfies Record<string, Effect>;

export const PAIRINGS = {
  pairCross: [
    PAIRING,
    () => [...rocket(0), ...later(0.08, rocket(12)), ...later(0, explosion(0.7), 0.6)],
  ],
  pairWideCross: [
    PAIRING,
    () => [
      ...explosion(1.1),
      ...[0, 7, 12].flatMap((pitch, index) => later(0.09 * index, rocket(pitch), 0.9)),
    ],
  ],
  pairBurst: [PAIRING + 1, () => [...explosion(0.6), ...later(0.16, explosion(1.5), 1.2)]],
  pairColour: [
    PAIRING,
    () => [
      ...later(0, explosion(0.8), 0.7),
      ...later(0, lightning(0.8), 1.4),
      ...later(0.05, chime([5, 7, 8, 10, 12, 13, 15], 0.06), 0.45),
    ],
  ],
  pairBees: [
    PAIRING - 1,
    () => [
      ...later(0, explosion(0.4), 0.5),
      ...[-5, 0, 4].flatMap((pitch, index) =>
        later(0.06 * index, buzz([pitch, pitch + 7, pitch + 4], 0.7)),
      ),
    ],
  ],
  pairBoard: [
    PAIRING + 1,
    () => [
      ...explosion(1.9),
      ...later(0.2, explosion(1), 0.6),
      ...later(0.1, run(horn, [0, 3, 5, 7], 0, 0.8), 0.4),
      ...cymbal(1.6),
      ...later(0.3, sparkle(18, 1.3)),
    ],
  ],
} satisfies Record<string, Effect>;

const BLOWS = {
  windUp: [
    SPECIAL - 2,
    () => [
      ...whoosh([400, 1200, 5000], 0.35, 0.31),
      {
        wave: "saw",
        pitch: [-5, 4, 24],
        length: 0.35,
        attack: 0.3,
        volume: 0.4,
        tremolo: [30, 0.5],
        filter: ["low", 3000],
      },
    ],
  ],
  beeHit: [MATCH, () => [...later(0, explosion(0.25), 0.6), ...bubble(14)]],
  planks: [
    MATCH,
    () => [
      ...scatter(6, 0.07, (chance) => snap(900 + 2200 * chance, 0.035, 4)),
      ...knock(-2, 0.14),
      ...later(
        0.1,
        scatter(5, 0.3, (chance) => knock(5 + 11 * chance)),
        0.55,
      ),
    ],
  ],
  shards: [
    MATCH - 2,
    () => [
      { wave: "noise", length: 0.1, attack: 0.0005, filter: ["high", 3000] },
      ...snap(1600, 0.03),
      ...later(0.015, scatter(13, 0.4, tinkle), 0.8),
    ],
  ],
  leaves: [MATCH - 3, () => [...snap(1300, 0.025, 3), ...later(0.02, rustle(10, 0.35))]],
  moss: [
    MATCH - 3,
    () => [
      {
        wave: "noise",
        length: 0.35,
        attack: 0.08,
        volume: 2,
        filter: ["band", [400, 1100, 500], 5],
        tremolo: [22, 0.7],
      },
      ...later(
        0,
        scatter(5, 0.3, (chance) => bubble(8 * chance)),
        0.4,
      ),
    ],
  ],
  fuse: [
    MATCH - 3,
    () => [24, 19, 24, 19].flatMap((pitch, tick) => later(tick * 0.16, knock(pitch, 0.05))),
  ],
  fuseBurnt: [
    SPECIAL + 2,
    () => [
      ...run(bell, [12, 13, 12, 13, 12, 13, 12, 13], 0.055),
      ...later(0.55, run(reed, [3, 2, -1], 0.2), 0.6),
    ],
  ],
} satisfies Record<string, Effect>;

const ELEMENTS = {
  eggCrack: [MATCH - 3, () => scatter(5, 0.09, (chance) => snap(2400 + 2600 * chance, 0.018))],
  hatch: [
    MATCH,
    () => [
      ...scatter(7, 0.12, (chance) => snap(2000 + 3000 * chance, 0.02, 3)),
      ...[0.14, 0.27].flatMap((delay) => later(delay, bubble(33, 0.09), 0.5)),
    ],
  ],
  honey: [MATCH - 3, () => [...bubble(4, 0.16), ...later(0.05, buzz([0, 3], 0.2), 0.5)]],
  burrow: [LIGHT, () => [...bubble(0, 0.12), ...later(0.14, bubble(9))]],
  stream: [
    LIGHT,
    () => [
      ...later(0, whoosh([700, 1500, 900], 0.6), 0.5),
      ...later(
        0.05,
        scatter(12, 0.5, (chance) => bubble(10 + 18 * chance, 0.05)),
        0.4,
      ),
    ],
  ],
} satisfies Record<string, Effect>;

const REWARDS = {
  collect: [LIGHT - 2, (step) => kalimba(climbing(12, step))],
  deliver: [MATCH + 1, () => [...knock(4), ...later(0.05, run(kalimba, [5, 8, 10], 0.07))]],
  spareMove: [MATCH - 1, (step) => [...whoosh([2000, 6000], 0.12), ...kalimba(climbing(5, step))]],
  star: [
    SPECIAL - 1,
    (step) => [
      ...knock(0, 0.12),
      ...chime([7 + step, 10 + 2 * step], 0.03),
      ...later(0, cymbal(0.3 + 0.3 * step), 0.7),
      ...sparkle(4 + 4 * step, 0.5),
    ],
  ],
  praise: [
    MATCH + 2,
    (step) => [
      ...run(harp, [5, 7, 8, 10, 12, 13, 15].slice(0, 4 + step), 0.05),
      ...later(0.15, sparkle(3 + 3 * step, 0.5), 0.7),
    ],
  ],
  levelUp: [
    SPECIAL - 1,
    () => [
      ...run(marimba, [5, 7, 8], 0.08),
      ...later(0.24, [...bell(24), ...horn(12, 0.35), ...sparkle(6, 0.5)]),
    ],
  ],
  win: [SPECIAL, () => fanfare([3, 5, 7, 8, 7], [5, 7, 8, 10], 0.12)],
  end: [
    MATCH,
    () => [...run(marimba, [8, 7, 6], 0.17), ...later(0.51, run(harp, [0, 3, 5], 0.03))],
  ],
  unlock: [
    SPECIAL,
    () => [
      ...knock(26, 0.04),
      ...later(0.09, knock(14)),
      ...later(0.2, run(harp, [0, 2, 3, 5, 7, 8, 10, 12], 0.05), 0.7),
      ...later(0.6, [...chime([10, 13, 15], 0.02), ...sparkle(12, 0.9)], 0.7),
    ],
  ],
  ceremony: [
    SPECIAL,
    () => [
      ...fanfare([3, 3, 3], [0, 3, 5], 0.13),
      ...later(1.1, fanfare([4, 5, 6, 7, 8], [5, 7, 8, 10], 0.13)),
    ],
  ],
  finale: [
    SPECIAL + 1,
    () => [
      ...fanfare([0, 2, 3], [0, 3, 5], 0.15),
      ...later(1.2, fanfare([2, 4, 5], [-1, 4, 7], 0.15)),
      ...later(2.4, fanfare([3, 5, 6, 7, 8, 9], [0, 5, 7, 8, 10], 0.15)),
      ...later(3.3, chime([10, 12, 13, 15, 17], 0.12), 0.6),
    ],
  ],
} satisfies Record<string, Effect>;

const FOOTFALLS = {
  /** A token put down. Heavier animals are played at lower steps. */
  step: [MATCH - 3, (step) => [...knock(scale(4 + step), 0.11), ...later(0, rustle(2, 0.05), 0.3)]],
  hop: [
    LIGHT,
    () => [{ wave: "triangle", pitch: [4, 16, 21], length: 0.2, hold: 0.2, vibrato: [28, 0.8] }],
  ],
  leap: [
    MATCH - 2,
    () => [...whoosh([500, 2400, 900], 0.45, 0.18), ...later(0, bubble(4, 0.25), 0.25)],
  ],
  splash: [MATCH - 1, () => splash(0.45)],
  capture: [
    SPECIAL,
    () => [
      ...later(0, explosion(0.3), 0.6),
      ...knock(2, 0.16),
      ...later(0.09, run(marimba, [8, 10], 0.07), 0.5),
    ],
  ],
  trap: [
    MATCH,
    () => [
      ...snap(3200, 0.04, 4),
      ...knock(22, 0.2),
      ...later(0.05, knock(-1, 0.2)),
      ...later(0.06, rustle(6, 0.25), 0.6),
    ],
  ],
} satisfies Record<string, Effect>;

const BUILDING = {
  /** A new thing in the zoo falls for a quarter of a second, lands, and is hammered home. */
  build: [
    SPECIAL,
    () => [
      ...whoosh([3000, 700], 0.25, 0.18),
      ...later(0.25, [...knock(-3, 0.2), ...later(0, explosion(0.3), 0.4), ...rustle(8, 0.3)]),
      ...[0.45, 0.57].flatMap((delay) => later(delay, knock(14, 0.06), 0.8)),
      ...later(0.7, [...run(marimba, [5, 7, 8, 10], 0.07), ...sparkle(8, 0.7)], 0.7),
    ],
  ],
  putDown: [
    MATCH - 2,
    () => [
      ...later(0, knock(3, 0.12)),
      ...later(0.03, rustle(4, 0.15), 0.5),
      ...later(0.06, kalimba(19), 0.4),
    ],
  ],
} satisfies Record<string, Effect>;

export const EFFECTS = {
  ...TILES,
  ...SPECIALS,
  ...PAIRINGS,
  ...BLOWS,
  ...ELEMENTS,
  ...REWARDS,
  ...BUILDING,
  ...FOOTFALLS,
};
