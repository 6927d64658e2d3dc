import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { t } from "../../i18n";
import { useLoaded } from "../../kit/components/use-loaded";
import type { Match3Slot } from "../../protocol";
import { goUp } from "../../state/navigation";
import { canResume } from "../shared/resume";
import { Hud } from "./hud";
import { ModeGame } from "./mode-game";
import { ResultCard } from "./result-card";
import { RulesCard } from "./rules-card";
import { ModeTable } from "./table";

async function open(slot: Match3Slot): Promise<ModeGame> {
  const game = { kind: "match3", mode: slot } as const;
  return ModeGame.from(
    (await canResume(game, "match3"))
      ? { type: "reopen", game }
      : { type: "match3Open", mode: slot },
  );
}

/** A score mode, or a practice game. */
export function ModeScreen({ slot }: { slot: Match3Slot }): VNode | null {
  const game = useLoaded(useCallback(() => open(slot), [slot]));
  if (!game) return null;
  const view = game.shown.value;
  const rules = (start: () => void): VNode => (
    <RulesCard view={view} onStart={start} onClose={goUp} />
  );
  return (
    <ModeTable
      game={game}
      title={t().modes[slot]}
      hud={<Hud game={game} />}
      review={{ screen: "classicReview" }}
      onRestart={() => game.restart()}
      openingCard={view.mode === "endless" ? rules : undefined}
      resultCard={(result, again, close) => (
        <ResultCard
          view={view}
          result={result}
          review={{ screen: "classicReview" }}
          onAgain={again}
          onClose={close}
        />
      )}
    />
  );
}
