import type { Catalogue } from "../en";
import { formatNumber, formatPercent } from "../numbers";
import { home } from "./home";

export const trails: Catalogue["trails"] = {
  ...home.trails,
  line: "带队去探险",
  fresh: "全新小径",
  thisWeek: "本周小径",
  weekOf: (day) => `${day}那一周`,
  rank: (rank) => `难度 ${rank}`,
  ranked: (rank) => `小径 · 难度 ${rank}`,
  stopOf: (stop, stops) => `第 ${stop}/${stops} 站`,
  passed: (stops) => `走过 ${stops} 站`,
  gifts: (gifts) => `${gifts} 份礼物`,
  triesLeft: (tries) => (tries > 1 ? `还有 ${tries} 次机会` : "最后一次机会"),
  practice: "小径练习",

  lobby: {
    setOut: "出发",
    weekLine: "人人都走同一条路，可选的动物也一样。",
    freshLine: "每次都不一样，带上自己百兽园的伙伴。",
    ranks: "难度",
    rankWon: "已走完",
    rankLocked: "未解锁",
    toOpen: (rank) => `走完难度 ${rank - 1}，就能解锁难度 ${rank}。`,
    pastWeeks: "往期小径",
    allWeeks: "显示全部",
    unplayed: "还没走过",
    won: "已走完",
    best: (run) => `最佳：${run}`,
    expedition: "这一关还没玩完，可以接着玩。",
    replaceTitle: "结束另一趟？",
    replaceWarning: (run) => `那一趟还没走完（${run}）。已得的金币会保留。`,
    replace: "结束",
  },

  setOut: {
    title: "带谁出发？",
    kin: "会这个绝招的动物",
    caged: "还没救出",
  },

  map: {
    label: "小径地图",
    taken: "已选",
    chooseWay: "选一条路吧！",
    afterLoss: "最后一次机会，棋盘是新的。可以换一条路。",
    lastTry: "最后一次机会，棋盘是新的。",
    scouting: "正在探路…",
    emptyPlace: "还有一个空位",
    charged: "野餐之后，绝招开局就是满的。",
    end: "结束这一趟",
    endTitle: "结束这一趟？",
    endWarning: "这一趟到此结束，已得的金币会保留。",
    face: "挑战首领",
  },

  way: {
    // biome-ignore format: a list of words
    kinds: {
      swap: "空地", stripe: "火箭", burst: "炸药", bee: "蜜蜂", bomb: "彩虹球",
      pairing: "组合", ice: "冰块", crate: "木箱", vine: "藤蔓", coconut: "椰子", moss: "苔藓",
      fuse: "计时器", egg: "鸟蛋", hive: "蜂巢", grass: "草丛", burrow: "地洞", stream: "溪流",
      boss: "首领",
    },
    harder: "较难",
    harderWay: "较难的路",
    chance: (percent) => `胜率 ${formatPercent(percent)}`,
    withTeam: "已算上你的队伍。",
    measuring: "正在计算胜率…",
    prize: "过关可得",
    paidBefore: (coins) =>
      `这条小径已经给过你 ${formatNumber(coins)} 枚金币，超出的部分才会送到百兽园。`,
    later: "走到这一站，就能看到棋盘和胜率。",
  },

  trade: {
    names: { exchange: "换伙伴", farewell: "告别", picnic: "野餐" },
    unknown: "交易",
    later: "这条路不用闯关，而是一笔交易。走到了，就知道能换什么。",
    othersGrow: "其他伙伴变得更强。",
    noLevel: "不用闯关，也没有奖励。",
    give: "付出",
    get: "得到",
    leaves: (animal) => `${animal}回家。`,
    joins: (animal) => `${animal}加入，等级不变。`,
    grows: (animal) => `${animal}变得更强。`,
    halfPay: "之后每站的金币减半，半枚算一枚。",
    charged: "之后每一关，绝招开局就是满的。",
    accept: "成交",
  },

  level: {
    won: "过关！",
    bossBeaten: "打败首领！",
    toGift: () => "打开礼物",
    onward: "继续前进",
    oneMoreTry: "还有一次机会，棋盘是新的。",
    noMoreTries: "机会用完了。这一趟的收获都会保留。",
    giveUpTitle: "放弃这一关？",
    giveUpUsesTry: "这算一次失败，之后只剩一次机会。",
    giveUpEndsRun: "这算一次失败。这是最后一次机会，这一趟将到此结束。",
  },

  pick: {
    title: "三选一",
    titleOfMany: "先选一个，还能再选",
    prompt: "点一个，看看它有什么用。",
    joins: "加入",
    stronger: "变强",
    coins: "金币",
    coinsLine: "金币可以用来建造百兽园。",
    was: (before) => `原来：${before}`,
    next: "下一站的胜率",
    take: "就选它",
  },

  ending: {
    titles: { won: "走完小径！", lost: "这一趟结束了", ended: "这一趟已结束" },
    gained: (coins) => `百兽园得到 ${formatNumber(coins)} 枚金币`,
    wasLittleOnes: "这次是小宝贝走的，不解锁难度，也不算最佳成绩。",
    opened: (rank) => `难度 ${rank} 已解锁！`,
    another: "再走一条",
    again: "重走这一条",
  },

  records: {
    played: "走过的趟数",
    won: "走完的小径",
    highestRank: "走完的最高难度",
    coins: "获得的金币",
    total: (won) => `走完 ${formatNumber(won)} 条`,
  },
};
