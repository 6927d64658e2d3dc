import type { Catalogue } from "../en";
import { formatNumber } from "../numbers";
import { elements } from "./elements";

export const match3: Catalogue["match3"] = {
  score: "得分",
  best: "最高分",
  bestBefore: "原纪录",
  moves: () => "剩余步数",
  level: "等级",
  milestone: (move) => `${move} 步最高分`,
  milestoneScore: (move) => `第 ${move} 步得分`,
  toLevel: (points, level) => `差 ${formatNumber(points)} 分到等级 ${formatNumber(level)}`,

  restartTitle: "重新开始？",
  endRun: "结束本局",
  endTitle: "结束本局？",
  endWarning: "得分会记入战绩。想以后接着玩的话，直接离开就好。",
  newBest: "新纪录！",
  reshuffling: "无步可走，重新洗牌！",
  chain: (steps) => `连消 ×${steps}`,
  levelReached: (level) => `等级 ${formatNumber(level)}！`,
  swapLabel: (tile, from, other, to) => `${tile} ${from} 换 ${other} ${to}`,
  endings: { outOfMoves: "步数用完了", noSwaps: "无步可走了", stopped: "本局结束" },
  praise: ["不错！", "真棒！", "太精彩了！", "无与伦比！"],
  callOuts: {
    stripeMade: "太棒了！",
    bombMade: "太厉害了！",
    rowCleared: "整行消除！",
    columnCleared: "整列消除！",
    bombFired: "彩虹球发威！",
    boom: "轰隆！",
  },
  tiles: {
    animals: ["小猪", "青蛙", "鲸鱼", "小鸡", "章鱼", "熊猫"],
    shapes: ["心形", "三角形", "圆形", "星形", "菱形", "方形"],
    things: {
      stripe: "火箭",
      bomb: "彩虹球",
      burst: "炸药",
      bee: "蜜蜂",
      coconut: "椰子",
      moss: "苔藓",
      hive: "蜂巢",
    },
    crate: (layers) => `${layers} 层木箱`,
    egg: (cracks) => `鸟蛋（再敲 ${cracks} 次孵化）`,
    fused: (tile, moves) => `${tile}（计时器还剩 ${moves} 步）`,
    empty: "空格",
  },
  spoken: {
    scored: (points, chain, score) =>
      `得 ${formatNumber(points)} 分${chain > 1 ? `，${chain} 连消` : ""}。总分 ${formatNumber(score)}。`,
    made: (special) => `合成${special}。`,
    movesLeft: (moves) => `还剩 ${moves} 步。`,
    noMatch: "这样交换不能消除。",
  },
  lesson: {
    swap: elements.mechanics.swap[0],
    classic: "步数有限，多找连消吧。",
    arcade: "四个连线合成火箭，五个连线合成彩虹球。",
    endless: "不限时，也不限步。",
  },
  rules: {
    swap: "交换相邻的两个方块，让三个或更多相同的连成一线。可以滑动，也可以先后点两下。",
    chain: "落下的方块连成一线也会消除，这就是连消。",
    classic: ({ pointsPerTile, moves }) =>
      `每个方块 ${pointsPerTile} 分。一共 ${moves} 步，换不成的不扣步数。`,
    endless: ({ pointsPerTile }) =>
      `每个方块 ${pointsPerTile} 分。不限时，不限步，直到你结束本局或无步可走。`,
    arcade: ({ pointsPerTile, pointsPerLevel, milestoneMove }) =>
      `每个方块 ${pointsPerTile} 分，每升一级多 ${pointsPerLevel} 分。这个模式不会输，看看 ${milestoneMove} 步能得多少分。`,
    stripe: "四个连线合成火箭。左右交换消除整行，上下交换消除整列。",
    bomb: "五个连线合成彩虹球。和一个方块交换，消除所有同类方块。",
    stripeStripe: "两个火箭：消除一行一列。",
    stripeBomb: "火箭加彩虹球：消除三行三列。",
    bombBomb: "两个彩虹球：清空整个棋盘。",
  },
};
