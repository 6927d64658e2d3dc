import type { Phrase } from "./score/arrangement";
import { SAMPLE_RATE } from "./synth/samples";
import type { RenderRequest } from "./worker";

export interface Recording {
  buffer: AudioBuffer;
  /** For a phrase of music, when the next one starts. */
  seconds: number;
}

let worker: Worker | undefined;
/** Who waits for each order, oldest first. */
const waiting: ((recording: Recording) => void)[] = [];

function deliver({ data: { samples, seconds } }: MessageEvent<Phrase>): void {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  waiting.shift()?.({ buffer, seconds });
}

/** Has the worker render something. The synthesiser is not loaded until the first order. */
export function record(order: RenderRequest): Promise<Recording> {
  worker ??= new Worker(new URL("./worker.ts", import.meta.url));
  worker.onmessage = deliver;
  worker.postMessage(order);
  return new Promise((resolve) => waiting.push(resolve));
}

/** Plays a recording at a time on the audio clock. */
export function playAt(destination: AudioNode, { buffer }: Recording, time: number): void {
  const source = destination.context.createBufferSource();
  source.buffer = buffer;
  source.connect(destination);
  source.start(time);
}
