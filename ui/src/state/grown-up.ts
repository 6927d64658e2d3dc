import { effect, signal } from "@preact/signals";
import { screen } from "./navigation";

/** True from when a grown-up has opened Settings, until they leave it and the pages under it. */
export const isGrownUpHere = signal(false);

effect(() => {
  if (!["settings", "player", "about"].includes(screen.value)) isGrownUpHere.value = false;
});
