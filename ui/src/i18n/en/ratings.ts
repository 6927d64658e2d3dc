import { counted, formatNumber } from "../numbers";

export const ratings = {
  title: "Your ratings",
  doorLine: "Watch yourself get better",
  games: {
    title: "Games",
    yours: "Your rating",
    short: (rating: string) => `${rating} in games`,
    none: "Finish a game against the computer, with no hint or undo, to get your rating.",
    provisional: "Still finding your level. It settles after a dozen or so close games.",
    count: "Rated games",
    wins: "Won",
    repeated: "This game was rated when it first ended, and counts only once.",
    after: (games: number, rating: string): string =>
      games === 0 ? `Everyone starts at ${rating}` : `After game ${formatNumber(games)}: ${rating}`,
    graph: (games: number, from: string, to: string, highest: string) =>
      `Over ${counted(games, "game")}, your rating went from ${from} to ${to}. Its highest was ${highest}.`,
    stepThrough: "Your rating, game by game",
  },
  puzzles: {
    title: "Puzzles",
    yours: "Your puzzle rating",
    short: (rating: string) => `${rating} in puzzles`,
    none: "Try a new puzzle to get your rating.",
    provisional: "Still finding your level. It settles after a dozen or so puzzles that suit you.",
    count: "Rated puzzles",
    wins: "Right first time",
    repeated: "Only your first try at a puzzle is rated.",
    after: (puzzles: number, rating: string): string =>
      puzzles === 0
        ? `Everyone starts at ${rating}`
        : `After ${counted(puzzles, "puzzle")}: ${rating}`,
    graph: (puzzles: number, from: string, to: string, highest: string) =>
      `Over ${counted(puzzles, "puzzle")}, your rating went from ${from} to ${to}. Its highest was ${highest}.`,
    stepThrough: "Your rating, puzzle by puzzle",
  },
  best: "Best once settled",
  span: "The graph shows",
  all: "All",
  lately: (results: number) => `Last ${results}`,
  howTitle: "How ratings work",
  how: [
    "Your rating goes up when you win and down when you lose. A surprise moves it most.",
    "A game counts if it is against the computer, from the start, with no odds, hint or undo. A puzzle counts the first time that you try it.",
    "The numbers come from the computer's own games. They can't be compared with people's ratings anywhere else.",
  ],
  stillFinding: "Still finding your level.",
  change: (points: number) => (points > 0 ? `up ${points}` : `down ${-points}`),
  fell: (rating: string, points: number) => `Your puzzle rating is now ${rating}, down ${points}`,
  missed: "Your first try counted as a miss.",
  puzzleIs: (rating: string) => `This puzzle is rated ${rating}.`,
  opponentIs: (rating: string) => `rated ${rating}`,
  aided: "This game had help, so it is not rated.",
  unratedTitle: "Make this game unrated?",
  unrates: {
    hint: "After a hint, this game will not count for your rating.",
    undo: "After an undo, this game will not count for your rating.",
  },
  unratesToo: "It will not count for your rating either.",
  missTitle: "Take a hint?",
  hintMisses: "For your puzzle rating, a hint counts as a miss.",
  leavingLoses: "For your rating, it will count as a loss.",
  nextLine: "Picked to suit you",
  puzzleRating: (rating: string) => `For your rating of ${rating}`,
  allSolved: "You have solved all of these",
};
