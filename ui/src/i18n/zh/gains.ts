import type { Catalogue } from "../en";
import { formatNumber, formatPercent } from "../numbers";

const UNITS: Record<string, string> = { clears: "块", hits: "次", lowersCoconut: "格" };

export const gains: Catalogue["coach"]["gains"] = {
  wins: "能直接过关",
  savesFuse: (left) => `能停下一个只剩 ${left} 步的计时器`,
  pairs: (first, second) => `能同时引爆${first}和${second}`,
  makes: (special) => `能合成${special}`,
  keeps: (special) => `不会用掉你的${special}`,
  cascades: (count) => `能引发连消，至少消掉 ${count} 块`,
  stirs: (count) => `至少能让 ${count} 块落下来，也许会带出新的消除`,
};

export const match3Review: Catalogue["review"]["match3"] = {
  hint: (gain) => `这一步${gain}。`,
  longTermHint: "这一步是教练的选择。",

  finest: (move) => `第 ${move} 步：你最好的一步`,
  keyMove: (move) => `第 ${move} 步最关键`,
  praise: (gain) => `好眼力！${gain && `这一步${gain}。`}`,
  moveOf: (move, of) => `第 ${move}/${of} 步`,
  missed: (move) => `第 ${move} 步：错过了机会`,
  agreed: (gain) => `教练也会这样走${gain && `，它${gain}`}。`,
  better: (gain) => `金框这步${gain}。`,
  betterThan: (gain, instead, code) =>
    `金框这步${gain}，你那步${instead === 0 ? "保证不了" : `最多只能保证 ${instead} ${UNITS[code] ?? "个"}`}。`,
  betterThanFall: (gain, instead) =>
    `金框这步${gain}；你那步可能${instead ? `只有 ${instead} 块` : "一块也没有"}。`,
  longTerm: "教练估计金框这步往后更顺，但不能保证。",
  asGood: "教练会走金框那步，但你这步不算损失。",
  played: (move) => `你走的是${move}`,
  nextTip: "下一条建议",

  scored: (score) => `你得了 ${formatNumber(score)} 分。`,
  medal: (medal) => `达到了${medal}。`,
  record: (best) => `你的纪录是 ${formatNumber(best)} 分。`,
  isRecord: "这是你的新纪录！",
  won: (stars) => `过关了，拿到 ${stars} 颗星。`,
  wonUnstarred: "过关了。",
  beforeExtraMoves: "你从这里开始用了额外步数。",

  yourScore: "你的得分",
  yourRecord: "你的纪录",
  coachScore: "教练的平均分",
  coachWins: "教练的过关率",
  ofTheTime: (percent) => `约 ${formatPercent(percent)}`,
  goalsDone: "目标完成度",
  accuracy: "准确率",
  newTiles: "新落下的方块",
  luck: { kind: "运气不错", even: "运气一般", unkind: "运气不好" },
  key: "虚线框是你走的一步，金框是教练推荐的一步。教练看不到接下来会落下什么。",
};
