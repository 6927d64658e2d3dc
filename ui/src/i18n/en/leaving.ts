// What is asked before a game is ended, replaced or thrown away.
import type { OnRestart } from "../../protocol";

export const leaving = {
  restart: {
    discards: "This game will be thrown away.",
    keepsScore: "This game ends here. Its score so far still counts toward your best.",
    records: "This game ends here, and goes into the records.",
    endsAttempt:
      "Only the first attempt counts. It ends at this score, with no review, and the next is practice.",
  } satisfies Record<Exclude<OnRestart, "nothing">, string>,
  restartLevel: "This try ends here, and counts as a loss.",
  endAttempt: "End attempt",
  endAttemptTitle: "End your attempt?",
  attemptEnded: "Attempt ended",
  giveUp: "Give up",
  replaceTitle: "Replace your practice game?",
  replace: "Replace",
  discardTitle: "Throw this practice game away?",
  discard: "Throw away",
  discardNamed: (game: string) => `Throw away: ${game}`,
  unfinished: "It is unfinished, and will be lost.",
};
