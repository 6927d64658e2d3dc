import type { Catalogue } from "../en";

export const houseRules: Catalogue["houseRules"] = {
  set: "规则",
  sets: {
    usual: ["百兽园", "只能横跳"],
    book: ["通行规则", "狮虎横竖都能跳"],
    own: ["自定", "逐条挑选规则"],
  },
  mirrored: ["左右对调", "开局摆法左右相反，鼠在各自的左手边。"],
  several: (count) => `${count} 条自定规则`,
  rules: {
    elephantTakesRat: ["象可吃鼠", "象可以吃岸上的鼠。"],
    ratsCrossBank: ["鼠可隔岸互吃", "水里的鼠和岸上的鼠可以互吃。"],
    dogBeatsWolf: ["狗大于狼", "狗是 4 级，狼是 3 级。"],
  },
};

export const pasting: Catalogue["pasting"] = {
  title: "粘贴棋谱",
  label: "棋谱、走法或局面",
  against: "接着下的对手",
  friend: "朋友",
  review: "复盘",
  playOn: "接着下",
  empty: "这里还没有棋谱。请粘贴一局，或输入 a3a4 a7a6 这样的走法。",
  noMoves: "没有可以复盘的着法。你可以分析这个局面，或从这里接着下。",
  replaces: "接着下会替换你还没下完的练习对局。",
  costsCrown: "让电脑分析或接着下你没下完的那一局的副本，那一局就得不到王冠，也不计等级分。",
  noPiece: "起点上没有棋子",
  tooLong: "这段文字比任何棋谱都长得多。请只粘贴一局。",
  severalGames: "这里有不止一局棋或一个局面。请一次粘贴一个。",
  noTurn: "请写明轮到谁走：在局面后面加 w 是红方，加 b 是蓝方。",
  badRows: "读不懂这个局面。它应该有九段，每段七格，用 / 隔开。",
  nameTheJumps: "如果那一局允许这样跳，请在开头加上“jumps both”。",
  unclosed: (bracket) => `走法中间的“${bracket}”缺少另一半。`,
  wrongAnimal: (word) => `“${word}”说的动物不在那一格。`,
  badStart: "棋局不可能从这个局面开始。",
  startFaults: {
    sharedSquare: "两个棋子在同一格。",
    duplicate: "有一方有两个相同的动物。",
    inRiver: "河里有不能下水的动物。",
    inOwnDen: "有动物在自己的兽穴里。",
    noAnimals: "棋盘是空的。",
    alreadyWon: "轮到走的一方已经赢了。",
  },
  mirrored: "这一局的开局摆法是左右对调的。",
  unreadable: (word) => `“${word}”不是走法，也不是规则。`,
  refused: (move, number, why) => `第 ${number} 步的 ${move} 走不了：${why}。`,
  afterEnd: (word) => `在“${word}”之前，棋局已经结束了。`,
};
