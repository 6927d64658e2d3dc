import type { Catalogue } from "../en";
import { formatNumber } from "../numbers";
import { deeds } from "./deeds";
import { gains, match3Review } from "./gains";
import { home } from "./home";

export const coach: Catalogue["coach"] = {
  hint: "提示",
  left: (hints) => `还剩 ${hints} 次`,
  used: (hints) => `用了 ${hints} 次提示`,
  hintsUsed: "提示次数",
  suggests: (move) => `提示：${move}。`,
  gains,
  deeds,
};

export const review: Catalogue["review"] = {
  title: "复盘",
  working: "正在分析每一步…",
  timeline: "对局进度",
  previous: "上一步",
  next: "下一步",
  showMe: "演示一下",
  details: "详情",
  end: "终局",
  practiceNote: "练习不计入战绩。",

  nextMistake: "下一处失误",
  playOn: "从这里接着下",
  faults: { inaccuracy: "缓手", mistake: "失误", blunder: "败着" },
  faultCounts: {
    inaccuracy: (count) => `${count} 步缓手`,
    mistake: (count) => `${count} 步失误`,
    blunder: (count) => `${count} 步败着`,
  },
  tally: (faults, yours) => `${yours ? "你" : "本局"}有 ${faults}`,
  faultless: "教练没有发现失误。",
  even: "双方均势。",
  ahead: (side) => `${side}占优。`,
  winning: (side) => `${side}胜势。`,
  forcedWin: (side, moves) => `${side} ${moves} 步之内必能取胜。`,

  move: (move) => `第 ${move} 步`,
  tryFromHere: "从这里重试",
  match3: match3Review,
};

export const daily: Catalogue["daily"] = {
  ...home.daily,
  sameForAll: "每天一盘，人人相同",
  medals: { bronze: "铜牌", silver: "银牌", gold: "金牌" },
  earned: { bronze: "铜牌！", silver: "银牌！", gold: "金牌！" },
  scored: (score) => `${score} 分`,
  streak: "连续挑战",
  bestStreak: "最长连续",
  days: (days) => `${formatNumber(days)} 天`,
  streakOn: (days, date) => `截至${date}${home.daily.streakOf(days)}`,
  streakRule: "过去的日子都可以补玩。当天开始的挑战才计入连续天数。",
  firstCounts: "只有第一次挑战计入成绩。",
  practiceOnly: (score) => `这一天的成绩是 ${score} 分，再玩只算练习。`,
  stillCounts: (score) => `这局是练习，成绩仍是第一次的 ${score} 分。`,
  late: "这是以前的挑战，不计入连续天数。",
  medalRule: "所有人的棋盘都一样，三枚奖牌的分数线也一样。",
  practise: "练习",
  calendar: "日历",
  earlier: "上个月",
  later: "下个月",
  copy: "复制成绩",
};
