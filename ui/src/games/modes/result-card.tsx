import type { VNode } from "preact";
import { formatNumber, t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Facts } from "../../kit/components/fields";
import { Picture } from "../../kit/components/icon";
import { OnwardButton } from "../../kit/components/onward-button";
import { ResultDialog } from "../../kit/components/result-dialog";
import type { Match3Result, Match3View } from "../../protocol";
import { goUp } from "../../state/navigation";
import type { Route } from "../../state/routes";
import { ChallengeButton } from "../shared/challenges/challenge-button";
import { hintsFact, ReviewButton } from "../shared/match3/coach-parts";
import { FinalScore } from "../shared/match3/final-score";
import { ZooNews } from "../zoo/news";

interface Props {
  view: Match3View;
  result: Match3Result;
  review: Route;
  /** A game from the history has no Play again. */
  onAgain?(): unknown;
  onClose(): void;
}

export function ResultCard({
  view,
  result: { ending, newBest },
  review,
  onAgain,
  onClose,
}: Props): VNode {
  const words = t().match3;
  const { milestone, level } = view;

  const practice = view.isPractice;

  const actions =
    practice || !onAgain ? (
      <Button look="primary" onPress={goUp}>
        {t().back}
      </Button>
    ) : (
      <>
        <Button look="plain" onPress={goUp}>
          {t().back}
        </Button>
        <OnwardButton icon="restart" onPress={onAgain}>
          {t().playAgain}
        </OnwardButton>
      </>
    );
  const extras = (
    <>
      <ReviewButton route={review} />
      <ChallengeButton view={view} recalled={!onAgain} />
    </>
  );
  return (
    <ResultDialog
      title={words.endings[ending]}
      crest={<Picture name={newBest ? "trophy" : "glow"} />}
      actions={actions}
      extras={view.canReview && extras}
      onClose={onClose}
      recalled={!onAgain}
      celebrates={newBest}
    >
      <FinalScore score={view.score} label={words.score} recalled={!onAgain} />
      {newBest && <p class="ribbon">{words.newBest}</p>}
      <Facts
        facts={[
          [words.best, !practice && view.best > view.score ? formatNumber(view.best) : null],
          [words.bestBefore, newBest ? formatNumber(view.bestBefore) : null],
          [words.level, level && formatNumber(level.number)],
          [
            words.milestoneScore(milestone?.move ?? 0),
            milestone?.score ? formatNumber(milestone.score) : null,
          ],
          [t().records.longestChain, formatNumber(view.longestChain)],
          hintsFact(view),
        ]}
      />
      {practice && <p class="aside">{t().review.practiceNote}</p>}
      {!practice && onAgain && <ZooNews source={view.mode} />}
    </ResultDialog>
  );
}
