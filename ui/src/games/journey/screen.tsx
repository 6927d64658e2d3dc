import type { FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { GameLayout } from "../../kit/components/game-layout";
import { Header } from "../../kit/components/header";
import { LESSON_MOVES, Lesson } from "../../kit/components/lesson";
import { useLoaded } from "../../kit/components/use-loaded";
import type { GameSpec, IfExists, JourneyView } from "../../protocol";
import { goUp } from "../../state/navigation";
import { isLittleOne, markSeen, overview } from "../../state/overview";
import { HintButton, ReviewButton } from "../shared/match3/coach-parts";
import { RestartQuestion } from "../shared/match3/restart-question";
import { knowsSwipe } from "../shared/match3/taught";
import { TileRow } from "../shared/match3/tile-row";
import { useCards } from "../shared/match3/use-cards";
import { ResultButton } from "../shared/result-button";
import { openGame, startGame, useStart } from "../shared/start";
import { useLevelScene } from "./boss/light";
import { LevelGame } from "./game";
import { GoalCard } from "./goal-card";
import { LevelHud } from "./hud";
import { GiveUpQuestion } from "./leaving";
import { listMoves } from "./legal-moves";
import { BalloonCard, LittleGoalCard } from "./little-one/cards";
import { isGuided, TIP_MOVES } from "./little-one/idle-hand";
import { LevelTip } from "./little-one/tip";
import { tileOfMechanic } from "./mechanics";
import {
  LossCard,
  NextButton,
  PracticeCard,
  type ResultProps,
  reviewOf,
  WinCard,
} from "./result-cards";
import { LevelRules } from "./rules-card";
import { TeamBar } from "./team/bar";
import { titleOf } from "./titles";

export async function startLevel(spec: GameSpec, ifExists: IfExists): Promise<LevelGame> {
  return new LevelGame(await startGame(spec, "journey", ifExists));
}

export function LevelScreen({ level }: { level: number }): VNode | null {
  const spec = { kind: "level", number: level } as const;
  const { game, inTheWay, replace } = useStart((ifExists) => startLevel(spec, ifExists));
  if (game) return <Attempts first={game} spec={spec} />;
  return inTheWay?.level ? (
    <div class="page">
      <Header title={t().journey.level(level)} />
      <GiveUpQuestion
        level={inTheWay.level}
        onConfirm={replace}
        onClose={() => {}}
        onCancel={goUp}
      />
    </div>
  ) : null;
}

/** The first and last cards of a level that is not on Journey's map, and leads to no next one. */
export interface LevelCards {
  Opening: FunctionComponent<{ view: JourneyView; onStart(): void }>;
  Result: FunctionComponent<ResultProps>;
  /** Takes the place of Restart, in a level that has none. */
  WayOut?: FunctionComponent<{ game: LevelGame }>;
}

interface AttemptsProps {
  first: LevelGame;
  spec: GameSpec;
  cards?: LevelCards;
}

/** The game that a screen opens with, and then each retry of it. */
export function Attempts({ first, spec, cards }: AttemptsProps): VNode {
  // A retry is a game of its own: the one before may be from an older design of the level.
  const [retried, setRetried] = useState<LevelGame>();
  useEffect(() => retried?.deal(), [retried]);
  const retry = async (): Promise<void> => setRetried(await startLevel(spec, "replace"));

  const game = retried ?? first;
  return <LevelPlayArea key={game} game={game} firstTry={!retried} cards={cards} onRetry={retry} />;
}

async function openPractice(): Promise<LevelGame> {
  return new LevelGame(await openGame({ kind: "journey", slot: "practice" }, "journey"));
}

/** A level tried again from the middle, out of a review. */
export function LevelPracticeScreen(): VNode | null {
  const game = useLoaded(openPractice);
  return game ? <LevelPlayArea game={game} firstTry={false} onRetry={goUp} /> : null;
}

interface Props {
  game: LevelGame;
  firstTry: boolean;
  cards?: LevelCards;
  onRetry(): unknown;
}

export function LevelPlayArea({ game, firstTry, cards, onRetry }: Props): VNode {
  const view = game.shown.value;
  const { result, teaches, littleOne } = view;
  const fresh = firstTry && view.movesPlayed === 0;
  // A new player starts on the board, with no card to read first.
  const isFirstEver = !cards && view.level === 1 && view.best === 0;
  const { card, show, close, askToRestart } = useCards(game, fresh && !isFirstEver);
  const [resumedAfterLesson] = useState(view.movesPlayed >= LESSON_MOVES);
  useLevelScene(game);
  const practice = view.slot === "practice";
  const ended = result !== null;
  const learnt =
    resumedAfterLesson || (teaches && overview.value.levelLessonsDone.includes(teaches));
  // A little one's tips leave out how a level is lost, so they do not count as the lesson.
  const learning = littleOne
    ? view.movesPlayed < TIP_MOVES
    : !learnt && !practice && view.best === 0;
  const pointed = card === null ? game.hand.shown.value : null;
  useEffect(() => {
    // While a power is aimed, the hand is the aiming's own.
    if (littleOne && !game.aiming.current.peek())
      game.board.pointOut(pointed, isGuided(game.latest));
  }, [pointed]);

  function retry(): void {
    game.stopThinking();
    onRetry();
  }

  const extend = (): Promise<void> => game.takeExtraMoves().then(close);

  /** What a result card leads on to stays at hand once the card is closed. */
  function onward(): VNode | null {
    if (practice) return null;
    if (cards?.WayOut) return ended || !littleOne ? <cards.WayOut game={game} /> : null;
    if (result?.ending === "won")
      return cards ? null : <NextButton view={view} next={result.next} />;
    return view.extraMoves ? (
      <Button look="primary" onPress={extend}>
        {t().journey.extraMoves(view.extraMoves)}
      </Button>
    ) : null;
  }

  const wayOn = onward();
  // A won expedition is gone for good.
  const canRestart = !practice && !cards?.WayOut && !(view.expedition && result?.ending === "won");
  const buttons = (
    <>
      {ended ? (
        <ResultButton look="quiet" onPress={() => show("result")} />
      ) : (
        <HintButton game={game} />
      )}
      {view.canReview && !wayOn && <ReviewButton route={reviewOf(view)} look="quiet" />}
      {canRestart && (
        <Button
          look={ended && !wayOn ? "primary" : "quiet"}
          icon={wayOn ? undefined : "restart"}
          onPress={() => askToRestart(retry)}
        >
          {ended ? t().playAgain : t().restart}
        </Button>
      )}
      {wayOn}
    </>
  );

  function below(): VNode {
    if (!teaches || !learning || ended) {
      // She needs no restart, and the way on must not show a second hand behind a card.
      const herButton = (card === null && wayOn) || <HintButton game={game} />;
      return littleOne && isLittleOne.value ? herButton : buttons;
    }
    return littleOne ? (
      <LevelTip mechanic={teaches} movesPlayed={view.movesPlayed} covered={card !== null} />
    ) : (
      <Lesson
        onFinish={() => markSeen({ kind: "mechanic", mechanic: teaches })}
        board={game.board}
        movesPlayed={view.movesPlayed}
        startsAt={0}
        example={view.wiggle}
        covered={card !== null}
        steps={t().elements.mechanics[teaches]}
        isFirstKnown={teaches === "swap" && knowsSwipe.value}
      >
        <TileRow tiles={tileOfMechanic(teaches)} />
      </Lesson>
    );
  }

  const OpeningCard = cards?.Opening ?? (littleOne ? LittleGoalCard : GoalCard);
  const CountedCard = littleOne ? BalloonCard : result?.ending === "won" ? WinCard : LossCard;
  const ResultCard = cards?.Result ?? (practice ? PracticeCard : CountedCard);
  return (
    <>
      <GameLayout
        title={practice ? t().modes.practice : titleOf(view)}
        board={game.board}
        isStaged={view.boss !== null}
        onRules={() => show("rules")}
        legalMoves={() => listMoves(game)}
      >
        <LevelHud game={game} isOpening={card === "opening"} />
        {view.team.length > 0 && <TeamBar game={game} covered={card !== null} />}
        <div class="actions below">{below()}</div>
      </GameLayout>
      {card === "opening" && <OpeningCard view={view} onStart={close} />}
      {card === "rules" && <LevelRules view={view} onClose={close} />}
      {card === "restart" && (
        <RestartQuestion view={game.latest} onConfirm={retry} onClose={close} />
      )}
      {card === "result" && result && (
        <ResultCard
          view={view}
          result={result}
          onRetry={onRetry}
          onExtend={extend}
          onClose={close}
        />
      )}
    </>
  );
}
