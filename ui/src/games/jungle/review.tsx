import type { VNode } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { useTune } from "../../audio/music";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { useLoaded } from "../../kit/components/use-loaded";
import type { Animal, GameRef, JungleStep, JungleView } from "../../protocol";
import { goTo, goUp } from "../../state/navigation";
import { JUNGLE_COACH } from "../shared/cast/cast";
import { ReviewFrame } from "../shared/review/frame";
import { usePractice } from "../shared/review/practice";
import { Reviewing } from "../shared/review/progress";
import type { TimelineProps } from "../shared/review/timeline";
import { useStep } from "../shared/review/use-step";
import { openGame } from "../shared/start";
import { useSeating } from "../shared/turns/seating";
import { AnalysisButton } from "./analysis/open";
import { footSide, nearSide } from "./board";
import { isDeclared } from "./draws";
import { nameRules } from "./game-rules";
import { movesIn } from "./move-numbers";
import { sayOdds } from "./odds";
import { sayReason } from "./reasons";
import { JungleReplay } from "./replay";
import { nameOfSide } from "./seats";
import { describePly, explainEnding } from "./speech";
import { TurnRound, useTurnKey } from "./turn-round";

const WORST_FIRST = ["blunder", "mistake", "inaccuracy"] as const;
/** The advantages at which the caption's words change. */
const EVEN = 15;
const WINNING = 60;

interface Props {
  of: GameRef;
  /** The computer's level, for playing on in a game that had no computer. */
  against?: Animal;
}

export function JungleReviewScreen({ of, against }: Props): VNode | null {
  const [game] = useState(of);
  const opened = useLoaded(useCallback(() => openGame(game, "jungle"), [game]));
  if (!opened) return null;
  return (
    <Reviewing game={game}>
      {(review) =>
        review.kind === "jungle" ? (
          <JungleReview of={game} against={against} replay={new JungleReplay(opened, review)} />
        ) : null
      }
    </Reviewing>
  );
}

function JungleReview({ of, against, replay }: Props & { replay: JungleReplay }): VNode {
  useTune("jungle");
  useTurnKey(replay.board);
  const { game, steps, marked } = replay;
  useSeating(game);
  const last = steps.length - 1;
  const [step, setStep] = useStep(replay.best?.step ?? marked[0] ?? 0, last);
  useLayoutEffect(() => replay.show(step), [replay, step]);
  const words = t().review;

  function showPractice(): void {
    // A practice game is reviewed from its own screen, which is just below.
    if (of.kind === "jungle" && of.slot === "practice") goUp();
    else goTo({ screen: "jungleGame", slot: "practice" });
  }

  const [offerToPlayOn, question] = usePractice(
    { kind: "practice", game: of, moves: step, level: against },
    "jungle",
    showPractice,
  );
  const [heading, sentence] = commentOn(replay, step);
  const nextFault = marked.find((fault) => fault > step) ?? marked[0];
  return (
    <ReviewFrame
      board={replay.board}
      coach={JUNGLE_COACH}
      cheers={step === replay.best?.step}
      heading={heading}
      sentence={sentence}
      unseen={replay.reasonAt(step) ? arrowsAt(replay, step) : []}
      onDemonstrate={replay.reasonAt(step) ? () => replay.demonstrate(step) : undefined}
      timeline={{ step, last, onStep: setStep, ...chartOf(replay) }}
      details={(close) => (
        <>
          <Details replay={replay} step={step} />
          <TurnRound board={replay.board} look="plain" onPress={close} />
        </>
      )}
    >
      <Button
        look="quiet"
        disabled={nextFault === undefined || nextFault === step}
        onPress={() => setStep(nextFault ?? step)}
      >
        {words.nextMistake}
      </Button>
      <Button
        look="quiet"
        disabled={step === last && game.result !== null && !isDeclared(game.result)}
        onPress={offerToPlayOn}
      >
        {words.playOn}
      </Button>
      <AnalysisButton
        look="quiet"
        source={{ kind: "game", game: of, plies: step }}
        foot={footSide(game)}
      />
      {question}
    </ReviewFrame>
  );
}

