import type { JungleStep, Medal } from "../../protocol";
import { counted } from "../numbers";
import { deeds } from "./deeds";
import { gains, match3Review } from "./gains";
import { home } from "./home";

export const coach = {
  hint: "Hint",
  left: (hints: number) => `${hints} left`,
  used: (hints: number) => `${counted(hints, "hint")} used`,
  hintsUsed: "Hints used",
  suggests: (move: string) => `Hint: ${move}.`,
  gains,
  deeds,
};

export const review = {
  title: "Review",
  working: "Looking at every move…",
  timeline: "Position in the game",
  previous: "Previous",
  next: "Next",
  showMe: "Show me",
  details: "Details",
  end: "The end",
  practiceNote: "Practice doesn't count for records.",

  nextMistake: "Next mistake",
  playOn: "Play on",
  faults: {
    inaccuracy: "Inaccurate",
    mistake: "A mistake",
    blunder: "A blunder",
  } satisfies Record<NonNullable<JungleStep["fault"]>, string>,
  faultCounts: {
    inaccuracy: (count: number) => counted(count, "inaccuracy", "inaccuracies"),
    mistake: (count: number) => counted(count, "mistake"),
    blunder: (count: number) => counted(count, "blunder"),
  },
  tally: (faults: string, yours: boolean) => `${yours ? "You made" : "In all:"} ${faults}`,
  faultless: "The coach found no mistakes.",
  even: "The game is even.",
  ahead: (side: string) => `${side} is ahead.`,
  winning: (side: string) => `${side} is winning.`,
  forcedWin: (side: string, moves: number) =>
    `${side} can force a win within ${counted(moves, "move")}.`,

  move: (move: number) => `Move ${move}`,
  tryFromHere: "Try from here",
  match3: match3Review,
};

export const daily = {
  ...home.daily,
  sameForAll: "One board a day, the same for everyone",
  medals: { bronze: "Bronze", silver: "Silver", gold: "Gold" } satisfies Record<Medal, string>,
  earned: { bronze: "Bronze!", silver: "Silver!", gold: "Gold!" } satisfies Record<Medal, string>,
  scored: (score: string) => `${score} points`,
  streak: "Streak",
  bestStreak: "Best streak",
  days: (days: number) => counted(days, "day"),
  streakOn: (days: number, date: string) => `${home.daily.streakOf(days)} as of ${date}`,
  streakRule: "Any past day can be played. A streak counts boards begun on their own day.",
  firstCounts: "Your first attempt is the one that counts.",
  practiceOnly: (score: string) => `You scored ${score} on this board. Another go is practice.`,
  stillCounts: (score: string) => `This was practice. Your first score, ${score}, stands.`,
  late: "This is an earlier day's board, so it adds nothing to your streak.",
  medalRule: "Everyone gets the same board and the same three medals to play for.",
  practise: "Practise",
  calendar: "Calendar",
  earlier: "Earlier month",
  later: "Later month",
  copy: "Copy result",
};
