// How a challenge on a week's trail is put into words.
import { t } from "../../../i18n";
import { formatDay } from "../../../i18n/dates";
import type { RunScore, TrailRace } from "../../../protocol";
import { today } from "../../../state/clock";
import { isLittleOne } from "../../../state/overview";
import { quoteName } from "../../../state/players";

export function nameOfWeek(monday: string): string {
  const isThisYear = monday.slice(0, 4) === today.value.slice(0, 4);
  return t().trailRace.trailOf(formatDay(monday, isThisYear ? "short" : "year"));
}

export function titleOfTrailRace({ friend }: TrailRace): string {
  return friend ? t().race.theirChallenge(quoteName(friend)) : t().race.yourChallenge;
}

export function howFar({ isWon, stopsPassed }: RunScore): string {
  return isWon ? t().trailRace.wonIt : t().trails.passed(stopsPassed);
}

export function describeRun(run: RunScore): string {
  return `${howFar(run)} · ${t().menu.points(run.score)}`;
}

/** Null until both have a run. Nobody is said to have won, since either may walk it again. */
export function standingOf({ verdict, friend }: TrailRace): string | null {
  if (!verdict || !friend) return null;
  const { youLead, level, theyLead } = t().trailRace;
  return { win: youLead, draw: level, loss: theyLead(quoteName(friend)) }[verdict];
}

/** What the player should know before walking it. Null once they have. */
export function termsOfTrail({ stage, week }: TrailRace): string | null {
  const words = t().trailRace;
  if (stage === "locked") return words.locked(formatDay(week, "year"));
  if (stage !== "toPlay") return null;
  return isLittleOne.value ? words.littleOne : words.terms;
}
