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
  games: "Unfinished games",
  outcomes: {
    arrives: "Will be added.",
    setAside: "Will be added and set aside. You can continue it from the Games tab.",
    oursSetAside: "Yours, which will be set aside. You can continue it from the Games tab.",
    furtherAlong: "A later copy of yours, which it replaces.",
    oursReplaced: "Yours, which a later copy of it replaces.",
    behind: "Not needed: a later copy of it is kept.",
    endedHere: "Not needed: you have since finished it or given it up.",
    endedThere: "Yours, which was finished or given up on the backup's device. It ends here too.",
  } satisfies Record<Exclude<MergeOutcome, "rival" | "same">, string>,
  same: (games: number) => `You already have ${formatNumber(games)} of its unfinished games.`,
  choose: "Which do you play first?",
  ours: "On this device",
  theirs: "In the backup",
  bothKept:
    "Where two games want one place, both are kept. You can continue the other from the Games tab.",
  unreadable: (games: number) =>
    `${counted(games, "game")} in it cannot be read, and will be left out.`,
  nothingToImport: "This backup has nothing to add.",
};

export const aside = {
  title: "Set aside",
  purpose:
    "When an import brings two games to one place, one waits here. Continue it, and they change places.",
  none: "No games are set aside.",
  discard: "Throw away",
  discardTitle: "Throw this game away?",
  discardWarning: (title: string, detail: string) => `${title} (${detail}) will be gone for good.`,
};
