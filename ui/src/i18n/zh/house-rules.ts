import type { Catalogue } from "../en";

export const houseRules: Catalogue["houseRules"] = {
  set: "规则",
  sets: {
    usual: ["百兽园", "只能横跳"],
    book: ["通行规则", "狮虎横竖都能跳"],
    own: ["自定", "选择自家规则"],
  },
  several: (count) => `${count} 条自定规则`,
  rules: {
    elephantTakesRat: ["象可吃鼠", "象可以吃岸上的鼠。"],
    ratsCrossBank: ["鼠可隔岸互吃", "水里的鼠和岸上的鼠可以互吃。"],
    dogBeatsWolf: ["狗大于狼", "狗是 4 级，狼是 3 级。"],
  },
};

export const pasting: Catalogue["pasting"] = {
  title: "粘贴棋谱",
  line: "复盘或接着下",
  label: "复制来的棋谱，只有走法也可以",
  against: "接着下的对手",
  friend: "朋友",
  review: "复盘",
  playOn: "接着下",
  empty: "这里还没有棋谱。请粘贴一局，或输入 a3a4 a7a6 这样的走法。",
  noMoves: "没有可以复盘的着法。你可以从这个局面接着下。",
  replaces: "接着下会替换你还没下完的练习对局。",
  costsCrown: "让电脑分析或接着下你没下完的那一局的副本，那一局就得不到王冠。",
  noPiece: "起点上没有棋子",
  badStart: "棋局不可能从这个局面开始。",
  unreadable: (word) => `“${word}”不是走法，也不是规则。`,
  refused: (move, number, why) => `第 ${number} 步的 ${move} 走不了：${why}。`,
  afterEnd: (word) => `在“${word}”之前，棋局已经结束了。`,
};
