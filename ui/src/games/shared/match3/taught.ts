import { computed } from "@preact/signals";
import type { Mechanic } from "../../../protocol";
import { overview } from "../../../state/overview";

/** Whether this player has been taught the swipe, in any game, or has plainly played with it. */
export const knowsSwipe = computed((): boolean => {
  const { lessonsDone, levelLessonsDone, journey, modes, inProgress } = overview.value;
  const tileGames = ["match3", "daily", "journey", "trailLevel"];
  return (
    lessonsDone.some((lesson) => lesson in modes) ||
    levelLessonsDone.length > 0 ||
    journey.current > 1 ||
    Object.values(modes).some(({ best }) => best > 0) ||
    inProgress.some(({ game, moves }) => tileGames.includes(game.kind) && moves > 0)
  );
});

/** What a level outside Journey needs a tip for: the swipe and its elements, if they are new. */
export function untaught(mechanics: Mechanic[]): Mechanic[] {
  const isTaught = (mechanic: Mechanic): boolean =>
    mechanic === "swap" ? knowsSwipe.value : overview.value.levelLessonsDone.includes(mechanic);
  return [...new Set<Mechanic>(["swap", ...mechanics])].filter(
    (mechanic) => mechanic !== "boss" && !isTaught(mechanic),
  );
}
