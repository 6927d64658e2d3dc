import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../components/button";
import { GameLayout } from "../components/game-layout";
import { formatNumber, t } from "../i18n";
import { LevelGame } from "../journey/game";
import { GoalList } from "../journey/hud";
import { useRegionSky } from "../journey/scenery";
import { ModeGame } from "../match3/mode-game";
import { describeAdvice } from "../match3/speech";
import type { CoachedGame, JourneyView, Match3View } from "../protocol";
import { ask } from "../state/backend";
import { useBookmark } from "../state/bookmarks";
import { goTo, type Reviewed } from "../state/navigation";
import { hasAlternative, Match3Replay } from "./match3-replay";
import { Reviewing } from "./progress";
import { type Caption, Stepper } from "./stepper";

export function Match3ReviewScreen({ of }: { of: Reviewed }): VNode {
  const game: CoachedGame =
    of === "journey" ? { kind: "journey", slot: "level" } : { kind: "match3", mode: of };
  return (
    <Reviewing task={{ type: "review", game }}>
      {(result) => {
        if (result.type !== "match3Review" && result.type !== "journeyReview") return null;
        const replay =
          result.type === "match3Review"
            ? new Match3Replay(ModeGame.watch(result.review.start), result.review)
            : new Match3Replay(LevelGame.watch(result.review.start), result.review);
        return <Match3Review of={game} replay={replay} />;
      }}
    </Reviewing>
  );
}

interface Props {
  of: CoachedGame;
  replay: Match3Replay<Match3View> | Match3Replay<JourneyView>;
}

function Match3Review({ of, replay }: Props): VNode {
  const { review } = replay;
  const { moves, costliest } = review;
  const last = moves.length;
  const [step, setStep] = useBookmark(costliest[0] ?? 0);
  useLayoutEffect(() => void replay.show(step), [replay, step]);
  const view = replay.viewAt(step);
  const words = t().review;
  const unit = of.kind === "journey" ? words.chance : words.points;

  async function tryFromHere(): Promise<void> {
    await ask({ type: "tryFrom", game: of, move: step }, of.kind);
    goTo(of.kind === "journey" ? "journeyPractice" : "practice");
  }

  function caption(): Caption {
    const move = moves[step];
    const result = review.expected + review.choices + review.luck;
    if (!move) return { lines: [words.end, unit.outcome(result)], keys: [] };
    const heading = words.moveOf(step + 1, last);
    const played = words.played(describeAdvice(view, move.played));
    if (!hasAlternative(move))
      return { lines: [heading, words.good], keys: ["played"], unseen: [played] };
    return {
      lines: [heading, move.loss > 0 ? unit.better(move.loss) : words.littleBetter],
      keys: ["played", "best"],
      unseen: [describeAdvice(view, move.best), played],
    };
  }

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

  return (
    <GameLayout title={words.title} board={replay.game.board}>
      <div class="hud card verdict">
        <dl>
          <div class="hud-badge">
            <dt>{words.accuracy}</dt>
            <dd data-figure="accuracy">{`${review.accuracy}%`}</dd>
          </div>
        </dl>
        <p>{unit.verdict(review.expected, -review.choices, review.luck)}</p>
      </div>
      <div class="costliest">
        {costliest.length > 0 && <h2 class="offstage">{words.costliest}</h2>}
        {costliest.map((index) => (
          <Button
            key={index}
            look={index === step ? "primary" : "quiet"}
            onPress={() => setStep(index)}
          >
            {words.move(index + 1)}
            <small>{unit.cost(moves[index]?.loss ?? 0)}</small>
          </Button>
        ))}
      </div>
      <div class={of.kind === "journey" ? "standing below" : "standing optional below"}>
        {"goals" in view ? (
          <Goals view={view} />
        ) : (
          `${t().match3.score} ${formatNumber(view.score)}`
        )}
      </div>
      <Stepper
        step={step}
        last={last}
        onStep={setStep}
        caption={caption()}
        chart={chart}
        flags={costliest.map((index) => ({ step: index, sign: "!", height: heightOf(index) }))}
      >
        <Button look="tool" icon="play" disabled={step === last} onPress={tryFromHere}>
          {words.tryFromHere}
        </Button>
      </Stepper>
    </GameLayout>
  );
}

function Goals({ view }: { view: JourneyView }): VNode {
  useRegionSky(view.region);
  return <GoalList goals={view.goals} />;
}
