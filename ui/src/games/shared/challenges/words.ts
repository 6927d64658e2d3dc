// How a challenge's board, games and outcome are put into words.
import { t } from "../../../i18n";
import { formatDay } from "../../../i18n/dates";
import type { RaceBoard, RaceView, RunSummary } from "../../../protocol";
import { today } from "../../../state/clock";
import { isolate, quoteName } from "../../../state/players";

export function nameOfBoard(board: RaceBoard): string {
  switch (board.kind) {
    case "classic":
      return t().modes.classic;
    case "daily":
      return t().race.dailyOf(formatDay(board.date));
    case "level":
      return t().journey.level(board.number);
    case "expedition":
      return t().expeditions.numbered(board.number);
    case "built":
      return board.title ? isolate(board.title) : t().race.builtLevel;
  }
}

export function titleOfRace({ friend, stage }: RaceView): string {
  const words = t().race;
  if (!friend) return words.yourChallenge;
  return (stage === "answerReceived" ? words.theirAnswer : words.theirChallenge)(quoteName(friend));
}

/** Null until both games are over. */
export function outcomeOf({ verdict, friend }: RaceView): string | null {
  if (!verdict || !friend) return null;
  const { youWin, draw, theyWin } = t().race;
  return { win: youWin, draw, loss: theyWin(quoteName(friend)) }[verdict];
}

/** Empty where the score says it all. */
export function endingOf({ ending, moves }: RunSummary): string {
  return ending ? t().race.endings[ending](moves) : "";
}

/** Who wins a race on a level. */
export function rankingOf({ mine, theirs }: RaceView): string {
  const hasExtraMoves = [mine, theirs].some((run) => run?.ending === "wonWithExtraMoves");
  return hasExtraMoves ? t().race.rankingWithExtraMoves : t().race.ranking;
}

/** What a friend's challenge means for the player's own records. */
export function termsOf({ board, stage, mine }: RaceView): string {
  const words = t().race;
  if (board.kind !== "daily") return words.oneTry;
  if (stage === "locked") return words.locked(formatDay(board.date, "year"));
  if (stage === "forgotten") return words.forgotten(mine.score);
  if (mine.ending) return words.stands;
  if (mine.moves > 0) return words.goesOn(mine.moves);
  return board.date < today.value
    ? t().sentences([words.isAttempt, words.isLate])
    : words.isAttempt;
}
