import { computed, effect } from "@preact/signals";
import { screenShown } from "../kit/load-image";
import { screen } from "../state/navigation";
import { isLittleOne, settings } from "../state/overview";
import { lull, watchForLulls } from "./lull";
import { prepareMusic, startMusic } from "./music";
import { muted } from "./mute";
import { ignore, prepareOutput, startOutput } from "./output";
import { prepareSounds } from "./player";

/** Does all that a first touch would otherwise wait for. */
async function prepare(): Promise<void> {
  // The synthesiser is slowest as it starts, so it starts once Home shows: a board may be one tap off.
  await (screen.peek() === "home" ? screenShown() : lull());
  // A speech engine is slow to start, and Safari needs a touch before the first tip.
  if (isLittleOne.peek()) import("./voice").then(({ startVoice }) => startVoice()).catch(ignore);
  if (settings.peek().sound) await prepareSounds();
  await lull();
  if (!muted.peek()) prepareOutput();
  if (settings.peek().music) await prepareMusic();
}

export function startAudio(): void {
  watchForLulls();
  startOutput();
  startMusic();
  prepare().catch(ignore);
  // A sound that is rendered late is left out, so one that is switched on must not wait for a move.
  const hasSound = computed(() => settings.value.sound);
  if (!hasSound.peek()) effect(() => void (hasSound.value && prepareSounds().catch(ignore)));
}
