import { t } from "../../i18n";
import type { GameSummary, JourneyView } from "../../protocol";

export function titleOf({ level, expedition }: JourneyView): string {
  return expedition ? t().expeditions.numbered(expedition.number) : t().journey.level(level);
}

export function titleOfPractice({ level, expedition }: GameSummary): string {
  return expedition ? t().expeditions.practice(expedition) : t().menu.levelPractice(level ?? 0);
}
