import type { Catalogue } from "../en";
import { formatNumber, formatPercent } from "../numbers";
import { home } from "./home";

export const expeditions: Catalogue["expeditions"] = {
  ...home.expeditions,
  practice: (number) => `远征第 ${formatNumber(number)} 站练习`,
  scouting: "正在生成新关卡，并试玩检查是否公平…",
  chance: (percent) => `模拟的休闲玩家在这一关的胜率是 ${formatPercent(percent)}。`,
  next: "继续远征",
  won: "完成的远征",
};
