// How much the effects ask of the device. It steps down whenever the painter's frames come late.
import { computed, effect, signal } from "@preact/signals";
import { reducedMotion } from "../../state/appearance";
import { hasCompositor } from "./engine";
import type { Particle } from "./particle";

interface Detail {
  /** Soft light needs few pixels, and each one costs, so a large window gets a coarser canvas. */
  mostPixels: number;
  /** How many particles fly at once, apart from the vital ones. */
  mostParticles: number;
  /** A particle that is wider than this many cells is left out, unless it shows what was cleared. */
  widest: number;
}

const STEPS: [Detail, ...Detail[]] = [
  { mostPixels: 1_000_000, mostParticles: 170, widest: Number.POSITIVE_INFINITY },
  { mostPixels: 280_000, mostParticles: 60, widest: 6 },
  { mostPixels: 130_000, mostParticles: 16, widest: 2.7 },
];

/** A device that was only busy for a while gets its effects back after this long. */
const SECOND_CHANCE_MS = 5 * 60_000;

/** In a larger window the first cascade would only stutter to show what is known already. */
const MOST_PIXELS_WITH_NO_GPU = 1_000_000;

const step = signal(0);
let lowered = { step: 0, at: 0, windowPixels: 0 };

export const detail = computed((): Detail => STEPS[step.value] as Detail);

/**
 * Below full detail only the board moves, and it does not shake. With no GPU, a frame paints the
 * one rectangle that holds all that has changed, so a panel that moves doubles the cost.
 */
export const isSparing = computed((): boolean => step.value > 0);

/** Whether what lies outside the board keeps still, for the player's sake or the device's. */
export const isStill = computed((): boolean => reducedMotion.value || isSparing.value);

effect(() => void document.documentElement.classList.toggle("sparing", isSparing.value));

const windowPixels = (): number => innerWidth * innerHeight * devicePixelRatio ** 2;

export function lowerDetail(): void {
  step.value = Math.min(step.peek() + 1, STEPS.length - 1);
  lowered = { step: step.peek(), at: performance.now(), windowPixels: windowPixels() };
}

/** Chooses for a new board or window. What was too much stays out for a while, in one as large. */
export function reconsiderDetail(): void {
  const pixels = windowPixels();
  const isRecent = performance.now() - lowered.at < SECOND_CHANCE_MS;
  const learned = isRecent && pixels > 0.8 * lowered.windowPixels ? lowered.step : 0;
  step.value = Math.max(learned, !hasCompositor() && pixels > MOST_PIXELS_WITH_NO_GPU ? 1 : 0);
}

export function isAffordable({ size, calm }: Particle): boolean {
  return Boolean(calm) || Math.max(...size) <= detail.peek().widest;
}
