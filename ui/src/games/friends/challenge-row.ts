import { t } from "../../i18n";
import { formatRecentDay } from "../../i18n/dates";
import type { FriendRow, RaceView } from "../../protocol";
import { nameOfBoard, outcomeOf, titleOfRace } from "../shared/challenges/words";
import type { RowWords } from "./row-card";

function stateOf(race: RaceView, at: number): string {
  const { stage, mine, theirs, answers } = race;
  const words = t().race;
  if (!theirs)
    return answers > 0
      ? words.answers(answers)
      : words.sent(formatRecentDay(at, t().friends.onDay));
  if (stage === "locked") return words.notOpen;
  if (stage === "forgotten") return words.cannotBeRaced;
  const [winner, other] = race.verdict === "loss" ? [theirs, mine] : [mine, theirs];
  if (stage !== "toRace") return `${outcomeOf(race)} · ${words.against(winner.score, other.score)}`;
  return theirs.ending === "lost" ? words.winIt : words.beat(theirs.score);
}

export function challengeWords({ at }: FriendRow, race: RaceView): RowWords {
  const { id, stage, board } = race;
  const { badges, removals } = t().race;
  return {
    title: titleOfRace(race),
    line: `${nameOfBoard(board)} · ${stateOf(race, at)}`,
    badge: badges[stage === "toAnswer" ? stage : "toRace"],
    picture: board.kind === "classic" ? "classic" : board.kind === "daily" ? "sun" : "star",
    route: { screen: "race", id },
    removal: removals[stage === "locked" || stage === "forgotten" ? "toRace" : stage],
  };
}
