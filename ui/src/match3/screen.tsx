import type { VNode } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { Button } from "../components/button";
import { Confirm } from "../components/dialog";
import { GameLayout, type ListedMove } from "../components/game-layout";
import { Lesson } from "../components/lesson";
import { useLoaded } from "../components/use-loaded";
import { t } from "../i18n";
import type { Mode } from "../protocol";
import { direction, goUp } from "../state/navigation";
import { finishLesson, needsLesson } from "../state/overview";
import type { TileGame, TileView } from "./game";
import { Hud } from "./hud";
import { ModeGame } from "./mode-game";
import { ResultCard } from "./result-card";
import { RulesCard } from "./rules-card";
import { describeSwap } from "./speech";
import { TileRow } from "./tile-row";

type Card = "opening" | "rules" | "restart" | "end" | "result" | null;

export function Match3Screen({ mode }: { mode: Mode }): VNode | null {
  const game = useLoaded(useCallback(() => ModeGame.open(mode), [mode]));
  return game ? <Table game={game} /> : null;
}

function Table({ game }: { game: ModeGame }): VNode {
  const view = game.shown.value;
  const { mode, result } = view;
  const words = t().match3;
  const [card, setCard] = useState<Card>(
    mode === "endless" && view.movesPlayed === 0 && direction.peek() !== "back" ? "opening" : null,
  );
  const close = (): void => {
    setCard(null);
    game.awaitIdleness();
  };

  const ended = result !== null;
  useEffect(() => {
    if (ended) setCard("result");
  }, [ended]);

  function restart(): Promise<void> {
    close();
    return game.restart();
  }

  function askToRestart(): void {
    if (game.ending) void game.board.skip();
    else if (game.latest.movesPlayed > 0 && !ended) setCard("restart");
    else void restart();
  }

  return (
    <>
      <GameLayout
        title={t().modes[mode]}
        board={game.board}
        over={ended || game.ending}
        onRules={() => setCard("rules")}
        legalMoves={() => listSwaps(game)}
      >
        <Hud game={game} />
        <div class="actions below">
          {needsLesson(mode) && !ended ? (
            <Lesson
              onFinish={() => finishLesson(mode)}
              board={game.board}
              movesPlayed={view.movesPlayed}
              example={view.hint}
              covered={card !== null}
              steps={[words.lesson.swap, words.lesson[mode]]}
            >
              {mode === "arcade" && <TileRow tiles="stripe bomb" />}
            </Lesson>
          ) : (
            <>
              <Button look={ended ? "primary" : "quiet"} icon="restart" onPress={askToRestart}>
                {ended ? t().playAgain : words.restart}
              </Button>
              {view.movesLeft === null && !ended && (
                <Button
                  look="quiet"
                  icon="flag"
                  disabled={view.movesPlayed === 0 || game.ending}
                  onPress={() => setCard("end")}
                >
                  {words.endRun}
                </Button>
              )}
            </>
          )}
        </div>
      </GameLayout>
      {card === "opening" && <RulesCard mode={mode} onStart={close} onClose={goUp} />}
      {card === "rules" && <RulesCard mode={mode} onClose={close} />}
      {card === "restart" && (
        <Confirm
          title={words.restartTitle}
          warning={view.movesLeft === null ? words.restartRunWarning : words.restartWarning}
          yes={words.restart}
          onConfirm={restart}
          onClose={close}
        />
      )}
      {card === "end" && (
        <Confirm
          title={words.endTitle}
          warning={words.endWarning}
          yes={words.endRun}
          onConfirm={() => game.end()}
          onClose={close}
        />
      )}
      {card === "result" && result && (
        <ResultCard view={view} result={result} onAgain={restart} onClose={close} />
      )}
    </>
  );
}

export function listSwaps(game: TileGame<TileView>): ListedMove[] {
  return game.latest.swaps.map((swap) => ({
    label: describeSwap(game.latest, swap),
    play: () => game.choose(swap),
  }));
}
