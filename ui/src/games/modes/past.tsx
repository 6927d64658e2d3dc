import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { t } from "../../i18n";
import { GameLayout } from "../../kit/components/game-layout";
import { useLoaded } from "../../kit/components/use-loaded";
import { ask } from "../../state/backend";
import { goUp } from "../../state/navigation";
import { Hud } from "./hud";
import { ModeGame } from "./mode-game";
import { ResultCard } from "./result-card";

/** The last board of a game in the history. */
export function usePastGame(id: number): ModeGame | undefined {
  const open = useCallback(async () => {
    const { view } = await ask({ type: "reopen", game: { kind: "past", id } }, "match3");
    return ModeGame.watch(view);
  }, [id]);
  return useLoaded(open);
}

export function PastGameScreen({ id }: { id: number }): VNode | null {
  const game = usePastGame(id);
  const view = game?.shown.value;
  if (!game || !view?.result) return null;
  return (
    <>
      <GameLayout title={t().modes[view.slot]} board={game.board}>
        <Hud game={game} />
      </GameLayout>
      <ResultCard
        view={view}
        result={view.result}
        review={{ screen: "pastGameReview", id }}
        onClose={goUp}
      />
    </>
  );
}
