import { type Note, scale } from "./synth";

const HIGHEST_CHAIN_STEP = 11;

function arpeggio(steps: number[], gap: number, note: Partial<Note> = {}): Note[] {
  return steps.map((step, index) => ({
    wave: "triangle",
    length: 0.32,
    volume: 0.12,
    ...note,
    pitch: scale(step),
    delay: index * gap,
  }));
}

const THUD: Note = { pitch: -10, bend: -16, length: 0.5, volume: 0.35 };
const ZIP: Note = { pitch: 4, bend: 30, length: 0.3, volume: 0.05, wave: "sawtooth" };

/** A pop that climbs the scale with each step of a chain. */
export function pop(chain: number): Note[] {
  const pitch = scale(4 + Math.min(chain, HIGHEST_CHAIN_STEP));
  return [
    { pitch: pitch - 12, bend: 14, length: 0.07 },
    { pitch, delay: 0.02, length: 0.34, volume: 0.2 },
    { pitch: pitch + 19, delay: 0.02, length: 0.1, volume: 0.04 },
  ];
}

export const SOUNDS = {
  select: [{ pitch: scale(8), length: 0.07, volume: 0.09 }],
  swap: [{ pitch: scale(2), bend: 9, length: 0.11, volume: 0.1 }],
  land: [{ pitch: scale(-1), bend: -5, length: 0.07, volume: 0.08 }],
  refusal: arpeggio([-1, -3], 0.09, { length: 0.14, volume: 0.2 }),
  specialMade: arpeggio([10, 12, 13, 15], 0.045, { volume: 0.08 }),
  line: [ZIP],
  cross: [ZIP, { ...ZIP, pitch: 11, delay: 0.07 }],
  wideCross: [THUD, ZIP, { ...ZIP, pitch: -8, length: 0.45 }],
  colour: arpeggio([15, 13, 14, 12, 13, 11, 12, 10], 0.035, { length: 0.16, volume: 0.08 }),
  area: [{ ...THUD, pitch: -3, length: 0.35 }],
  bee: [{ ...ZIP, pitch: -3, bend: 7, length: 0.5, volume: 0.04 }],
  crack: [{ pitch: scale(13), bend: -14, length: 0.09, volume: 0.06, wave: "square" }],
  collect: [{ pitch: scale(14), length: 0.12, volume: 0.07 }],
  deliver: arpeggio([5, 8, 10], 0.06),
  spread: [{ pitch: scale(-4), bend: -6, length: 0.3, volume: 0.2, wave: "triangle" }],
  board: [THUD, { ...ZIP, pitch: 12, bend: -40, length: 0.8, volume: 0.1 }],
  reshuffle: arpeggio([3, 6, 4, 7, 5, 8, 6, 9], 0.05, { length: 0.1 }),
  levelUp: arpeggio([5, 7, 8, 10], 0.08),
  win: arpeggio([5, 7, 8, 10, 8, 10, 12, 15], 0.1, { length: 0.5 }),
  end: arpeggio([8, 7, 5], 0.14, { length: 0.5 }),
  step: [{ pitch: scale(3), bend: -7, length: 0.08, volume: 0.25, wave: "triangle" }],
  leap: [{ pitch: scale(0), bend: 19, length: 0.3, volume: 0.12 }],
  splash: arpeggio([9, 12, 10], 0.05, { wave: "sine", bend: 8, length: 0.08 }),
  capture: [{ ...THUD, pitch: 0, length: 0.22 }, ...arpeggio([8, 10], 0.07)],
} satisfies Record<string, Note[]>;
