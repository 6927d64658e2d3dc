import type { Catalogue } from "../en";
import { formatNumber, formatPercent } from "../numbers";

const UNITS: Record<string, string> = { clears: "块", hits: "次", lowersCoconut: "格" };

export const gains: Catalogue["coach"]["gains"] = {
  wins: "能直接过关",
  savesFuse: (left) => `能停下一个只剩 ${left} 步的计时器`,
  pairs: (first, second) => `能同时引爆${first}和${second}`,
  makes: (special) => `能做出一个${special}`,
  keeps: (special) => `不会用掉你的${special}`,
  collects: (count, tile) => `至少能收集${tile} ${count} 个`,
  fires: (count, special) => `至少能触发 ${count} 个${special}`,
  delivers: (count) => `至少能把 ${count} 个椰子送到底`,
  helps: (count, task) => `至少能完成 ${count} 个“${task}”`,
  hits: (count, [thing]) => `至少能打到${thing} ${count} 次`,
  obstacles: {
    ice: ["冰块"],
    crate: ["木箱"],
    vine: ["藤蔓"],
    moss: ["苔藓"],
    egg: ["鸟蛋"],
    hive: ["蜂巢"],
    grass: ["草丛"],
  },
  lowersCoconut: (rows) => `至少能让椰子一共下落 ${rows} 格`,
  clears: (count) => `至少能消掉 ${count} 块`,
  cascades: (count) => `能引发连消，至少消掉 ${count} 块`,
  stirs: (count) => `至少能让 ${count} 块落下来，也许会带出新的消除`,
};

export const match3Review: Catalogue["review"]["match3"] = {
  hint: (gain) => `这一步${gain}。`,
  longTermHint: "这一步是教练的选择。",

  finest: (move) => `你最好的一步：第 ${move} 步`,
  praise: (gain) => `好眼力！这一步${gain}。`,
  moveOf: (move, of) => `第 ${move}/${of} 步`,
  missed: (move) => `第 ${move} 步：错过了机会`,
  agreed: (gain) => `教练也会这样走，它${gain}。`,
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
  isRecord: "这是你的最高纪录！",
  won: (stars) => `过关了，拿到 ${stars} 颗星。`,
  wonUnstarred: "过关了。",
  lost: "这一局没能过关。",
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
