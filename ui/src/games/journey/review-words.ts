// How a level ended against its goals, as its review tells it.
import { t } from "../../i18n";
import type { Things } from "../../i18n/en/deeds";
import type { JourneyView, Review } from "../../protocol";
import { type SayKeyMove, viewAt } from "../shared/match3/comments";
import { deedOf, partOfGoal } from "../shared/match3/deeds";

function unmetIn(view: JourneyView): Things[] {
  return view.goals.filter(({ left }) => left > 0).map((goal) => partOfGoal(view, goal, goal.left));
}

function sayNextStar({ result, mostStars, starScores, score }: JourneyView): string[] {
  const next = starScores.slice(0, mostStars)[result?.stars ?? 0];
  return next === undefined ? [] : [t().coach.deeds.shortOfStar(next - score)];
}

function sayTimer({ result }: JourneyView): string[] {
  return result?.ending === "fuse" ? [t().coach.deeds.timerRanOut] : [];
}

/** What is said after the level's last move. */
export function sayEnding(end: JourneyView): string {
  const { result, mostStars, extended } = end;
  const words = t().review.match3;
  const outcome =
    result?.ending === "won"
      ? [mostStars > 0 ? words.won(result.stars) : words.wonUnstarred, ...sayNextStar(end)]
      : [...sayTimer(end), t().coach.deeds.endedShort(unmetIn(end))];
  return t().sentences([...(extended ? [words.beforeExtraMoves] : []), ...outcome]);
}

export function keyMoveSayer(review: Review<JourneyView>): SayKeyMove {
  const { extended, mostStars } = review.end;
  // The review stops where any extra moves were taken.
  const last = viewAt(review, review.moves.length);
  return (said, missed, before) => {
    const words = t().coach.deeds;
    if (last.result?.ending === "won")
      return missed && mostStars > 0 ? words.missedStar(last.result.stars) : said;
    if (missed?.code === "savesFuse") return said;
    if (last.result?.ending === "fuse") return t().sentences([said, words.laterTimer]);

    const unmet = unmetIn(last);
    const [only] = unmet.length === 1 ? unmet : [];
    const deed = missed?.code === "collects" && deedOf(missed, before);
    // A boss that the extra moves finished off did not survive.
    const isOneSentence = deed && !(extended && deed.kind === "health");
    if (isOneSentence && only?.kind === deed.kind && only.name === deed.name)
      return words.missedAndShort(deed, only.count, extended);
    return t().sentences([
      said,
      (extended ? words.shortBeforeExtraMoves : words.endedShort)(unmet),
    ]);
  };
}
