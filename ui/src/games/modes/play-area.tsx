import type { VNode } from "preact";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Confirm } from "../../kit/components/dialog";
import { GameLayout } from "../../kit/components/game-layout";
import { Lesson } from "../../kit/components/lesson";
import type { Match3Result } from "../../protocol";
import { finishLesson, needsLesson } from "../../state/overview";
import type { Route } from "../../state/routes";
import { HintButton, ReviewButton } from "../shared/match3/coach-parts";
import { listSwaps } from "../shared/match3/legal-moves";
import { RestartQuestion } from "../shared/match3/restart-question";
import type { Rule } from "../shared/match3/rule-list";
import { knowsSwipe } from "../shared/match3/taught";
import { TileRow } from "../shared/match3/tile-row";
import { useCards } from "../shared/match3/use-cards";
import { ResultButton } from "../shared/result-button";
import type { ModeGame } from "./mode-game";
import { RulesCard } from "./rules-card";

interface Props {
  game: ModeGame;
  title: string;
  hud: VNode;
  review: Route;
  moreRules?: Rule[];
  onRestart(): Promise<void>;
  /** The card that a new game starts under, if any. */
  openingCard?(start: () => void): VNode;
  resultCard(result: Match3Result, again: () => unknown, close: () => void): VNode;
}

/** The board, buttons and cards of a game by a score mode's rules. */
export function ModePlayArea({
  game,
  title,
  hud,
  review,
  moreRules,
  onRestart,
  openingCard,
  resultCard,
}: Props): VNode {
  const view = game.shown.value;
  const { mode, isPractice, result } = view;
  const words = t().match3;
  const opens = Boolean(openingCard) && view.movesPlayed === 0;
  const { card, show, close, askToRestart } = useCards(game, opens);
  const ended = result !== null;
  // Such a game cannot be started again, only ended.
  const isCountedAttempt = Boolean(view.daily?.counts) && !ended;

  function restart(): Promise<void> {
    close();
    return onRestart();
  }

  return (
    <>
      <GameLayout
        title={title}
        board={game.board}
        onRules={() => show("rules")}
        legalMoves={() => listSwaps(game)}
      >
        {hud}
        <div class="actions below">
          {needsLesson(mode) && !ended ? (
            <Lesson
              onFinish={() => finishLesson(mode)}
              board={game.board}
              movesPlayed={view.movesPlayed}
              example={view.wiggle}
              covered={card !== null}
              steps={[words.lesson.swap, words.lesson[mode]]}
              isFirstKnown={knowsSwipe.value}
              firstPicture={
                <span class="three-alike">
                  <TileRow tiles="2 2 2" />
                </span>
              }
            >
              {view.rules.specials && <TileRow tiles="stripe bomb" />}
            </Lesson>
          ) : (
            <>
              {ended ? (
                <ResultButton look="quiet" onPress={() => show("result")} />
              ) : (
                <HintButton game={game} />
              )}
              {view.canReview && <ReviewButton route={review} look="quiet" />}
              {isCountedAttempt && (
                <Button
                  look="quiet"
                  icon="flag"
                  disabled={view.movesPlayed === 0}
                  onPress={() => askToRestart(restart)}
                >
                  {t().leaving.endAttempt}
                </Button>
              )}
              {!isPractice && !isCountedAttempt && (
                <Button
                  look={ended ? "primary" : "quiet"}
                  icon="restart"
                  onPress={() => askToRestart(restart)}
                >
                  {ended ? t().playAgain : t().restart}
                </Button>
              )}
              {view.canEnd && (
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
      {card === "opening" && openingCard?.(close)}
      {card === "rules" && <RulesCard view={view} more={moreRules} onClose={close} />}
      {card === "restart" && (
        <RestartQuestion
          view={game.latest}
          onConfirm={isCountedAttempt ? () => game.end() : restart}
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
      {card === "result" && result && resultCard(result, restart, close)}
    </>
  );
}
