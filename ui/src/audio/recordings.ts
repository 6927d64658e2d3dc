import { release, SAMPLE_RATE } from "./synth/samples";
import type { RenderRequest } from "./worker";

export interface Recording {
  buffer: AudioBuffer;
  /** For a phrase of music, when the next one starts. */
  seconds: number;
}

const playing = new Set<AudioBufferSourceNode>();

/** Has the worker render something. The synthesiser is not loaded until the first order. */
export async function record(order: RenderRequest): Promise<Recording> {
  const { render } = await import("./synthesiser");
  const { samples, seconds } = await render(order);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  release(samples);
  return { buffer, seconds };
}

/** Plays a recording at a time on the audio clock. */
export function playAt(destination: AudioNode, { buffer }: Recording, time: number): void {
  const source = destination.context.createBufferSource();
  source.buffer = buffer;
  source.connect(destination);
  source.start(time);
  playing.add(source);
  source.onended = () => playing.delete(source);
}

/** Ends every recording that is playing or waiting for its time. */
export function stopRecordings(): void {
  for (const source of playing) source.stop();
  playing.clear();
}
