import type { RunEnding } from "../../protocol";
import { counted, formatNumber } from "../numbers";

export const race = {
  title: "Challenge",
  challenge: "Challenge a friend",
  dailyOf: (day: string) => `Daily board, ${day}`,
  builtLevel: "A Workshop level",
  you: "You",
  versus: (friend: string) => `vs ${friend}`,
  theirChallenge: (friend: string) => `${friend}'s challenge`,
  theirAnswer: (friend: string) => `${friend}'s answer`,
  playedYours: (friend: string) => `${friend} played your level`,
  yourChallenge: "Your challenge",
  yourAnswer: "Your answer",
  /** The words that go before a link in a chat. */
  dare: (board: string) => `${board}: can you beat me?`,
  reply: (board: string, score: number) =>
    `${board}: I scored ${formatNumber(score)}. See our two games.`,

  endings: {
    playedOut: () => "",
    endedEarly: (moves) => `Ended early, after ${counted(moves, "move")}`,
    won: (moves) => `Won in ${counted(moves, "move")}`,
    wonWithExtraMoves: () => "Won with the extra moves",
    lost: () => "Did not win the level",
  } satisfies Record<RunEnding, (moves: number) => string>,
  youWin: "You win!",
  theyWin: (friend: string) => `${friend} wins`,
  draw: "A draw",
  ranking: "A win beats a loss, and then the score decides.",
  rankingWithExtraMoves:
    "A win beats a loss, and one without the extra moves beats one with them. Then the score decides.",

  start: "Race",
  keep: "Keep it for later",
  open: "Open",
  compare: "Compare games",
  claim: "I sent it",
  yourMedal: (medal: string) => `Your medal: ${medal}`,
  sendAnswer: "Send your answer",
  sendAnswerTo: (friend: string) => `Send your answer to ${friend}`,
  sendAgain: "Send again",
  beat: (score: number) => `beat ${formatNumber(score)}`,
  winIt: "win the level",
  against: (winner: number, other: number) => `${formatNumber(winner)} to ${formatNumber(other)}`,
  answers: (count: number) => (count === 0 ? "No answer yet" : counted(count, "answer")),
  sent: (day: string) => `sent ${day}`,
  notOpen: "not open yet",
  cannotBeRaced: "played already",
  badges: { toRace: "Race", toAnswer: "Answer" },

  oneTry: "You get the same board and one try. It touches none of your records.",
  isAttempt:
    "This race is your one attempt at that day's board. It counts for your records and your medal.",
  isLate: "The day has passed, so it adds nothing to your streak.",
  goesOn: (moves: number) =>
    `You are ${counted(moves, "move")} into that day's board. That attempt goes on as the race, and counts as usual.`,
  stands: "You have played that day's board already, so that attempt stands as your game.",
  locked: (day: string) =>
    `This board opens for you on ${day}. The race is then your one attempt at it, and counts for your records.`,
  forgotten: (score: number) =>
    `You scored ${formatNumber(score)} on that day's board. The moves of that game are no longer kept, so it cannot be raced or sent.`,
  news: {
    knownChallenge: "You have this challenge already.",
    knownAnswer: "You have this answer already.",
    ownChallenge: "This is your own challenge. Send it to a friend.",
    ownAnswer: "This is your own answer. Send it to the friend who challenged you.",
    removed: "You removed this from Friends, and it stays removed.",
    secondAnswer: (friend: string) =>
      `${friend} has answered this challenge before, with another game. That first answer stands.`,
    someoneElses: (friend: string) =>
      `This is ${friend}'s answer to a challenge that you were sent too. It is meant for the challenger.`,
    unclaimed:
      "It answers a challenge that was not sent from here, and shows both games. If you did not send that challenge, open its own link to race it.",
    claimed:
      "You said that you sent this challenge, and have seen both games, so you can't race it.",
    sameDay: (friend: string) => `You and ${friend} have compared that day's games already.`,
    tooEarly: (day: string) =>
      `This answer shows the daily board of ${day}, which is not open for you yet. Open the link again then.`,
  },
  removals: {
    sent: "Friends can still answer it.",
    toRace: "You won't be able to race it later.",
    toAnswer: "You haven't sent your answer, and won't be able to. The result stays in your score.",
    answered: "The result stays in your score.",
    answerReceived: "The result stays in your score.",
  },

  lanes: "Scores",
  toBeat: (score: number) => `Score to beat: ${formatNumber(score)}`,
  toWin: "Win the level to win the race",
  ahead: (points: number, move: number) => `${formatNumber(points)} ahead after move ${move}`,
  behind: (points: number, move: number) => `${formatNumber(points)} behind after move ${move}`,
  level: (move: number) => `Tied after move ${move}`,
  ghostStarts: (friend: string, hints: number) =>
    `${friend} played this board with ${hints === 0 ? "no hints" : counted(hints, "hint")}.`,
  ghostScored: (friend: string, points: number) =>
    `${friend} scored ${formatNumber(points)} on that move.`,
  ghostWon: (friend: string, move: number) => `${friend} won the level on move ${move}.`,
  ghostEnded: (friend: string, move: number) => `${friend}'s game ended on move ${move}.`,
  extraMoves: (friend: string) => `${friend} took the extra moves, so you get them too.`,
  rules: {
    ghost: "Your friend's score moves with each of your moves. Their moves are shown at the end.",
    tiles:
      "You both start on the same board. The same moves bring the same new tiles, but after one different move the boards part.",
    once: "You can leave and come back, but you cannot start again.",
  },

  comparison: "Side by side",
  boardOf: (player: string) => `Board: ${player}`,
  asGood: "The coach would play the gold move, but thinks this one loses nothing.",
  key: "The move that was played has the dashed frame, and the coach's the gold frame. Each score is worked out from the moves, but the count of hints is the player's word.",
  unjudged: "The coach judges only a game that was played to its end.",
  tookExtraMoves: "The extra moves began here. The coach leaves them out.",
  verdict: (accuracy: string, luck: string) =>
    `Accuracy: ${accuracy}. New tiles: ${luck.toLowerCase()}.`,
};
