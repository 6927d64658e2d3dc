import type { VNode } from "preact";
import { formatNumber, formatPercent, t } from "../../i18n";
import type { GameRef, JourneyView, Review } from "../../protocol";
import { Match3Replay } from "../shared/match3/replay";
import { Match3Review, type ReviewSummary } from "../shared/match3/review";
import { Reviewing } from "../shared/review/progress";
import { LevelGame } from "./game";
import { GoalList } from "./hud";
import { useRegion } from "./regions";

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
  return <GoalList goals={view.goals} />;
}

/** In percentage points of the chance to win. */
export const NOTABLE_LUCK = 15;

function outcomeOf({ result, mostStars }: JourneyView): string {
  const words = t().review.match3;
  if (result?.ending === "won") return mostStars > 0 ? words.won(result.stars) : words.wonUnstarred;
  return result?.percentDone ? t().journey.close(result.percentDone) : words.lost;
}

/** Choices and luck are not given as percentages, since their sums over a game can pass 100. */
function summarise({ end, expected }: Review<JourneyView>): ReviewSummary {
  const { result, score, best, extended } = end;
  const words = t().review.match3;
  const won = result?.ending === "won";
  const percentDone = result?.percentDone ?? 0;
  return {
    sentence: t().sentences([...(extended ? [words.beforeExtraMoves] : []), outcomeOf(end)]),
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
