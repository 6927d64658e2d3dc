import type { VNode } from "preact";
import { formatNumber, t } from "../../i18n";
import { formatDay } from "../../i18n/dates";
import { Button } from "../../kit/components/button";
import { Dialog } from "../../kit/components/dialog";
import { Picture } from "../../kit/components/icon";
import { OnwardButton } from "../../kit/components/onward-button";
import { ResultDialog } from "../../kit/components/result-dialog";
import type { DailyAttempt, Match3View, Medal } from "../../protocol";
import { today } from "../../state/clock";
import { goUp } from "../../state/navigation";
import { isLittleOne } from "../../state/overview";
import { isShared } from "../../state/players";
import type { Route } from "../../state/routes";
import { ChallengeButton } from "../shared/challenges/challenge-button";
import { ReviewButton } from "../shared/match3/coach-parts";
import { FinalScore } from "../shared/match3/final-score";
import { ZooNews } from "../zoo/news";
import { FamilyScores } from "./family-scores";
import { ShareButton, sharedResultOf } from "./share";

export const MEDALS: Medal[] = ["bronze", "silver", "gold"];

/** The three targets. With a score, those that it fell short of are grey. */
export function Targets({ daily, score }: { daily: DailyAttempt; score?: number }): VNode {
  return (
    <ul class="targets">
      {MEDALS.map((medal) => (
        <li key={medal}>
          <span
            class={score !== undefined && score < daily.targets[medal] ? "star unearned" : "star"}
          >
            <Picture name={medal} />
          </span>
          <span class="offstage">{t().daily.medals[medal]}</span>
          <strong>{formatNumber(daily.targets[medal])}</strong>
        </li>
      ))}
    </ul>
  );
}

interface OpeningProps {
  daily: DailyAttempt;
  /** The score of the day's first attempt, if that is over. */
  counted: number;
  onStart(): void;
}

export function DayCard({ daily, counted, onStart }: OpeningProps): VNode {
  const words = t().daily;
  const actions = (
    <>
      <Button look="plain" icon={isLittleOne.value ? "back" : undefined} onPress={goUp}>
        {words.calendar}
      </Button>
      <OnwardButton onPress={onStart}>{daily.counts ? t().play : words.practise}</OnwardButton>
    </>
  );
  return (
    <Dialog
      title={formatDay(daily.date, "long")}
      crest={<Picture name="sun" />}
      actions={actions}
      onClose={goUp}
      firm
    >
      <Targets daily={daily} score={daily.counts ? undefined : counted} />
      <p>{daily.counts ? words.firstCounts : words.practiceOnly(formatNumber(counted))}</p>
      {daily.counts && daily.isLate && <p class="aside">{words.late}</p>}
    </Dialog>
  );
}

interface ResultProps {
  view: Match3View;
  daily: DailyAttempt;
  review: Route;
  /** Set for a game from the history. */
  recalled?: boolean;
  onAgain(): unknown;
  onClose(): void;
}

export function DayResultCard({
  view,
  daily,
  review,
  recalled,
  onAgain,
  onClose,
}: ResultProps): VNode {
  const words = t().daily;
  const { score, hintsUsed } = view;
  const { medal, streak, counts } = daily;
  const actions = (
    <>
      <Button look="plain" icon={isLittleOne.value ? "restart" : undefined} onPress={onAgain}>
        {words.practise}
      </Button>
      <OnwardButton icon="back" onPress={goUp}>
        {recalled ? t().back : words.calendar}
      </OnwardButton>
    </>
  );
  const extras = (
    <>
      {counts && <ShareButton result={sharedResultOf(view, daily)} />}
      {view.canReview && <ReviewButton route={review} />}
      <ChallengeButton view={view} recalled={recalled} />
    </>
  );
  const ending = view.result?.ending ?? "outOfMoves";
  const endedBy = ending === "stopped" ? t().leaving.attemptEnded : t().match3.endings[ending];
  // An earlier day's streak may since have grown or broken.
  const streakNote =
    daily.date === today.value
      ? words.streakOf(streak)
      : words.streakOn(streak, formatDay(daily.date));
  const notes = [
    ...(counts && streak > 0 ? [streakNote] : []),
    ...(hintsUsed > 0 ? [t().coach.used(hintsUsed)] : []),
  ];
  return (
    <ResultDialog
      title={medal ? words.earned[medal] : endedBy}
      crest={<Picture name={medal ?? "sun"} />}
      actions={actions}
      extras={extras}
      onClose={onClose}
      recalled={recalled}
      celebrates={medal !== null}
    >
      <FinalScore score={score} label={t().match3.score} recalled={recalled} />
      <Targets daily={daily} score={counts ? score : view.best} />
      {notes.length > 0 && <p class="aside">{notes.join(" · ")}</p>}
      {!counts && <p class="aside">{words.stillCounts(formatNumber(view.best))}</p>}
      {isShared.value && <FamilyScores date={daily.date} />}
      {counts && !recalled && <ZooNews source="daily" />}
    </ResultDialog>
  );
}
