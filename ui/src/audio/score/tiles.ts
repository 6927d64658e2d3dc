// The sounds of a match-3 board.
import { scale } from "../synth/pitch";
import { later } from "../synth/voice";
import { climbing, type Effect, FAINT, LIGHT, MATCH, PAIRING, SPECIAL } from "./effect";
import { bell, horn, marimba, reed } from "./instruments";
import {
  beats,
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
  tinkle,
  whoosh,
} from "./materials";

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
      ...beats([0.14, 0.27], () => later(0, bubble(33, 0.09), 0.5)),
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

export const TILE_SOUNDS = { ...TILES, ...SPECIALS, ...PAIRINGS, ...BLOWS, ...ELEMENTS };
