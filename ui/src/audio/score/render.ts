import { atLoudness } from "../synth/loudness";
import { withReverb } from "../synth/reverb";
import type { Samples } from "../synth/samples";
import { renderVoices } from "../synth/voice";
import { BOSSES } from "./bosses";
import { CALLS } from "./calls";
import type { Effect } from "./effect";
import { BUILDING, FOOTFALLS } from "./grounds";
import { TEAM } from "./powers";
import { REWARDS } from "./rewards";
import { TILE_SOUNDS } from "./tiles";

export const SOUNDS = {
  ...TILE_SOUNDS,
  ...REWARDS,
  ...BUILDING,
  ...FOOTFALLS,
  ...CALLS,
  ...TEAM,
  ...BOSSES,
};

export function renderSound(sound: keyof typeof SOUNDS, step: number): Samples {
  const [loudness, voices]: Effect = SOUNDS[sound];
  return atLoudness(withReverb(renderVoices(voices(step)), 0.7, 0.45), loudness);
}
