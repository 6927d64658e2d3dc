import type { MergeOutcome } from "../../protocol";
import { counted, formatNumber } from "../numbers";

export const history = {
  title: "Recent games",
  all: "All recent games",
  result: "Result",
  movesPlayed: "Moves played",
  moves: (moves: number) => counted(moves, "move"),
  outcomes: { won: "Won", lost: "Lost", drawn: "Drawn" },
  against: (animal: string) => `Jungle against the ${animal}`,
  practiceOf: (game: string) => `${game} practice`,
};

export const merging = {
  games: "Games in progress",
  outcomes: {
    arrives: "Will be added.",
    furtherAlong: "Further along than your copy, which it replaces.",
    behind: "Not imported: your copy is at least as far along.",
    endedHere: "Not imported: you have finished it here.",
    endedThere: "Finished in the backup, so it ends here too.",
  } satisfies Record<Exclude<MergeOutcome, "rival" | "same">, string>,
  same: (games: number) => `You already have ${formatNumber(games)} of its games in progress.`,
  choose: "There is room for only one of these. Which do you keep?",
  ours: "On this device",
  theirs: "In the backup",
  oursLost: "The game on this device will be thrown away.",
  theirsLeft: "The backup's game will not be imported.",
  unreadable: (games: number) =>
    `${counted(games, "game")} in it cannot be read, and will be left out.`,
  nothingElse: "Nothing else in this backup is new.",
  nothingToImport: "This backup has nothing to add.",
};
