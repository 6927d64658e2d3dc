// The newest tab has the game. `store.ts` keeps the saves safe even if a tab misses the news.
import { signal } from "@preact/signals";
import { tellOlderTabs } from "./database";

export const displaced = signal(false);

export function displace(): void {
  displaced.value = true;
}

/** Tells older tabs to give way, and gives way to newer ones. */
export function takeOver(): void {
  tellOlderTabs().onmessage = displace;
}
