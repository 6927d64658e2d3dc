import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { useLoaded } from "../../kit/components/use-loaded";
import type { GameId } from "../../protocol";
import { goUp } from "../../state/navigation";
import { ResultButton } from "../shared/result-button";
import { openGame } from "../shared/start";
import { PlayArea } from "./play-area";
import { Replay } from "./replay";
import { ResultCard } from "./result-card";

async function openPast(id: GameId): Promise<Replay> {
  return new Replay(await openGame({ kind: "past", id }, "flip"));
}

/** A game from the history: its last position, its result, and the whole of it again. */
export function PastFlipScreen({ id }: { id: GameId }): VNode | null {
  const replay = useLoaded(useCallback(() => openPast(id), [id]));
  const [showsResult, setShowsResult] = useState(true);
  if (!replay) return null;
  const { view, board } = replay;
  const progress = replay.progress.value;

  function watch(): void {
    setShowsResult(false);
    void replay?.watch();
  }

  return (
    <>
      <PlayArea view={replay.shown} board={board}>
        {progress === null ? (
          <Button look="tool" icon="play" onPress={watch}>
            {t().flip.watch}
          </Button>
        ) : (
          <Button look="tool" icon="close" onPress={() => board.skip()}>
            {t().flip.stop}
          </Button>
        )}
        <ResultButton look="tool" onPress={() => setShowsResult(true)} />
      </PlayArea>
      {showsResult && view.result && (
        <ResultCard
          view={view}
          result={view.result}
          recalled
          extras={
            progress === null && (
              <Button look="plain" icon="play" onPress={watch}>
                {t().flip.watch}
              </Button>
            )
          }
          onward={[t().back, goUp]}
          onClose={() => setShowsResult(false)}
        />
      )}
    </>
  );
}
