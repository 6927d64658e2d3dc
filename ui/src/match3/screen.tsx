import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { Button } from "../components/button";
import { Confirm } from "../components/dialog";
import { GameLayout, type ListedMove } from "../components/game-layout";
import { Lesson } from "../components/lesson";
import { useLoaded } from "../components/use-loaded";
import { DayCard, DayResultCard } from "../daily/cards";
import { clock, formatDay } from "../daily/dates";
import { DailyHud } from "../daily/hud";
import { t } from "../i18n";
import type { Match3Slot, Match3View } from "../protocol";
import { goUp, isReturning } from "../state/navigation";
import { finishLesson, needsLesson } from "../state/overview";
import { HintButton, ReviewButton } from "./coach-parts";
import type { TileGame, TileView } from "./game";
import { Hud } from "./hud";
import { ModeGame } from "./mode-game";
import { ResultCard } from "./result-card";
import { RulesCard } from "./rules-card";
import { describeSwap } from "./speech";
import { TileRow } from "./tile-row";
import { useCards } from "./use-cards";

function useGame(slot: Match3Slot, date?: string): ModeGame | undefined {
  const open = useCallback(() => {
    if (isReturning())
      return ModeGame.from({ type: "reopen", game: { kind: "match3", mode: slot } });
    return ModeGame.from(
      date ? { type: "dailyOpen", date, ...clock() } : { type: "match3Open", mode: slot },
    );
  }, [slot, date]);
  return useLoaded(open);
}

/** A score mode, a practice game, or with a `date` a daily board. */
export function Match3Screen({ slot, date }: { slot: Match3Slot; date?: string }): VNode | null {
  const game = useGame(slot, date);
  return game ? <ModeTable game={game} /> : null;
}

function ModeTable({ game }: { game: ModeGame }): VNode {
  const view = game.shown.value;
  const { mode, slot, result, daily } = view;
  const words = t().match3;
  const opens = (mode === "endless" || Boolean(daily)) && view.movesPlayed === 0;
  const { card, show, close, askToRestart } = useCards(game, opens);
  const ended = result !== null;

  function restart(): Promise<void> {
    close();
    return game.restart();
  }

  return (
    <>
      <GameLayout
        title={daily ? formatDay(daily.date) : t().modes[slot]}
        board={game.board}
        onRules={() => show("rules")}
        legalMoves={() => listSwaps(game)}
      >
        {daily ? <DailyHud game={game} daily={daily} /> : <Hud game={game} />}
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
              {!ended && <HintButton game={game} />}
              {view.canReview && <ReviewButton of={daily ? "daily" : "classic"} look="quiet" />}
              {slot !== "practice" && (
                <Button
                  look={ended ? "primary" : "quiet"}
                  icon="restart"
                  onPress={() => askToRestart(restart)}
                >
                  {ended ? t().playAgain : t().restart}
                </Button>
              )}
              {view.movesLeft === null && !ended && (
                <Button
                  look="quiet"
                  icon="flag"
                  disabled={view.movesPlayed === 0 || game.ending}
                  onPress={() => show("end")}
                >
                  {words.endRun}
                </Button>
              )}
            </>
          )}
        </div>
      </GameLayout>
      {card === "opening" && daily && <DayCard daily={daily} counted={view.best} onStart={close} />}
      {card === "opening" && !daily && <RulesCard mode={mode} onStart={close} onClose={goUp} />}
      {card === "rules" && <RulesCard mode={mode} onClose={close} />}
      {card === "restart" && (
        <Confirm
          title={daily?.counts ? t().daily.restartTitle : words.restartTitle}
          warning={restartWarning(view)}
          yes={t().restart}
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
      {card === "result" && result && daily && (
        <DayResultCard view={view} daily={daily} onAgain={restart} onClose={close} />
      )}
      {card === "result" && result && !daily && (
        <ResultCard view={view} result={result} onAgain={restart} onClose={close} />
      )}
    </>
  );
}

function restartWarning({ daily, movesLeft }: Match3View): string {
  if (daily?.counts) return t().daily.restartWarning;
  return movesLeft === null ? t().match3.restartRunWarning : t().match3.restartWarning;
}

export function listSwaps(game: TileGame<TileView>): ListedMove[] {
  return game.latest.swaps.map((swap) => ({
    label: describeSwap(game.latest, swap),
    play: () => game.choose(swap),
  }));
}
