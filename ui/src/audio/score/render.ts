import { atLoudness } from "../synth/loudness";
import { withReverb } from "../synth/reverb";
import type { Samples } from "../synth/samples";
import { renderVoices } from "../synth/voice";
import { BOSSES } from "./bosses";
import { CALLS } from "./calls";
import { EFFECTS, type Effect } from "./effects";
import { TEAM } from "./powers";

export const SOUNDS = { ...EFFECTS, ...CALLS, ...TEAM, ...BOSSES };

export function renderSound(sound: keyof typeof SOUNDS, step: number): Samples {
  const [loudness, voices]: Effect = SOUNDS[sound];
  return atLoudness(withReverb(renderVoices(voices(step)), 0.7, 0.45), loudness);
}
