import type { building as english } from "../en/building";

export const building: typeof english = {
  progress: (habitat, built, all) => `${habitat} · 已建 ${built} / ${all}`,
  animalsFree: (freed, all) => `已解救 ${freed} / ${all}`,
  thingsBuilt: (count) => `已建 ${count} 件`,
  canBuildHere: "可以建造",
  purposes: {
    drink: "喝水的地方",
    shelter: "休息的地方",
    eat: "好吃的",
    climb: "可以爬的",
    play: "好玩的",
    ornament: "小装饰",
  },
  build: "建造",
  offer: (purpose, price) => `建造：${purpose}，${price} 枚金币`,
  buildFor: (name, price) => `花 ${price} 枚金币，把${name}建在这里`,
  putHere: (name) => `把${name}放在这里`,
  rearrange: "移动或更换",

  tapOrDrag: "点一点动物，或拖动建好的东西。",
  isFull: "放满啦！点一件东西就能更换。",
  chooseAndPlace: "选一个，再拖动它或点一个位置。",
  isFree: "移动和更换都不花金币。",
  toEarn: (more) => `还差 ${more} 枚金币，去玩一玩就能赚到。`,
  toEarnWithOwed: (more, owed) =>
    `还差 ${more} 枚金币，其中 ${owed} 枚用来补两台设备上建好的东西。`,
  purposeAndAdvice: (purpose, advice) => `${purpose}。${advice}`,
  keys: "方向键移动，回车键放下，退出键取消。",
  sliders: {
    across: (name) => `左右移动${name}`,
    depth: (name) => `前后移动${name}`,
  },
  places: ["左后方", "后方", "右后方", "左边", "中间", "右边", "左前方", "前方", "右前方"],
  isBuilt: (name, place) => `${name}建在了${place}。`,
  isMoved: (name, place) => `${name}放在了${place}。`,

  earned: (count) => `你赚到了 ${count} 枚金币。`,
  earnedByPlay: "金币用来建造百兽园。金币从不出售，这些都能赚到：",
  sources: {
    star: "闯关新得的星星，还有小径",
    balloon: "闯关新得的气球，还有小径",
    gold: "每日挑战的奖牌",
    classic: "经典、连爆和无尽模式",
    jungle: "赢下斗兽棋或翻翻棋，解残局，上入门课",
    letter: "和朋友对局，输赢都有",
  },
  owed: (count) =>
    `同一批金币在两台设备上都花过，建好的东西全部保留。接下来赚到的 ${count} 枚金币会补上差额。`,
  stillOwed: (count) => `两台设备上建好的东西还差 ${count} 枚金币`,
};
