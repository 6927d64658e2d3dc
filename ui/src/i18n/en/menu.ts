// The words of the Games and Jungle tabs.
import { counted, formatNumber } from "../numbers";
import { home } from "./home";

export const menu = {
  ...home.menu,
  taglines: {
    classic: "Colour match",
    arcade: "Rockets and rainbows",
    endless: "No clock, no limit",
  },
  best: (score: number) => `Best ${formatNumber(score)}`,
  aside: (games: number) => `${counted(games, "game")} set aside`,
  points: (score: number) => counted(score, "point"),
  movesPlayed: (moves: number) => `${counted(moves, "move")} in`,
  levelPractice: (level: number) => `Level ${level} practice`,
  journeyMap: "Journey's map",
  opensAfter: (region: string) => `Open after ${region}`,
  recordsLine: "Scores and past games",
  chooseOpponent: "Choose an opponent",
};
