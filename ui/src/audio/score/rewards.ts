// The sounds of collecting, winning and celebrating, in any game.
import { later, type Voice } from "../synth/voice";
import { climbing, type Effect, LIGHT, MATCH, SPECIAL } from "./effect";
import { bell, DRUMS, harp, horn, kalimba, marimba } from "./instruments";
import { chime, cymbal, knock, run, sparkle, whoosh } from "./materials";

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

export const REWARDS = {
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
