import type { Catalogue } from "../en";
import { formatNumber } from "../numbers";

export const chance: Catalogue["chance"] = {
  grades: { easy: "很容易", fair: "难度适中", tough: "有点难", slim: "希望不大" },
  graded: (grade, odds) => `${grade}：${odds}。`,
  nearlyAll: "几乎每次都能过",
  about: (wins, tries) => `${formatNumber(tries)} 次约能过 ${wins} 次`,
  under: (tries) => `${formatNumber(tries)} 次也未必能过 1 次`,
};
