import type { ComponentChildren, VNode } from "preact";
import { t } from "../../i18n";
import { Actor } from "../../kit/actor/actor";
import { Button } from "../../kit/components/button";
import { Picture } from "../../kit/components/icon";
import { Meter } from "../../kit/components/meter";
import { OnwardButton } from "../../kit/components/onward-button";
import { ResultDialog } from "../../kit/components/result-dialog";
import type { JourneyView } from "../../protocol";
import { goUp, replaceWith } from "../../state/navigation";
import { isLittleOne, overview, updateOverview } from "../../state/overview";
import type { Route } from "../../state/routes";
import { companionFigure } from "../shared/cast/cast";
import { ChallengeButton } from "../shared/challenges/challenge-button";
import { HintsUsed, ReviewButton } from "../shared/match3/coach-parts";
import { FinalScore } from "../shared/match3/final-score";
import { CoinNews } from "../zoo/building/coin-news";
import { ZooNews } from "../zoo/news";
import { GoalList, Stars } from "./hud";
import { SkipButton } from "./leaving";

type Result = NonNullable<JourneyView["result"]>;

export function reviewOf({ level, expedition, built, trail }: JourneyView): Route {
  if (trail) return { screen: "trailReview", slot: trail.slot };
  if (built) return { screen: "builtReview" };
  return expedition
    ? { screen: "expeditionReview", number: expedition.number }
    : { screen: "levelReview", level };
}

export interface ResultProps {
  view: JourneyView;
  result: Result;
  onRetry(): unknown;
  onExtend(): unknown;
  onClose(): void;
}

/** An expedition keeps no stars, so it shows none. A little one's win has a balloon. */
export function WinCrest({ view, stars }: { view: JourneyView; stars: number }): VNode {
  if (view.littleOne) return <Picture name="balloon" />;
  return view.mostStars > 0 ? (
    <Stars count={stars} />
  ) : (
    <Picture name={view.built ? "workshop" : "tent"} />
  );
}

/** The way on from a win: to the next level or the end of a region, or out of an expedition. */
export function NextButton({ view, next }: { view: JourneyView; next: number | null }): VNode {
  async function goOnward(): Promise<void> {
    if (view.expedition) return goUp();
    await updateOverview();
    const { current, region } = overview.value.journey;
    const opensRegion = next === current && region > view.region;
    replaceWith(
      next && !opensRegion
        ? { screen: "level", level: next }
        : { screen: "ceremony", region: view.region },
    );
  }

  return (
    <OnwardButton onPress={goOnward}>
      {view.expedition ? t().trails.level.onward : next ? t().journey.next : t().zoo.toSummit}
    </OnwardButton>
  );
}

export function WinCard({ view, result, onRetry, onClose }: ResultProps): VNode {
  const words = t().journey;
  const { stars, next, newBest } = result;
  const actions = (
    <>
      {!view.expedition && (
        <Button look="plain" onPress={next ? goUp : onRetry}>
          {next ? words.map : t().playAgain}
        </Button>
      )}
      <NextButton view={view} next={next} />
    </>
  );
  const extras = (
    <>
      <ReviewButton route={reviewOf(view)} />
      <ChallengeButton view={view} />
    </>
  );
  return (
    <ResultDialog
      title={words.endings.won}
      crest={<WinCrest view={view} stars={stars} />}
      actions={actions}
      extras={view.canReview && extras}
      onClose={onClose}
      celebrates
    >
      {view.mostStars > 0 && <p class="offstage">{words.stars(stars)}</p>}
      {view.mostStars > 0 && view.extended && <p class="aside">{words.wonWithExtra}</p>}
      <FinalScore score={view.score} />
      {newBest ? (
        <p class="ribbon">{t().match3.newBest}</p>
      ) : (
        view.best > view.score && <p class="aside">{t().menu.best(view.best)}</p>
      )}
      <HintsUsed view={view} />
      {view.expedition ? <CoinNews /> : <ZooNews source="journey" boss={view.boss?.kind} />}
    </ResultDialog>
  );
}

interface LossProps extends ResultProps {
  /** The words of the way out, if it does not lead to the map. */
  leave?: string;
  /** A lesser button, in place of the one that sends a challenge. */
  more?: ComponentChildren;
}

export function LossCard({
  view,
  result,
  onRetry,
  onExtend,
  onClose,
  leave,
  more,
}: LossProps): VNode {
  const words = t().journey;
  const { extraMoves } = view;
  const terms = view.mostStars > 0 ? [words.extraTerms, words.extraCost] : [words.extraTerms];
  if (extraMoves && result.ending === "fuse") terms.unshift(words.extraFuses(extraMoves));

  const extras = (
    <>
      {view.canReview && <ReviewButton route={reviewOf(view)} />}
      {view.canSkip && <SkipButton level={view.level} />}
      {more ?? <ChallengeButton view={view} />}
    </>
  );
  const actions = (
    <>
      <Button look="plain" onPress={goUp}>
        {leave ?? (view.expedition ? t().back : words.map)}
      </Button>
      <Button look={extraMoves ? "quiet" : "primary"} pointed={isLittleOne.value} onPress={onRetry}>
        {words.retry}
      </Button>
    </>
  );
  return (
    <ResultDialog
      title={words.endings[result.ending]}
      crest={<Actor figure={companionFigure.value} mood="sulk" />}
      actions={actions}
      extras={extras}
      onClose={onClose}
      celebrates={false}
    >
      {result.percentDone > 0 && (
        <>
          <p class="how-close">{words.close(result.percentDone)}</p>
          <Meter filled={result.percentDone / 100} />
        </>
      )}
      <p class="aside">{words.stillToDo}</p>
      <GoalList goals={view.goals.filter(({ left }) => left > 0)} worded />
      {extraMoves && (
        <>
          <Button look="primary" onPress={onExtend}>
            {words.extraMoves(extraMoves)}
          </Button>
          <p class="aside">{t().sentences(terms)}</p>
        </>
      )}
      <HintsUsed view={view} />
    </ResultDialog>
  );
}

export function PracticeCard({ view, result, onClose }: ResultProps): VNode {
  const back = (
    <OnwardButton icon="back" onPress={goUp}>
      {t().back}
    </OnwardButton>
  );
  return (
    <ResultDialog
      title={t().journey.endings[result.ending]}
      actions={back}
      onClose={onClose}
      celebrates={result.ending === "won"}
    >
      <GoalList goals={view.goals} worded />
      <HintsUsed view={view} />
      <p class="aside">{t().review.practiceNote}</p>
    </ResultDialog>
  );
}
