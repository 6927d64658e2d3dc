/** Enough for the brightest ice, and a third less to compute and keep than a device's own rate. */
export const SAMPLE_RATE = 32_000;

/** Mono sound, at `SAMPLE_RATE`. */
export type Samples = Float32Array<ArrayBuffer>;

/** A sound in half the memory, for keeping. A sample is its level times `unit`. */
export interface Packed {
  levels: Int16Array<ArrayBuffer>;
  unit: number;
}

const TOP_LEVEL = 2 ** 15 - 1;

export function samplesIn(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

/** Frees samples that are done with. A resting worker collects no garbage, and these are large. */
export function release(...sounds: { buffer: ArrayBuffer }[]): void {
  // An older web view has no `transfer`, and leaves them to its collector.
  for (const { buffer } of sounds) (buffer as { transfer?(bytes: number): unknown }).transfer?.(0);
}

/** It frees `sound`. */
export function pack(sound: Samples): Packed {
  const { length } = sound;
  let peak = 0;
  for (let index = 0; index < length; index++) peak = Math.max(peak, Math.abs(sound[index] ?? 0));
  const unit = peak / TOP_LEVEL;
  const levels = new Int16Array(length);
  for (let index = 0; index < length; index++)
    levels[index] = Math.round((sound[index] ?? 0) / unit);
  release(sound);
  return { levels, unit };
}

export function mixInto(
  output: Samples,
  sound: ArrayLike<number>,
  seconds: number,
  gain: number,
): void {
  const start = samplesIn(seconds);
  const count = Math.min(sound.length, output.length - start);
  for (let index = 0; index < count; index++)
    output[start + index] = (output[start + index] ?? 0) + gain * (sound[index] ?? 0);
}
