import type { Catalogue } from "../en";
import { formatNumber } from "../numbers";
import { home } from "./home";

export const menu: Catalogue["menu"] = {
  ...home.menu,
  taglines: {
    classic: "彩色消除",
    arcade: "火箭与彩虹球",
    endless: "不限时，不限步",
  },
  best: (score) => `最高 ${formatNumber(score)}`,
  aside: (games) => `${formatNumber(games)} 局暂存`,
  points: (score) => `${formatNumber(score)} 分`,
  movesPlayed: (moves) => `已走 ${moves} 步`,
  levelPractice: (level) => `第 ${level} 关练习`,
  journeyMap: "闯关地图",
  opensAfter: (region) => `过了${region}解锁`,
  recordsLine: "成绩与最近对局",
  chooseOpponent: "选择对手",
};