/** Whether only the near side's moves are judged, as the other player is not at this device. */
function isOwnReview({ opponent, link }: JungleView): boolean {
  return opponent !== null || link !== null;
}

/** Who was ahead at each step. Each side's share lies at its own end, as on the board. */
function chartOf({ game, steps, marked }: JungleReplay): Pick<TimelineProps, "chart" | "flags"> {
  const near = footSide(game);
  const last = steps.length - 1;
  const heightOf = ({ advantage }: JungleStep): number =>
    50 + (near === "red" ? advantage : -advantage) * 0.46;
  const ridge = steps.map((each, index) => `${index},${100 - heightOf(each)}`).join(" ");
  const chart = (
    <>
      <rect class={near === "red" ? "share-blue" : "share-red"} width={last} height={100} />
      <polygon class={`share-${near}`} points={`0,100 ${ridge} ${last},100`} />
      <path class="chart-middle" d={`M0 50H${last}`} />
      <polyline class="chart-ridge" points={ridge} />
    </>
  );
  const flags = WORST_FIRST.flatMap((kind) =>
    steps.flatMap((each, step) =>
      each.fault === kind && marked.includes(step) ? [{ step, kind, height: heightOf(each) }] : [],
    ),
  );
  return { chart, flags };
}

/** What the coach says at a step: a heading that names the move, and one sentence. */
function commentOn(replay: JungleReplay, index: number): [heading: string, sentence: string] {
  const { game, steps, best } = replay;
  const words = t().review;
  const step = steps[index] as JungleStep;
  const { played, fault } = step;
  if (!played) return [words.end, game.result ? explainEnding(game, game.result) : ""];
  const reason = replay.reasonAt(index);
  // The sentences say "your", so between friends the heading says whose move it is.
  const whose =
    isOwnReview(game) && step.turn === nearSide(game) ? [] : [nameOfSide(game, step.turn)];
  const move = t().cellLabel([words.move(movesIn(index + 1)), ...whose]);
  if (!reason) return [move, t().jungle.review.played(describePly(played), standingOf(game, step))];
  const praise = isOwnReview(game) ? t().jungle.review.yourBest : t().jungle.review.bestOfGame;
  const verdict = fault && index !== best?.step ? words.faults[fault] : praise;
  return [`${move} · ${verdict}`, sayReason(reason)];
}

/** The moves that the arrows stand for. */
function arrowsAt({ steps, marked }: JungleReplay, index: number): string[] {
  const { played, better } = steps[index] as JungleStep;
  const words = t().jungle.review;
  return [
    ...(played ? [words.playedMove(describePly(played))] : []),
    ...(better && marked.includes(index) ? [words.betterMove(describePly(better))] : []),
  ];
}

function Details({ replay, step }: { replay: JungleReplay; step: number }): VNode {
  const { steps, game } = replay;
  return (
    <>
      <p class="tally">{tallyOf(replay)}</p>
      {arrowsAt(replay, step).map((line) => (
        <p key={line}>{line}</p>
      ))}
      <p>{standingOf(game, steps[step] as JungleStep)}</p>
      <p class="aside">{t().jungle.arrowsKey}</p>
      <p class="aside">{nameRules(game.options)}</p>
      {game.odds && <p class="aside">{sayOdds(game, game.odds)}</p>}
    </>
  );
}

/** How many of the marked faults are of each kind. */
function tallyOf({ game, steps, marked }: JungleReplay): string {
  const words = t().review;
  const counts = WORST_FIRST.flatMap((kind) => {
    const count = marked.filter((step) => steps[step]?.fault === kind).length;
    return count > 0 ? [words.faultCounts[kind](count)] : [];
  });
  return counts.length > 0
    ? words.tally(t().cellLabel(counts), isOwnReview(game))
    : words.faultless;
}

function standingOf(game: JungleView, { advantage, winIn }: JungleStep): string {
  const words = t().review;
  const leader = nameOfSide(game, advantage > 0 ? "red" : "blue");
  const lead = Math.abs(advantage);
  if (winIn !== null) return words.forcedWin(leader, winIn);
  if (lead < EVEN) return words.even;
  return lead < WINNING ? words.ahead(leader) : words.winning(leader);
}
