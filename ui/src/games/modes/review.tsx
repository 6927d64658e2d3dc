import type { VNode } from "preact";
import { formatNumber, t } from "../../i18n";
import type { GameRef, Match3View, Review } from "../../protocol";
import { Match3Replay } from "../shared/match3/replay";
import { Match3Review, type ReviewSummary } from "../shared/match3/review";
import { Reviewing } from "../shared/review/progress";
import { ModeGame } from "./mode-game";

export function ModeReviewScreen({ game }: { game: GameRef }): VNode {
  return (
    <Reviewing game={game}>
      {(review) =>
        review.kind === "match3" ? (
          <Match3Review
            of={game}
            replay={new Match3Replay(new ModeGame(review.start, "watched"), review)}
            summarise={summarise}
            practice={{ screen: "practice" }}
            standing={({ score }) => `${t().match3.score} ${formatNumber(score)}`}
          />
        ) : null
      }
    </Reviewing>
  );
}

/** Less luck than a few matches are worth is called average. */
export const NOTABLE_POINTS = 200;

const MEDALS = ["bronze", "silver", "gold"] as const;

function summarise({ end, expected }: Review<Match3View>): ReviewSummary {
  const { score, daily } = end;
  const best = daily?.record ?? end.best;
  const words = t().review.match3;
  const { medals } = t().daily;
  const targets = MEDALS.map((medal): ReviewSummary["facts"][number] => [
    medals[medal],
    daily && formatNumber(daily.targets[medal]),
  ]);
  const next = daily && MEDALS.find((medal) => daily.targets[medal] > score);
  const short = next
    ? [t().coach.deeds.shortOfMedal(daily.targets[next] - score, medals[next])]
    : [];
  return {
    sentence: t().sentences([
      words.scored(score),
      ...(daily?.medal ? [words.medal(medals[daily.medal])] : []),
      ...(end.beatsBest ? [words.isRecord] : best > score ? [words.record(best)] : []),
    ]),
    sayKeyMove: (said) => t().sentences([said, ...short]),
    facts: [
      [words.yourScore, formatNumber(score)],
      ...targets,
      [words.yourRecord, formatNumber(Math.max(score, best))],
      [words.coachScore, formatNumber(expected)],
    ],
    notableLuck: NOTABLE_POINTS,
  };
}
