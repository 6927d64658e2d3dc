import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { formatPercent, t } from "../../../i18n";
import { Button } from "../../../kit/components/button";
import { Facts } from "../../../kit/components/fields";
import type { Advice, GameRef, Review } from "../../../protocol";
import { goTo } from "../../../state/navigation";
import type { Route } from "../../../state/routes";
import { companionFigure } from "../cast/cast";
import { ReviewFrame } from "../review/frame";
import { usePractice } from "../review/practice";
import type { TimelineProps } from "../review/timeline";
import { useStep } from "../review/use-step";
import { userOf } from "./advice";
import { explainBetter, gainOf } from "./reasons";
import type { Match3Replay } from "./replay";
import type { TileView } from "./script";
import { describeAdvice, powerName } from "./speech";

/** How a game came out, which each kind of game tells in its own way. */
export interface ReviewSummary {
  sentence: string;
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
  const [step, setStep] = useStep(review.finest ?? review.costliest[0] ?? 0, last);
  useLayoutEffect(() => void replay.show(step), [replay, step]);
  const view = replay.viewAt(step);
  const words = t().review.match3;
  const summary = summarise(review);

  const [askToTry, question] = usePractice(
    { kind: "practice", game: of, moves: step },
    "goals" in view ? "journey" : "match3",
    () => goTo(practice),
  );

  // The costliest move comes first, and the result last.
  const tips = [...review.costliest, last];
  const nextTip = tips[tips.indexOf(step) + 1] ?? review.finest ?? tips[0] ?? last;
  const comment = commentOn(replay, step) ?? {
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
      <Button look="quiet" disabled={step === last} onPress={askToTry}>
        {t().review.tryFromHere}
      </Button>
      <Button look="quiet" onPress={() => setStep(nextTip)}>
        {words.nextTip}
      </Button>
      {question}
    </ReviewFrame>
  );
}

interface Comment {
  heading: string;
  sentence: string;
  unseen: string[];
}

function commentOn(replay: Match3Replay<TileView>, step: number): Comment | null {
  const { moves, finest, costliest } = replay.review;
  const move = moves[step];
  if (!move) return null;
  const words = t().review.match3;
  const view = replay.viewAt(step);
  const played = words.played(describeAdvice(view, move.played));
  const heading = words.moveOf(step + 1, moves.length);
  const better = replay.betterAt(step)?.move;
  /** A frame does not say whose power a move is, so the sentence does. */
  const naming = (shown: Advice, name: (power: string) => string, sentence: string): string => {
    const user = userOf(view, shown);
    return user ? t().sentences([name(powerName(user)), sentence]) : sentence;
  };
  if (!better) {
    const gain = move.credit ? gainOf(move.credit) : "";
    const isFinest = step === finest;
    return {
      heading: isFinest ? words.finest(step + 1) : heading,
      sentence: naming(
        move.played,
        t().powers.used,
        (isFinest ? words.praise : words.agreed)(gain),
      ),
      unseen: [played],
    };
  }
  const unexplained = move.loss > 0 ? words.longTerm : words.asGood;
  const isSamePower = better.teammate === move.played.teammate;
  const why = better.reason ? explainBetter(better.reason) : unexplained;
  return {
    heading: costliest.includes(step) ? words.missed(step + 1) : heading,
    sentence: userOf(view, better)
      ? naming(better, isSamePower ? t().powers.betterAim : t().powers.better, why)
      : naming(move.played, t().powers.used, why),
    unseen: [describeAdvice(view, better), played],
  };
}

/** A bar for what each move gave up. */
function chartOf({
  moves,
  costliest,
  finest,
}: Review<TileView>): Pick<TimelineProps, "chart" | "flags"> {
  const worst = Math.max(1, ...moves.map(({ loss }) => loss));
  const heightOf = (index: number): number => 5 + ((moves[index]?.loss ?? 0) / worst) * 70;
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
  const flags = costliest.map((step) => ({ step, sign: "?", height: heightOf(step) }));
  if (finest !== null) flags.push({ step: finest, sign: "★", height: 50 });
  return { chart, flags };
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
