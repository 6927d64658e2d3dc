import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { t } from "../../i18n";
import { useLoaded } from "../../kit/components/use-loaded";
import type { Match3Slot } from "../../protocol";
import { goUp, isReturning } from "../../state/navigation";
import { Hud } from "./hud";
import { ModeGame } from "./mode-game";
import { ResultCard } from "./result-card";
import { RulesCard } from "./rules-card";
import { ModeTable } from "./table";

function open(slot: Match3Slot): Promise<ModeGame> {
  return ModeGame.from(
    isReturning()
      ? { type: "reopen", game: { kind: "match3", mode: slot } }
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
      review="review-classic"
      onRestart={() => game.restart()}
      openingCard={view.mode === "endless" ? rules : undefined}
      resultCard={(result, again, close) => (
        <ResultCard
          view={view}
          result={result}
          review="review-classic"
          onAgain={again}
          onClose={close}
        />
      )}
    />
  );
}
