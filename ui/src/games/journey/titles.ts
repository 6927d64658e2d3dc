import { homeText } from "../../i18n";
import type { GameSummary, JourneyView } from "../../protocol";

export function titleOf({ level, expedition }: JourneyView): string {
  return expedition
    ? homeText().expeditions.numbered(expedition.number)
    : homeText().journey.level(level);
}

export function titleOfPractice({ level, expedition }: GameSummary): string {
  return expedition
    ? homeText().expeditions.practice(expedition)
    : homeText().menu.levelPractice(level ?? 0);
}
