// What the bosses have in common: the parts that each must draw, and its mouths and brows.
import type { Mouth } from "../../../src/games/journey/boss/puppet-rigs.ts";
import { both, clipped, line, oval, path } from "../../toy.ts";
import { clay, INK, IVORY, limb } from "./clay.ts";

/** A boss's parts, each drawn where it rests on the square. The page draws the eyes. */
export interface Figure {
  /** A tail, wings or a cape. */
  back?: string;
  body: string;
  /** The limb that throws, on the left. */
  arm: string;
  otherArm?: string;
  /** The colour of the face, and its colour in a fury. */
  skin: [calm: string, flushed: string];
  head(skin: string): string;
  mouth(shape: Mouth): string;
  /** What lies over the mouth and the eyes. */
  snout?(skin: string): string;
  /** The left brow, drawn about the origin for an eye of radius 5. */
  brow: string;
  hat: string;
}

export const THROAT = "#5c0f2e";
export const TONGUE = "#ff6685";

export function brow(colour: string): string {
  return clay(limb([-5.6, 0.7, 0.5], [-1.5, -0.6, 1.3], [4.4, 0.2, 1.6]), colour, 1);
}

function opening(outline: string, inside: string): string {
  const lips = line(outline, INK, 0.75);
  return path(outline, THROAT) + clipped(inside, path(outline)) + lips;
}

function clenched(gaps: string): string {
  const teeth = oval(0, 2, 14, 10, "#d9c6dc") + oval(0.6, 3.4, 9.4, 5, IVORY);
  return teeth + line(gaps, "#7a5580", 0.5);
}

const FANGS = both(path("M-7.4 -3H-3.4L-5 4.2Q-5.4 4.8 -5.8 4.2z", IVORY), 0);
const GULLET = clay(both(oval(-2, 12, 4.4, 4.2), 0), TONGUE, 1.6);
const GRIN = "M-10 -1.2Q0 3 10.4 -3Q8.6 6.4 0 6.3Q-7.4 6.2 -10 -1.2z";
const SMIRK =
  clay(path("M-6.4 1.4L-3.6 2.6L-5.2 6z") + path("M3 2.6L6 1.2L5 6z"), IVORY, 0.7) +
  line("M-9 -.2Q1 6.4 10.4 -3", INK, 1.1);
const DIMPLE = line("M9.2 -3.9Q10.8 -3.7 11.6 -2.2", INK, 0.75);
const ROAR = "M-9 -.6Q0 -2.6 9 -.6C10.4 7 6.4 12.6 0 12.6S-10.4 7 -9 -.6z";
const SNARL =
  "M-7.6 .4Q0 -1.4 7.6 .4C11 1.6 11.4 8 7.6 7.6Q0 5.6 -7.6 7.6C-11.4 8 -11 1.6 -7.6 .4z";
const SQUARE_TEETH = "M-6 -2V9M-2 -2V9M2 -2V9M6 -2V9";
const SHARP_TEETH = "M-10 0L-7.4 5L-5 .8L-2.6 6L0 1.2L2.6 6L5 .4L7.4 4.6L10 -2";

/** A mouth whose upper lip is centred on a point. */
export function mouthAt(
  x: number,
  y: number,
  width: number,
  teeth: "square" | "sharp" | "fangs",
): (shape: Mouth) => string {
  const gaps = teeth === "square" ? SQUARE_TEETH : SHARP_TEETH;
  const bite = teeth === "square" ? "M-11 4.4Q0 1.8 11 4.4" : "";
  const upper = teeth === "square" ? oval(0, -1.4, 8.6, 3.4, IVORY) : FANGS;
  const mouths: Record<Mouth, string> = {
    grin: (teeth === "fangs" ? SMIRK : opening(GRIN, clenched(gaps))) + DIMPLE,
    roar: opening(ROAR, GULLET + upper),
    snarl: opening(SNARL, clenched(gaps + bite)),
    pout: line("M-6.4 5.6Q0 -.4 6.4 5.6", INK, 1.2) + line("M-2 5.6Q0 4.6 2 5.6", INK, 0.6),
    loll:
      clay(limb([2.4, 4.4, 2.3], [3.2, 8, 2.6]), TONGUE, 1.2, line("M2.5 4L3 8", "#c8305c", 0.5)) +
      line("M-8 3.6Q-5 .8 -2.4 2.6T3 2.2T8 3.4", INK, 1.3),
  };
  return (shape) => `<g transform="translate(${x} ${y}) scale(${width / 20})">${mouths[shape]}</g>`;
}

/** How far a long jaw hangs open, in degrees. */
export const GAPES: Record<Mouth, number> = { grin: 5, roar: 27, snarl: 10, pout: -1, loll: 14 };
