// What a sound effect is, and the levels and steps that all of them keep to.
import { scale } from "../synth/pitch";
import type { Voice } from "../synth/voice";

/** How loud a sound is on a phone's speaker, in decibels, and its voices at each step. */
export type Effect = [loudness: number, voices: (step: number) => Voice[]];

export const FAINT = -36;
export const LIGHT = -31;
export const MATCH = -26;
export const SPECIAL = -21;
export const PAIRING = -16;

/** Chains and counts stop climbing the scale here, before they turn shrill. */
const HIGHEST_STEP = 10;

export const climbing = (from: number, step: number): number =>
  scale(from + Math.min(step, HIGHEST_STEP));
