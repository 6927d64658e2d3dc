// Renders sounds and music away from the main thread, in the order that they are asked for.
import type { Sound } from "./cue";
import { type Phrase, renderPhrase } from "./score/arrangement";
import { renderSound } from "./score/render";
import { TUNES, type TuneName } from "./score/tunes";

export type RenderRequest = { sound: Sound; step: number } | { tune: TuneName; phrase: number };

function render(order: RenderRequest): Phrase {
  if ("tune" in order) return renderPhrase(TUNES[order.tune] ?? TUNES.home, order.phrase);
  return { samples: renderSound(order.sound, order.step), seconds: 0 };
}

addEventListener("message", ({ data }: MessageEvent<RenderRequest>) => {
  const rendered = render(data);
  postMessage(rendered, { transfer: [rendered.samples.buffer] });
});
