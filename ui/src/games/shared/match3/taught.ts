import { computed } from "@preact/signals";
import type { Mechanic } from "../../../protocol";
import { overview } from "../../../state/overview";

export const knowsSwipe = computed((): boolean => overview.value.knowsSwipe);

/** What a level outside Journey needs a tip for: the swipe and its elements, if they are new. */
export function untaught(mechanics: Mechanic[]): Mechanic[] {
  const isTaught = (mechanic: Mechanic): boolean =>
    mechanic === "swap" ? knowsSwipe.value : overview.value.levelLessonsDone.includes(mechanic);
  return [...new Set<Mechanic>(["swap", ...mechanics])].filter(
    (mechanic) => mechanic !== "boss" && !isTaught(mechanic),
  );
}
