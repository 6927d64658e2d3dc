// Renders sounds and music away from the main thread, in the order that they are asked for.
import { expose, transfer } from "comlink";
import type { Sound } from "./cue";
import { type Phrase, renderPhrase } from "./score/arrangement";
import { renderSound } from "./score/render";
import { TUNES, type TuneName } from "./score/tunes";

export type RenderRequest = { sound: Sound; step: number } | { tune: TuneName; phrase: number };

function render(order: RenderRequest): Phrase {
  if ("tune" in order) return renderPhrase(TUNES[order.tune] ?? TUNES.home, order.phrase);
  return { samples: renderSound(order.sound, order.step), seconds: 0 };
}

export type Render = typeof render;

expose((order: RenderRequest): Phrase => {
  const phrase = render(order);
  return transfer(phrase, [phrase.samples.buffer]);
});
