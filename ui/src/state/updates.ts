import { computed, effect } from "@preact/signals";
import type { Site } from "../platform";
import { ask, notices } from "./backend";
import { suspended } from "./lifecycle";
import { toast } from "./messages";
import { canGoBack } from "./navigation";
import { family, isShared } from "./players";

/** Coming Home takes a step back through the browser's history, which a reload must not cut short. */
const REST_MS = 300;

/** Starts the site's newer version once the player is on Home, and a reload would lose nothing. */
export function applyUpdates({ isOutdated, displaced }: Site): void {
  // A reload takes the game from any other tab, so only the tab in use may do it.
  const isInUse = computed(() => !suspended.value && !displaced.value);
  const hasNews = computed(() => toast.value !== null || notices.value.length > 0);
  // A reload asks a family who is playing, so it waits until they are being asked anyway.
  const wouldAsk = computed(() => isShared.value && !family.value.mustChoose);
  const isDue = computed(
    () =>
      isOutdated.value && !wouldAsk.value && isInUse.value && !canGoBack.value && !hasNews.value,
  );

  /** Progress that cannot be saved is only in memory, so then the update waits. */
  async function reload(): Promise<void> {
    await ask({ type: "flush" }, "done");
    const { isSettled } = await ask({ type: "saveStatus" }, "saveStatus");
    if (isSettled && isDue.peek()) location.reload();
  }

  effect(() => {
    if (!isDue.value) return;
    const timer = setTimeout(reload, REST_MS);
    return () => clearTimeout(timer);
  });
}
