// What is heard on Jungle's board, and in the zoo's grounds.
import { scale } from "../synth/pitch";
import { later } from "../synth/voice";
import { type Effect, LIGHT, MATCH, SPECIAL } from "./effect";
import { kalimba, marimba } from "./instruments";
import {
  beats,
  bubble,
  explosion,
  knock,
  run,
  rustle,
  snap,
  sparkle,
  splash,
  whoosh,
} from "./materials";

export const FOOTFALLS = {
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

export const BUILDING = {
  /** A new thing in the zoo falls for a quarter of a second, lands, and is hammered home. */
  build: [
    SPECIAL,
    () => [
      ...whoosh([3000, 700], 0.25, 0.18),
      ...later(0.25, [...knock(-3, 0.2), ...later(0, explosion(0.3), 0.4), ...rustle(8, 0.3)]),
      ...beats([0.45, 0.57], () => later(0, knock(14, 0.06), 0.8)),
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
