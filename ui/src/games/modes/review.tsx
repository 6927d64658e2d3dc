import type { VNode } from "preact";
import { formatNumber, t } from "../../i18n";
import type { CoachedGame, Match3View, Review } from "../../protocol";
import { Match3Replay } from "../shared/match3/replay";
import { Match3Review, type ReviewSummary } from "../shared/match3/review";
import { Reviewing } from "../shared/review/progress";
import { PRACTICE } from "./home-card";
import { ModeGame } from "./mode-game";

export function ModeReviewScreen({ game, date }: { game: CoachedGame; date?: string }): VNode {
  return (
    <Reviewing task={{ type: "review", game }}>
      {(result) =>
        result.type === "match3Review" && (!date || result.review.start.daily?.date === date) ? (
          <Match3Review
            of={game}
            replay={new Match3Replay(ModeGame.watch(result.review.start), result.review)}
            summarise={summarise}
            practice={PRACTICE}
            standing={({ score }) => `${t().match3.score} ${formatNumber(score)}`}
          />
        ) : null
      }
    </Reviewing>
  );
}

/** Less luck than a few matches are worth is called average. */
const NOTABLE_POINTS = 200;

function summarise(
  { score, best, daily }: Match3View,
  { expected }: Review<Match3View>,
): ReviewSummary {
  const words = t().review.match3;
  const { medals } = t().daily;
  const targets = (["bronze", "silver", "gold"] as const).map(
    (medal): ReviewSummary["facts"][number] => [
      medals[medal],
      daily && formatNumber(daily.targets[medal]),
    ],
  );
  return {
    sentence: [
      words.scored(score),
      ...(daily?.medal ? [words.medal(medals[daily.medal])] : []),
      score >= best ? words.isRecord : words.record(best),
    ].join(" "),
    facts: [
      [words.yourScore, formatNumber(score)],
      ...targets,
      [words.yourRecord, formatNumber(Math.max(score, best))],
      [words.coachScore, formatNumber(expected)],
    ],
    notableLuck: NOTABLE_POINTS,
  };
}
