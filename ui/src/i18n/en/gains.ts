import type { Gain } from "../../protocol";
import { counted, formatNumber, formatPercent } from "../numbers";
import { isDynamite, withArticle } from "./grammar";

const one = (tile: string): string =>
  isDynamite(tile) ? "dynamite" : withArticle(tile.toLowerCase());

/** What a match-3 move is sure to do, at the least. Each follows "The gold move" or "This move". */
export const gains = {
  wins: "wins the level at once",
  savesFuse: (left: number) => `stops a timer that has ${counted(left, "move")} left`,
  pairs: (first: string, second: string) => `sets off ${one(first)} and ${one(second)} together`,
  makes: (special: string) => `makes ${one(special)}`,
  keeps: (special: string) => `does not spend your ${special.toLowerCase()}`,
  cascades: (count: number) => `starts a chain that clears at least ${count} tiles`,
  stirs: (count: number) => `makes at least ${count} tiles fall, which may land in new matches`,
};

export const match3Review = {
  hint: (gain: string) => `This move ${gain}.`,
  longTermHint: "This move is the coach's choice.",

  finest: (move: number) => `Move ${move}: your best`,
  keyMove: (move: number) => `Move ${move} mattered most`,
  praise: (gain: string) => (gain ? `Well spotted! It ${gain}.` : "Well spotted!"),
  moveOf: (move: number, of: number) => `Move ${move} of ${of}`,
  missed: (move: number) => `Move ${move}: a missed chance`,
  agreed: (gain: string) => `The coach's move too.${gain && ` It ${gain}.`}`,
  better: (gain: string) => `The gold move ${gain}.`,
  betterThan: (gain: string, instead: number, _code: Gain["code"]) =>
    `The gold move ${gain}. ${instead === 0 ? "Yours was not sure to." : `Yours was sure of ${instead} at most.`}`,
  betterThanFall: (gain: string, instead: number) =>
    `The gold move ${gain}. Yours could have moved ${instead ? `as few as ${instead}` : "none"}.`,
  longTerm: "The gold move should work out better later, by the coach's estimate.",
  asGood: "The coach would play the gold move, but thinks yours loses nothing.",
  played: (move: string) => `you played ${move}`,
  nextTip: "Next tip",

  scored: (score: number) => `You scored ${formatNumber(score)}.`,
  medal: (medal: string) => `That earns ${medal.toLowerCase()}.`,
  record: (best: number) => `Your record is ${formatNumber(best)}.`,
  isRecord: "That's a new record!",
  won: (stars: number) => `You won, with ${counted(stars, "star")}.`,
  wonUnstarred: "You won.",
  beforeExtraMoves: "This is where you took the extra moves.",

  yourScore: "Your score",
  yourRecord: "Your record",
  coachScore: "The coach's average here",
  coachWins: "The coach wins this board",
  ofTheTime: (percent: number) => `about ${formatPercent(percent)} of the time`,
  goalsDone: "Progress",
  accuracy: "Accuracy",
  newTiles: "New tiles",
  luck: { kind: "Lucky", even: "About average", unkind: "Unlucky" },
  key: "Your move has the dashed frame, and the coach's the gold frame. The coach never sees which tiles come next.",
};
