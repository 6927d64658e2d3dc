import type { VNode } from "preact";
import { formatNumber, formatPercent, t } from "../../i18n";
import { Picture } from "../../kit/components/icon";
import type { GameRef, JourneyView, Review } from "../../protocol";
import { Match3Replay } from "../shared/match3/replay";
import { Match3Review, type ReviewSummary } from "../shared/match3/review";
import { Reviewing } from "../shared/review/progress";
import { LevelGame } from "./game";
import { GoalList } from "./hud";
import { useRegion } from "./regions";
import { keyMoveSayer, sayEnding } from "./review-words";

interface Props {
  game: GameRef;
  /** Tells the level that the route names from another in its slot. */
  isSameGame?(view: JourneyView): boolean;
}

export function LevelReviewScreen({ game, isSameGame = () => true }: Props): VNode {
  return (
    <Reviewing game={game}>
      {(review) =>
        review.kind === "journey" && isSameGame(review.start) ? (
          <Match3Review
            of={game}
            replay={new Match3Replay(new LevelGame(review.start, "watched"), review)}
            summarise={summarise}
            practice={{ screen: "levelPractice" }}
            standing={(view) => <Goals view={view} />}
          />
        ) : null
      }
    </Reviewing>
  );
}

function Goals({ view }: { view: JourneyView }): VNode {
  useRegion(view.region);
  // The boss stands beside its health, which is the first goal.
  return (
    <>
      {view.boss && <Picture name={`boss-${view.boss.kind}`} />}
      <GoalList goals={view.goals} />
    </>
  );
}

/** In percentage points of the chance to win. */
export const NOTABLE_LUCK = 15;

/** Choices and luck are not given as percentages, since their sums over a game can pass 100. */
function summarise(review: Review<JourneyView>): ReviewSummary {
  const { end, expected } = review;
  const { result, score, best } = end;
  const words = t().review.match3;
  const won = result?.ending === "won";
  const percentDone = result?.percentDone ?? 0;
  return {
    sentence: sayEnding(end),
    sayKeyMove: keyMoveSayer(review),
    facts: [
      [words.goalsDone, won || percentDone === 0 ? null : formatPercent(percentDone)],
      [words.yourScore, won ? formatNumber(score) : null],
      [words.yourRecord, best > 0 ? formatNumber(best) : null],
      // An estimate from samples cannot promise every time.
      [words.coachWins, words.ofTheTime(Math.min(expected, 99))],
    ],
    notableLuck: NOTABLE_LUCK,
  };
}
