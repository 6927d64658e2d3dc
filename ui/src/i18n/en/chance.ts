import { counted, formatNumber } from "../numbers";

/** A level's chance. It is an estimate, so nothing here says what any player has done. */
export const chance = {
  grades: { easy: "Easy going", fair: "A fair fight", tough: "A tough one", slim: "A long shot" },
  graded: (grade: string, odds: string) => `${grade}: ${odds}.`,
  nearlyAll: "a win nearly every try",
  about: (wins: number, tries: number) =>
    `about ${counted(wins, "win")} in ${formatNumber(tries)} tries`,
  under: (tries: number) => `under 1 win in ${formatNumber(tries)} tries`,
};
