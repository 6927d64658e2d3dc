/** Enough for the brightest ice, and a third less to compute and keep than a device's own rate. */
export const SAMPLE_RATE = 32_000;

/** Mono sound, at `SAMPLE_RATE`. */
export type Samples = Float32Array<ArrayBuffer>;

export function samplesIn(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

/** Frees samples that are done with. A resting worker collects no garbage, and these are large. */
export function release(...sounds: Samples[]): void {
  // An older web view has no `transfer`, and leaves them to its collector.
  for (const { buffer } of sounds) (buffer as { transfer?(bytes: number): unknown }).transfer?.(0);
}

export function mixInto(output: Samples, sound: Samples, seconds: number, gain: number): void {
  const start = samplesIn(seconds);
  const count = Math.min(sound.length, output.length - start);
  for (let index = 0; index < count; index++)
    output[start + index] = (output[start + index] ?? 0) + gain * (sound[index] ?? 0);
}
