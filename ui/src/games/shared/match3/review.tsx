import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { formatPercent, t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Facts } from "../../../kit/components/fields";
import type { GameRef, Review } from "../../../protocol";
import { goTo } from "../../../state/navigation";
import type { Route } from "../../../state/routes";
import { companionFigure } from "../cast/cast";
import { ReviewFrame } from "../review/frame";
import { usePractice } from "../review/practice";
import type { Flag, TimelineProps } from "../review/timeline";
import { useStep } from "../review/use-step";
import { commentOn, type SayKeyMove } from "./comments";
import type { Match3Replay } from "./replay";
import type { TileView } from "./script";

/** How a game came out, which each kind of game tells in its own way. */
export interface ReviewSummary {
  sentence: string;
  sayKeyMove: SayKeyMove;
  /** The player's own figures first, and the coach's last. */
  facts: [string, string | null][];
  /** The least luck, in the review's own unit, that is worth calling good or bad. */
  notableLuck: number;
}

interface Props<View extends TileView> {
  of: GameRef;
  replay: Match3Replay<View>;
  /** Where a game that is tried from the middle is played. */
  practice: Route;
  /** How the game stood at a step. */
  standing(view: View): ComponentChildren;
  summarise(review: Review<View>): ReviewSummary;
}

export function Match3Review<View extends TileView>({
  of,
  replay,
  practice,
  standing,
  summarise,
}: Props<View>): VNode {
  const { review } = replay;
  const last = review.moves.length;
  const [step, setStep] = useStep(review.keyMove ?? 0, last);
  useLayoutEffect(() => void replay.show(step), [replay, step]);
  const view = replay.viewAt(step);
  const words = t().review.match3;
  const summary = summarise(review);

  const [askToTry, question] = usePractice(
    { kind: "practice", game: of, moves: step },
    "goals" in view ? "journey" : "match3",
    () => goTo(practice),
  );

  // The tips go round, from the move that mattered most to the result.
  const tips = [...flagsOf(review).map((flag) => flag.step), last];
  const nextTip = tips[tips.indexOf(step) + 1] ?? tips[0] ?? last;
  const comment = commentOn(review, step, summary.sayKeyMove) ?? {
    heading: t().review.end,
    sentence: summary.sentence,
  };
  return (
    <ReviewFrame
      board={replay.game.board}
      coach={companionFigure.value}
      acting={replay.game.companion}
      cheers={step === review.finest}
      {...comment}
      onDemonstrate={step < last ? () => replay.demonstrate(step) : undefined}
      timeline={{ step, last, onStep: setStep, ...chartOf(review) }}
      standing={<div class="standing pill">{standing(view)}</div>}
      details={<Details review={review} summary={summary} />}
    >
      <Button look="quiet" onPress={() => setStep(nextTip)}>
        {words.nextTip}
      </Button>
      <Button look="quiet" disabled={step === last} onPress={askToTry}>
        {t().review.tryFromHere}
      </Button>
      {question}
    </ReviewFrame>
  );
}

/** The moves that are worth a look, the one that mattered most first. */
function flagsOf({ keyMove, costliest, finest }: Review<TileView>): Omit<Flag, "height">[] {
  const steps = new Set([keyMove, ...costliest, finest].filter((step) => step !== null));
  return [...steps].map((step) => ({
    step,
    kind: step === finest ? "best" : step === keyMove ? "key" : "mistake",
  }));
}

/** A bar for what each move gave up. */
function chartOf(review: Review<TileView>): Pick<TimelineProps, "chart" | "flags"> {
  const { moves } = review;
  const worst = Math.max(1, ...moves.map(({ loss }) => loss));
  const heightOf = (index: number): number => 5 + ((moves[index]?.loss ?? 0) / worst) * 60;
  const chart = moves.map(({ loss }, index) => (
    <rect
      key={index}
      class={loss > 0 ? "chart-loss" : "chart-sound"}
      x={index - 0.35}
      y={100 - heightOf(index)}
      width={0.7}
      height={heightOf(index)}
    />
  ));
  return {
    chart,
    flags: flagsOf(review).map((flag) => ({ ...flag, height: heightOf(flag.step) })),
  };
}

export function luckOf(luck: number, notable: number): string {
  return t().review.match3.luck[Math.abs(luck) < notable ? "even" : luck > 0 ? "kind" : "unkind"];
}

function Details({ review, summary }: { review: Review<TileView>; summary: ReviewSummary }): VNode {
  const words = t().review.match3;
  return (
    <>
      <Facts
        facts={[
          ...summary.facts,
          [words.accuracy, formatPercent(review.accuracy)],
          [words.newTiles, luckOf(review.luck, summary.notableLuck)],
        ]}
      />
      <p class="aside">{words.key}</p>
    </>
  );
}
