import type { Catalogue } from "../en";
import { formatNumber, formatPercent } from "../numbers";

export const expeditions: Catalogue["expeditions"] = {
  numbered: (number) => `远征第 ${formatNumber(number)} 站`,
  practice: (number) => `远征第 ${formatNumber(number)} 站练习`,
  chance: (percent) => `模拟的休闲玩家在这一关的胜率是 ${formatPercent(percent)}。`,
  won: "完成的远征",
};
