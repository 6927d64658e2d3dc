import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { GameLayout } from "../../kit/components/game-layout";
import { useLoaded } from "../../kit/components/use-loaded";
import { goUp } from "../../state/navigation";
import { openGame } from "../shared/start";
import { Hud } from "./hud";
import { ModeGame, titleOf } from "./mode-game";
import { ResultCard } from "./result-card";

/** The last board of a game in the history. */
export function usePastGame(id: number): ModeGame | undefined {
  const open = useCallback(
    async () => new ModeGame(await openGame({ kind: "past", id }, "match3"), "watched"),
    [id],
  );
  return useLoaded(open);
}

export function PastGameScreen({ id }: { id: number }): VNode | null {
  const game = usePastGame(id);
  const view = game?.shown.value;
  if (!game || !view?.result) return null;
  return (
    <>
      <GameLayout title={titleOf(view)} board={game.board}>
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
