import type { Catalogue } from "../en";
import { formatNumber } from "../numbers";

export const coach: Catalogue["coach"] = {
  hint: "提示",
  left: (hints) => `还剩 ${hints} 次`,
  used: (hints) => (hints === 0 ? "未用提示" : `用了 ${hints} 次提示`),
  hintsUsed: "提示次数",
  suggests: (move) => `提示：${move}。`,
};

function luckOf(luck: number, amount: string): string {
  if (luck === 0) return "运气不好不坏";
  return luck > 0 ? `运气带来 ${amount}` : `运气损失 ${amount}`;
}

export const review: Catalogue["review"] = {
  title: "复盘",
  working: "正在分析每一步…",
  timeline: "对局进度",
  previous: "上一步",
  next: "下一步",
  end: "终局",
  practiceNote: "练习不计入战绩。",

  nextMistake: "下一处失误",
  playOn: "从这里接着下",
  faults: { inaccuracy: "缓手", mistake: "失误", blunder: "败着" },
  better: (fault, move) => `${fault}。更好的是${move}`,
  even: "双方均势。",
  ahead: (side) => `${side}占优。`,
  winning: (side) => `${side}胜势。`,
  forcedWin: (side, moves) => `${side} ${moves} 步可胜。`,

  accuracy: "准确率",
  costliest: "损失最大的几步",
  move: (move) => `第 ${move} 步`,
  moveOf: (move, of) => `你的第 ${move}/${of} 步`,
  played: (move) => `你走的是${move}`,
  good: "和教练的走法一样好。",
  tryFromHere: "从这里重试",
  points: {
    verdict: (expected, cost, luck) =>
      `这盘教练平均能得 ${formatNumber(expected)} 分。你的选择${cost === 0 ? "没有损失" : `损失 ${formatNumber(cost)} 分`}，${luckOf(luck, `${formatNumber(Math.abs(luck))} 分`)}。`,
    cost: (loss) => `−${formatNumber(loss)}`,
    better: (loss) => `更好的走法：平均多 ${formatNumber(loss)} 分`,
    outcome: (score) => `你得了 ${formatNumber(score)} 分。`,
  },
  chance: {
    verdict: (expected, cost, luck) =>
      `这盘教练的胜率是 ${expected}%。你的选择${cost === 0 ? "没有损失" : `损失 ${cost}%`}，${luckOf(luck, `${Math.abs(luck)}%`)}。`,
    cost: (loss) => `−${loss}%`,
    better: (loss) => `更好的走法：胜率高 ${loss}%`,
    outcome: (chance) => (chance > 0 ? "你赢了。" : "没能过关。"),
  },
};

export const daily: Catalogue["daily"] = {
  sameForAll: "每天一盘，人人相同",
  medals: { bronze: "铜牌", silver: "银牌", gold: "金牌" },
  earned: { bronze: "铜牌！", silver: "银牌！", gold: "金牌！" },
  scored: (score) => `${score} 分`,
  streak: "连续挑战",
  bestStreak: "最长连续",
  days: (days) => `${formatNumber(days)} 天`,
  streakOf: (days) => `连续 ${formatNumber(days)} 天`,
  ready: "今天的棋盘已备好",
  streakRule: "过去的日子都可以补玩。当天开始的挑战才计入连续天数。",
  firstCounts: "只有第一次挑战计入成绩。",
  practiceOnly: "这一天已经挑战过，这局是练习。",
  stillCounts: (score) => `这局是练习，成绩仍是第一次的 ${score} 分。`,
  restartTitle: "结束这次挑战？",
  restartWarning: "只有第一次挑战计入成绩。它将按现在的得分结束，之后都是练习。",
  practise: "练习",
  calendar: "日历",
  earlier: "上个月",
  later: "下个月",
  weekdays: ["一", "二", "三", "四", "五", "六", "日"],
  copy: "复制成绩",
  copied: "已复制",
  notCopied: "无法复制",
};
