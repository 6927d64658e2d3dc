import { t } from "../../i18n";
import type { GameSummary, JourneyView } from "../../protocol";

/** A level from the Workshop goes by its title, which may be blank. */
export function titleOfBuilt({ title }: { title: string }): string {
  return title || t().workshop.untitled;
}

export function titleOf({ level, expedition, built, trail }: JourneyView): string {
  if (trail) return t().trails.stopOf(trail.stop + 1, trail.stops);
  if (built) return titleOfBuilt(built);
  return expedition ? t().expeditions.numbered(expedition.number) : t().journey.level(level);
}

export function titleOfPractice({ level, expedition, built }: GameSummary): string {
  if (built) return t().workshop.play.practice(titleOfBuilt(built));
  if (expedition) return t().expeditions.practice(expedition);
  return level ? t().menu.levelPractice(level) : t().trails.practice;
}
