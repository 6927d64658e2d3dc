export interface Note {
  /** In semitones from middle C. */
  pitch: number;
  /** In seconds, like `length`. */
  delay?: number;
  length?: number;
  volume?: number;
  wave?: OscillatorType;
  /** Semitones that the pitch slides by. */
  bend?: number;
}

const MIDDLE_C = 261.63;
const PENTATONIC = [0, 2, 4, 7, 9];

/** The pitch `step` notes up the pentatonic scale. All sounds use it, so none clash. */
export function scale(step: number): number {
  const octave = Math.floor(step / PENTATONIC.length);
  return 12 * octave + (PENTATONIC[step - octave * PENTATONIC.length] ?? 0);
}

function hertz(pitch: number): number {
  return MIDDLE_C * 2 ** (pitch / 12);
}

/** Plays a struck note: a quick rise and a long fade, like a wooden bar. */
export function strike(destination: AudioNode, note: Note): void {
  const { pitch, delay = 0, length = 0.2, volume = 0.16, wave = "sine", bend = 0 } = note;
  const { context } = destination;
  const start = context.currentTime + delay;
  const end = start + length;

  const oscillator = context.createOscillator();
  oscillator.type = wave;
  oscillator.frequency.setValueAtTime(hertz(pitch), start);
  if (bend) oscillator.frequency.exponentialRampToValueAtTime(hertz(pitch + bend), end);

  const envelope = context.createGain();
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.006);
  envelope.gain.exponentialRampToValueAtTime(0.0005, end);

  oscillator.connect(envelope).connect(destination);
  oscillator.onended = () => envelope.disconnect();
  oscillator.start(start);
  oscillator.stop(end);
}
