// The sounds of a fight with a boss. Its tunes are in boss-tunes.ts.
import { later } from "../synth/voice";
import { CALLS } from "./calls";
import { type Effect, LIGHT, MATCH, SPECIAL } from "./effect";
import { bell, DRUMS, harp, horn, reed } from "./instruments";
import { cymbal, explosion, knock, run, scatter, snap, sparkle, whoosh } from "./materials";

export const BOSSES = {
  bossAim: [MATCH - 2, () => [...run(horn, [-1, -1], 0.2, 0.1), ...later(0.4, horn(-2, 0.3))]],
  bossStrike: [
    SPECIAL,
    () => [
      ...whoosh([2500, 500], 0.22, 0.15),
      ...later(0.18, [...explosion(0.45), ...knock(-4, 0.2)]),
    ],
  ],
  bossHurt: [
    MATCH,
    () => [
      ...snap(900, 0.08, 4),
      { wave: "triangle", pitch: [14, 3], length: 0.22, vibrato: [24, 1] },
    ],
  ],
  bossLands: [MATCH + 2, () => [...explosion(0.5), ...knock(-7, 0.3), ...(DRUMS.k ?? [])]],
  /** Horns that clash, under a roar. A higher step is a smaller boss. */
  bossRoar: [
    SPECIAL,
    (step) => [
      ...CALLS.roar[1](step),
      ...later(
        0,
        [-3, 3, 4].flatMap((pitch) => horn(pitch, 0.7)),
        0.22,
      ),
      ...later(0, cymbal(0.9), 0.3),
    ],
  ],
  bossGloats: [
    MATCH - 2,
    () => [3, 2, 0].flatMap((pitch, index) => later(0.15 * index, reed(pitch, 0.02))),
  ],
  bossSulks: [MATCH - 3, () => [...horn(4, 0.1), ...later(0.2, horn(1, 0.3))]],
  bossFalls: [
    SPECIAL - 1,
    () => [
      { wave: "triangle", pitch: [28, 22, 12, 0], length: 0.6, hold: 0.8, vibrato: [9, 0.7] },
      ...later(0.55, [...explosion(0.6), ...knock(-7, 0.3)]),
    ],
  ],
  cageRattles: [LIGHT, () => scatter(9, 0.4, (chance) => knock(24 + 9 * chance, 0.07))],
  cageBursts: [
    SPECIAL,
    () => [
      ...later(0, explosion(0.3), 0.5),
      ...scatter(8, 0.45, (chance) => later(0, bell(22 + 14 * chance), 0.5)),
      ...later(0.2, run(harp, [0, 2, 3, 5, 7, 8, 10, 12], 0.045), 0.8),
      ...later(0.5, sparkle(12, 0.8)),
    ],
  ],
} satisfies Record<string, Effect>;
