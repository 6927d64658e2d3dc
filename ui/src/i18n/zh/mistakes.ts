import type { Catalogue } from "../en";

export const flaws: Catalogue["flaws"] = {
  opensDen: ({ side, moves }) =>
    moves === 1 ? `${side}直接攻入你的兽穴。` : `${side} ${moves} 步就能攻入你的兽穴。`,
  loses: ({ side, moves }) => `${side} ${moves} 步就能取胜。`,
  losesAnimal: ({ side, ours, theirs }) => `${side}得子：${theirs}吃掉你的${ours}。`,
  slower: ({ aim, moves, left }) =>
    `这样也能${aim === "win" ? "赢" : "得手"}，但要 ${moves} 步，而不是 ${left} 步。`,
  taken: ({ side, ours, theirs }) => `${side}的${theirs}吃掉你的${ours}。`,
  outOfMoves: ({ aim }) => `这一步${aim === "win" ? "赢不了棋" : "得不了子"}，步数也用完了。`,
  noThreat: ({ side }) => `太慢了：${side}还有时间走一步闲棋。`,
  blocksJump: ({ side }) => `${side}的鼠下河，挡住你跳河。`,
  escapes: ({ side, theirs }) => `${side}的${theirs}逃走了。`,
  guardsTrap: ({ side, theirs }) => `${side}的${theirs}及时守住陷阱。`,
  defends: ({ side, theirs }) => `${side}的${theirs}及时防住了。`,
};

export const aims: Catalogue["aims"] = {
  win: (moves) => `${moves} 步取胜`,
  winAnimal: (moves) => `${moves} 步得子`,
  saveDen: () => "守住兽穴",
  keepAnimals: () => "保住棋子",
};

const when = (days: number): string => (days === 1 ? "明天" : `${days} 天之后`);

export const mistakes: Catalogue["mistakes"] = {
  title: "错题本",
  one: "你的错题",
  door: "来自你的对局",
  due: (puzzles) => `${puzzles} 题待订正`,
  tryAgain: (aim) => `再试一次 · ${aim}`,
  next: "下一题",
  done: "完成",
  noneDue: "今天没有要订正的题",
  nextDue: (days) => `下一题${when(days)}再来。`,
  how: "不用提示、不走错，在不同的两天各解出一次，这道题就订正好了。",
  emptyTitle: "还没有错题",
  empty: "下完一盘斗兽棋，本来有更好走法的地方，会在这儿变成题目。",
  noneFound: (games) => `最近 ${games} 盘棋中没有适合出题的地方。以后再来看看吧。`,
  play: "去下棋",
  looking: "正在查看你的对局…",
  kindsTitle: "最常见的失误",
  inGames: (games) => `最近 ${games} 盘棋`,
  kinds: {
    openDen: "兽穴失守",
    hangingAnimal: "白送棋子",
    ignoredThreat: "没看到威胁",
    trap: "走进陷阱",
    jump: "没看到跳河",
    ratAndElephant: "象被鼠吃",
    missedWin: "错过胜机",
    missedCapture: "错过吃子",
    missedRaid: "错过进攻兽穴",
  },
  times: (count) => `${count} 次`,
  lesson: "入门课",
  later: "以后再练",
  retired: "已订正",
  inDays: when,
  againstComputer: (name) => `对战${name}`,
  againstFriend: (name) => `对战${name}`,
  byLink: "链接对弈",
  forTwo: "双人对弈",
  origin: (game, date) => `${game}，${date}`,
  played: (animal, to) => `你当时把${animal}走到了 ${to}。`,
  tasks: {
    win: (_, moves) => (moves === 1 ? "一步取胜。" : `请在 ${moves} 步内取胜。`),
    winAnimal: (_, moves) => (moves === 1 ? "一步得子。" : `请在 ${moves} 步内得子。`),
    saveDen: (side) => `挡住${side}的进攻。`,
    keepAnimals: () => "找一步不吃亏的棋。",
  },
  wonAnimal: "你得子了。",
  keptAnimals: "你的棋子暂时安全了。",
  onceMore: (days) => `这道题${when(days)}再来。再解出一次，就订正好了。`,
  again: "这道题明天再来，到时试试不用提示、不走错。",
  forGood: "两天都解出来了，这道题订正好了。",
};
