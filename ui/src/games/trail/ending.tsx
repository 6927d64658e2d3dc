import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../../kit/components/button";
import { Picture } from "../../kit/components/icon";
import { OnwardButton } from "../../kit/components/onward-button";
import { useReadAloud } from "../../kit/components/read-aloud";
import { ResultDialog } from "../../kit/components/result-dialog";
import type { TrailResult, TrailView } from "../../protocol";
import { useBookmark } from "../../state/bookmarks";
import { goUp, replaceWith, screenBelow } from "../../state/navigation";
import { isLittleOne, overview, updateOverview } from "../../state/overview";
import { ReviewButton } from "../shared/match3/coach-parts";
import { FinalScore } from "../shared/match3/final-score";
import { BuildLink, StillOwed } from "../zoo/building/coin-news";
import { StopBeads, TeamBadges } from "./parts";
import { SendWeekButton, WeekRivals } from "./races";
import { useStartRun } from "./use-start-run";
import { describeRunBriefly } from "./words";

/** How a run came out, what it keeps, and the way to another. */
export function Ending({ run, result }: { run: TrailView; result: TrailResult }): VNode {
  const { ending, coinsGained, openedRank, nextRank, best, newBest } = result;
  const { slot, trail, team, stops, stopsPassed, score, littleOne } = run;
  const { trails, match3, littleJourney } = t();
  const words = trails.ending;
  const isWon = ending === "won";
  const [start, question] = useStartRun(replaceWith);
  const [wasSeen, setSeen] = useBookmark(false, "ending");
  useEffect(() => setSeen(true), []);
  useEffect(() => void updateOverview(), []);
  useReadAloud(isWon ? littleJourney.won : null);

  const { week } = trail;
  const extras = (run.canReview || week) && !littleOne && (
    <>
      {run.canReview && <ReviewButton route={{ screen: "trailReview", slot }} />}
      {week && result.canSend && <SendWeekButton week={week} />}
      {week && (
        <Button look="plain" icon="restart" onPress={() => start({ kind: "weekTrail", week })}>
          {words.again}
        </Button>
      )}
    </>
  );
  const actions = (
    <>
      <Button look="plain" icon="back" onPress={goUp}>
        {screenBelow() === "trails" ? trails.title : t().back}
      </Button>
      {overview.value.trails.isOpen && (
        <OnwardButton onPress={() => start({ kind: "trail", rank: nextRank })}>
          {words.another}
        </OnwardButton>
      )}
    </>
  );
  return (
    <>
      <ResultDialog
        title={words.titles[ending]}
        crest={<Picture name={!isWon ? "tent" : littleOne ? "balloon" : "trophy"} />}
        actions={actions}
        extras={extras}
        onClose={goUp}
        celebrates={isWon}
        recalled={wasSeen}
      >
        <div class="run-ending">
          <TeamBadges team={team} />
          <StopBeads passed={stopsPassed} stops={stops.length} />
        </div>
        {!littleOne && score > 0 && <FinalScore score={score} />}
        {openedRank !== null && <p class="ribbon">{words.opened(openedRank)}</p>}
        {isWon && littleOne && !isLittleOne.value && <p class="aside">{words.wasLittleOnes}</p>}
        {newBest && <p class="ribbon">{match3.newBest}</p>}
        {coinsGained > 0 && (
          <div class="coin-news">
            <p class="run-coins">
              <Picture name="coin" />
              {words.gained(coinsGained)}
            </p>
            <BuildLink />
            <StillOwed />
          </div>
        )}
        {coinsGained < run.coins && (
          <p class="aside">{trails.way.paidBefore(run.coinsPaidBefore)}</p>
        )}
        {best && best.score !== score && (
          <p class="aside">{trails.lobby.best(describeRunBriefly(best))}</p>
        )}
        {week && result.canSend && <WeekRivals week={week} />}
      </ResultDialog>
      {question}
    </>
  );
}
