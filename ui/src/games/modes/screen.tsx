import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { t } from "../../i18n";
import { useLoaded } from "../../kit/components/use-loaded";
import type { Match3Slot } from "../../protocol";
import { goUp } from "../../state/navigation";
import { onArrival, openGame, startGame } from "../shared/start";
import { Hud } from "./hud";
import { ModeGame } from "./mode-game";
import { ModePlayArea } from "./play-area";
import { ResultCard } from "./result-card";
import { RulesCard } from "./rules-card";

async function open(slot: Match3Slot): Promise<ModeGame> {
  return new ModeGame(
    slot === "practice"
      ? await openGame({ kind: "match3", slot }, "match3")
      : await startGame({ kind: "mode", mode: slot }, "match3", onArrival()),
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
    <ModePlayArea
      game={game}
      title={t().modes[slot]}
      hud={<Hud game={game} />}
      review={{ screen: "classicReview" }}
      onRestart={() => game.restart({ kind: "mode", mode: view.mode })}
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
