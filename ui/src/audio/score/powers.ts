// The team's sounds. Each power's keeps time with its act, in games/journey/team/acts.
import type { Power } from "../../protocol";
import { scale } from "../synth/pitch";
import { later, type Voice } from "../synth/voice";
import { type Effect, SPECIAL } from "./effect";
import { DRUMS, flute, harp, kalimba, marimba, steelPan } from "./instruments";
import {
  beats,
  bubble,
  buzz,
  chime,
  explosion,
  knock,
  run,
  rustle,
  scatter,
  snap,
  sparkle,
  splash,
  whoosh,
} from "./materials";

function boing(pitch: number): Voice[] {
  const spring = [pitch, pitch + 12, pitch + 15];
  return [{ wave: "triangle", pitch: spring, length: 0.2, hold: 0.3, vibrato: [26, 1.2] }];
}

function slideWhistle(pitch: number[], length: number): Voice[] {
  return [{ pitch, length, attack: 0.03, hold: 0.8, volume: 0.4, vibrato: [7, 0.2] }];
}

function rasp(hertz: number[], length: number, flutter: number): Voice[] {
  const breath = { length, attack: length / 5, hold: 0.5, tremolo: [flutter, 0.8] } as const;
  return [
    { ...breath, wave: "noise", volume: 2.4, filter: ["band", hertz, 2.5] },
    { ...breath, wave: "saw", pitch: [-22, -15, -20], filter: ["band", hertz, 2] },
  ];
}

const VOICES: Record<Power, () => Voice[]> = {
  spray: () => [
    ...later(0, whoosh([500, 1500], 0.17, 0.14), 0.4),
    ...later(0.17, [
      ...whoosh([2200, 3800, 3000], 0.5, 0.02),
      ...scatter(14, 0.4, (chance) => later(0, bubble(10 + 16 * chance, 0.05), 0.4)),
    ]),
    ...later(0.44, splash(0.35), 0.7),
  ],
  dive: () => [
    ...slideWhistle([19, 31, 33, 24, 14, 7], 0.52),
    ...later(0.22, whoosh([3500, 900], 0.3, 0.2), 0.5),
    ...later(0.52, [...bubble(-2, 0.16), ...splash(0.45)]),
  ],
  hop: () =>
    beats([0, 0.125, 0.25, 0.4, 0.525], (beat) => boing(scale([2, 3, 5, 4, 7][beat] ?? 0))),
  stomp: () => [
    ...later(0, whoosh([400, 1400, 600], 0.23, 0.12), 0.35),
    ...later(0.23, [
      ...(DRUMS.k ?? []),
      ...(DRUMS.l ?? []),
      ...knock(-6, 0.25),
      ...explosion(0.35),
    ]),
  ],
  graze: () => [
    ...beats([0.06, 0.18, 0.3, 0.42, 0.54], (beat) => [
      ...scatter(4, 0.05, (chance) => snap(1100 + 1500 * chance, 0.03, 2.5)),
      ...later(0.02, marimba(scale(3 + beat)), 0.35),
    ]),
    ...later(0.66, [{ pitch: [14, 2, 9], length: 0.16, hold: 0.5, volume: 0.7 }]),
  ],
  gnaw: () =>
    beats([0.11, 0.24, 0.37, 0.5, 0.63], (beat) => [
      ...snap(3400, 0.015, 3),
      ...knock(beat % 2 ? 9 : 14, 0.06),
      ...later(0.02, snap(1000, 0.07, 3)),
    ]),
  juggle: () => [
    ...later(0, whoosh([900, 2600], 0.16), 0.3),
    ...later(0.16, run(steelPan, [5, 8, 7, 10, 8, 12], 0.075), 0.7),
    ...later(0.78, [...knock(12), ...run(steelPan, [10, 13], 0)], 0.6),
  ],
  sidle: () => [
    ...beats([0.11, 0.17, 0.23, 0.29, 0.35, 0.41, 0.47, 0.53], (beat) =>
      knock(beat % 2 ? 19 : 24, 0.04),
    ),
    ...later(0.11, whoosh([600, 1100], 0.48, 0.1), 0.35),
    ...later(0.59, [...knock(4, 0.14), ...later(0, marimba(scale(5)), 0.6)]),
  ],
  dazzle: () => [
    ...run(harp, [5, 6, 7, 8, 9, 10, 11, 12, 13], 0.035),
    ...later(0.44, [...chime([15, 17, 18], 0.07), ...sparkle(12, 0.5)], 0.7),
  ],
  dig: () => [
    ...beats([0, 0.095, 0.19, 0.285, 0.38], (beat) => [
      ...whoosh(beat % 2 ? [1700, 700] : [1200, 500], 0.09, 0.01),
      ...later(0.03, rustle(2, 0.05), 0.4),
    ]),
    ...later(0.48, [...bubble(7, 0.1), ...run(kalimba, [8, 10, 15], 0.05)], 0.6),
  ],
  swarm: () => [
    ...beats([0, 0.08, 0.16], (beat) => buzz([4 * beat - 7, 4 * beat - 2, 4 * beat + 3], 0.45)),
    ...later(0.52, [...bubble(12), ...snap(2400)]),
  ],
  roar: () => [
    ...later(0, whoosh([600, 1800], 0.2, 0.17), 0.3),
    ...later(0.2, rasp([450, 950, 800, 450], 0.55, 31)),
    ...later(0.2, explosion(0.4), 0.3),
  ],
  doze: () => [
    ...run(flute, [8, 7, 5], 0.09),
    ...later(0.26, [...bubble(0, 0.1), ...later(0, rasp([420, 620], 0.3, 24), 0.5)]),
    ...later(0.58, slideWhistle([28, 26, 19], 0.3), 0.6),
  ],
};

const POWERS = Object.fromEntries(
  Object.entries(VOICES).map(([power, voices]): [string, Effect] => [
    `power-${power}`,
    [SPECIAL, voices],
  ]),
) as Record<`power-${Power}`, Effect>;

export const TEAM = {
  ...POWERS,
  /** A step is a fifth of the way to a full ring. */
  charge: [-34, (step) => bubble(scale(10 + step), 0.07)],
  ready: [
    -25,
    () => [...whoosh([1500, 5000], 0.15, 0.1), ...later(0.08, chime([10, 13, 15], 0.06))],
  ],
} satisfies Record<string, Effect>;
