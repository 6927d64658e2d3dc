import type { VNode } from "preact";
import { t } from "../../i18n";
import { GameCard } from "../../kit/components/game-card";
import { practiceButton } from "../../kit/components/practice";
import type { Mode } from "../../protocol";
import { goTo } from "../../state/navigation";
import { overview } from "../../state/overview";
import { MODES } from "./modes";

export function ModeCards(): VNode[] {
  return MODES.map((mode) => <ModeCard key={mode} mode={mode} />);
}

function ModeCard({ mode }: { mode: Mode }): VNode {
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
      badge={progress !== null && t().menu.resume}
      onOpen={() => goTo({ screen: mode })}
    />
  );
}

export function modePracticeButton(): VNode | null {
  return practiceButton(
    { kind: "match3", slot: "practice" },
    { screen: "practice" },
    () => t().modes.practice,
  );
}
