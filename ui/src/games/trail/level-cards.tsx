import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { feedback } from "../../audio/feedback";
import { formatNumber, t } from "../../i18n";
import { Picture } from "../../kit/components/icon";
import { Meter } from "../../kit/components/meter";
import { OnwardButton } from "../../kit/components/onward-button";
import { useReadAloud } from "../../kit/components/read-aloud";
import { ResultDialog } from "../../kit/components/result-dialog";
import type { TrailLevel } from "../../protocol";
import { goUp } from "../../state/navigation";
import { GoalList } from "../journey/hud";
import { type ResultProps, reviewOf } from "../journey/result-cards";
import { ReviewButton } from "../shared/match3/coach-parts";
import { StopBeads, Tries } from "./parts";
import { describePrize } from "./words";

/** When the coins and the first present land, as in the style sheet. */
const COINS_MS = 450;
const GIFT_MS = 800;

type Props = ResultProps & { trail: TrailLevel };

/** The card at the end of a stop's level. Its button leads back to the map. */
export function StopResultCard(props: ResultProps): VNode | null {
  const { trail } = props.view;
  const Card = props.result.ending === "won" ? PrizeCard : LossCard;
  return trail && <Card {...props} trail={trail} />;
}

function PrizeCard({ view, trail, onClose }: Props): VNode {
  const { prize, stop, stops } = trail;
  const [leader] = view.team;
  const words = t().trails.level;
  useReadAloud(t().littleJourney.won);
  useEffect(() => {
    feedback({ sound: "collect", delay: COINS_MS });
    if (prize.picks > 0) feedback({ sound: "deliver", delay: GIFT_MS });
  }, []);
  const onward = (
    <OnwardButton onPress={goUp}>
      {prize.picks > 0 ? words.toGift(prize.picks) : words.onward}
    </OnwardButton>
  );
  return (
    <ResultDialog
      title={view.boss ? words.bossBeaten : words.won}
      crest={<Picture name={leader && !view.boss ? `zoo-${leader.animal}` : "crown"} />}
      actions={onward}
      extras={view.canReview && <ReviewButton route={reviewOf(view)} />}
      onClose={onClose}
      celebrates
    >
      <StopBeads passed={stop + 1} stops={stops} />
      <p class="prize-won" role="img" aria-label={describePrize(prize)}>
        <span>
          <Picture name="coin" />
          {formatNumber(prize.coins)}
        </span>
        {Array.from({ length: prize.picks }, (_, pick) => (
          <Picture key={pick} name="gift" />
        ))}
      </p>
      {trail.coinsPaidBefore !== null && (
        <p class="aside">{t().trails.way.paidBefore(trail.coinsPaidBefore)}</p>
      )}
      {!view.littleOne && <p class="aside">{t().menu.points(view.score)}</p>}
    </ResultDialog>
  );
}

function LossCard({ view, result, trail, onClose }: Props): VNode {
  const { journey, trails } = t();
  const hasTry = trail.losses < trail.mostLosses;
  const onward = (
    <OnwardButton onPress={goUp}>{hasTry ? journey.retry : trails.level.onward}</OnwardButton>
  );
  return (
    <ResultDialog
      title={journey.endings[result.ending]}
      actions={onward}
      extras={view.canReview && <ReviewButton route={reviewOf(view)} />}
      onClose={onClose}
      celebrates={false}
    >
      <div class="try-lost">
        <Tries losses={trail.losses} mostLosses={trail.mostLosses} />
        <strong>{hasTry ? trails.level.oneMoreTry : trails.level.noMoreTries}</strong>
      </div>
      {result.percentDone > 0 && (
        <>
          <p class="aside">{journey.close(result.percentDone)}</p>
          <Meter filled={result.percentDone / 100} />
        </>
      )}
      <GoalList goals={view.goals.filter(({ left }) => left > 0)} worded />
    </ResultDialog>
  );
}
