// When the question for grown-ups is due. A little one can tap anybody's face, so on her device the
// others are asked too, though only once each time that they come to play.
import { computed, effect, signal } from "@preact/signals";
import { screen } from "./navigation";
import { isLittleOne } from "./overview";
import { family } from "./players";

/** True from when a grown-up has opened Settings, until they leave it and the pages under it. */
export const isGrownUpHere = signal(false);

/** Whether a grown-up has been at the device since a face was last chosen. */
export const hasSeenGrownUp = signal(false);

export const needsGrownUp = computed((): boolean => {
  if (isGrownUpHere.value) return false;
  const isHerDevice = family.value.players.some(({ littleOne }) => littleOne);
  return isLittleOne.value || (isHerDevice && !hasSeenGrownUp.value);
});

effect(() => {
  if (!["settings", "player", "about"].includes(screen.value)) isGrownUpHere.value = false;
});
