import type { VNode } from "preact";
import { t } from "../../i18n";
import { GameCard } from "../../kit/components/game-card";
import { type Practice, PracticeButton } from "../../kit/components/practice";
import type { Mode } from "../../protocol";
import { goTo } from "../../state/navigation";
import { overview } from "../../state/overview";

export function ModeCard({ mode }: { mode: Mode }): VNode {
  const { best, inProgress } = overview.value.modes[mode];
  const { movesLeft, points, taglines } = t().menu;
  const progress =
    inProgress &&
    (inProgress.movesLeft === null ? points(inProgress.score) : movesLeft(inProgress.movesLeft));
  return (
    <GameCard
      game={mode}
      title={t().modes[mode]}
      picture={mode}
      line={progress ?? (best > 0 ? t().menu.best(best) : taglines[mode])}
      flag={progress !== null && t().menu.resume}
      onOpen={() => goTo(mode)}
    />
  );
}

export const PRACTICE: Practice = {
  slot: { kind: "match3", mode: "practice" },
  screen: "practice",
};

export function ModePracticeButton(): VNode {
  return <PracticeButton {...PRACTICE} label={() => t().modes.practice} />;
}
