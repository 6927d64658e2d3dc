import { t } from "../../i18n";
import { formatRecentDay } from "../../i18n/dates";
import type { FriendRow, RaceView } from "../../protocol";
import { today } from "../../state/clock";
import { nameOfBoard, outcomeOf, titleOfRace } from "../shared/challenges/words";
import type { RowWords } from "./row-card";

function isToCome({ board, stage, mine }: RaceView): boolean {
  return (
    stage === "toRace" && mine.moves === 0 && board.kind === "daily" && board.date > today.value
  );
}

function stateOf(race: RaceView, at: number): string {
  const { stage, mine, theirs, answers } = race;
  const words = t().race;
  if (!theirs)
    return answers > 0
      ? words.answers(answers)
      : words.sent(formatRecentDay(at, t().friends.onDay));
  if (stage === "forgotten") return words.cannotBeRaced;
  if (stage !== "toRace") return `${outcomeOf(race)} · ${words.against(mine.score, theirs.score)}`;
  if (isToCome(race)) return words.notOpen;
  return theirs.ending === "lost" ? words.winIt : words.beat(theirs.score);
}

export function challengeWords({ at }: FriendRow, race: RaceView): RowWords {
  const { id, stage, board } = race;
  const { badges, removals } = t().race;
  return {
    title: titleOfRace(race),
    line: `${nameOfBoard(board)} · ${stateOf(race, at)}`,
    badge: badges[stage === "toAnswer" ? stage : isToCome(race) ? "notOpen" : "toRace"],
    picture: board.kind === "classic" ? "classic" : board.kind === "daily" ? "sun" : "star",
    route: { screen: "race", id },
    removal: removals[stage === "locked" || stage === "forgotten" ? "toRace" : stage],
  };
}
