import { t } from "../../i18n";
import { formatRecentDay } from "../../i18n/dates";
import type { FriendRow, TrailRace } from "../../protocol";
import {
  describeRun,
  nameOfWeek,
  standingOf,
  titleOfTrailRace,
} from "../shared/challenges/trail-words";
import type { RowWords } from "./row-card";

function stateOf(race: TrailRace, at: number): string {
  const { stage, theirs, answers } = race;
  const words = t().race;
  if (theirs) return stage === "locked" ? words.notOpen : (standingOf(race) ?? describeRun(theirs));
  return answers > 0 ? words.answers(answers) : words.sent(formatRecentDay(at, t().friends.onDay));
}

export function trailRow({ at }: FriendRow, race: TrailRace): RowWords {
  const { id, stage, week } = race;
  return {
    title: titleOfTrailRace(race),
    line: `${nameOfWeek(week)} · ${stateOf(race, at)}`,
    badge: stage === "toAnswer" ? t().race.badges.toAnswer : t().trailRace.walk,
    picture: "compass",
    route: { screen: "trailRace", id },
    removal: t().trailRace.removals[stage],
  };
}
