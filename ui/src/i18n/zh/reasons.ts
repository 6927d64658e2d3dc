import type { Catalogue } from "../en";

const soon = (moves: number): string => (moves === 1 ? "一步" : `在 ${moves} 步之内`);

export const jungleReasons: Catalogue["jungleReasons"] = {
  hangsPiece: ({ ours, theirs }) => `你的${ours}走到这里，对方的${theirs}就能吃掉它。`,
  walksIntoTrap: ({ ours, theirs }) => `你的${ours}走进了陷阱，对方的${theirs}能吃掉它。`,
  ignoresThreat: ({ ours, theirs }) => `对方的${theirs}正要吃你的${ours}，这一步没有救它。`,
  exposesPiece: ({ ours, theirs }) => `这样走，对方的${theirs}就能吃掉你的${ours}。`,
  losesPiece: ({ ours, moves }) => `这样走，不论你怎么应，对方${soon(moves)}都能吃到你的${ours}。`,
  trades: ({ ours, theirs }) => `你的${ours}吃掉了对方的${theirs}，但对方也能吃掉它。`,
  opensDen: ({ theirs, moves }) => `兽穴没守住：对方的${theirs}${soon(moves)}就能进来。`,
  allowsWin: ({ moves }) => `这样走，对方${soon(moves)}就能取胜。`,
  allowsDraw: () => "本来可以继续下，这样走却可能就此和棋。",
  letsThrough: ({ theirs, moves }) =>
    `这样走，对方的${theirs}${soon(moves)}就能走到离你的兽穴只差两步。`,
  letsAcross: ({ theirs, moves }) => `这样走，对方的${theirs}${soon(moves)}就能过河。`,
  allowsAttack: ({ ours, theirs }) => `这样走，对方的${theirs}就能来捉你的${ours}。`,
  retreats: ({ ours }) => `你的${ours}已经过了河，这一步却离对方的兽穴更远了。`,
  mayLose: () => "教练估计，这样走会输。",
  mayLosePiece: ({ ours }) => `教练担心，这样走以后可能会丢${ours}。`,
  mayLetThrough: ({ theirs }) => `教练担心，这样走对方的${theirs}可能会逼近你的兽穴。`,

  missesWin: ({ moves }) => `你本来${soon(moves)}就能稳赢。`,
  missesCapture: ({ ours, theirs }) => `你的${ours}本来可以吃掉对方的${theirs}。`,
  missesCatch: ({ theirs, moves }) =>
    `不论对方怎么应，你本来${soon(moves)}都能吃到对方的${theirs}。`,
  missesDraw: () => "你本来一步就能走成和棋。",
  missesRaid: ({ ours, moves }) => `你的${ours}本来${soon(moves)}就能走到离对方兽穴只差两步。`,
  missesAttack: ({ ours, theirs }) => `你的${ours}本来可以去捉对方的${theirs}。`,
  missesCrossing: ({ ours, moves }) => `你的${ours}本来${soon(moves)}就能过河。`,
  mayMissWin: () => "教练估计，走更好的那步本来能赢。",
  mayMissCatch: ({ theirs }) => `走更好的那步，以后也许能吃到对方的${theirs}。`,
  mayMissRaid: ({ ours }) => `走更好的那步，你的${ours}也许能逼近对方的兽穴。`,

  wins: ({ moves }) =>
    moves === 1 ? "这一步就赢了。" : `不论对方怎么走，你${soon(moves)}都能赢。`,
  mayWin: () => "教练估计，这样走能赢。",
  takes: ({ ours, theirs }) => `你的${ours}吃掉对方的${theirs}。`,
  catches: ({ theirs, moves }) => `不论对方怎么走，你${soon(moves)}都能吃到对方的${theirs}。`,
  guardsDen: ({ theirs, moves }) =>
    `对方的${theirs}本来${soon(moves)}就能进你的兽穴，这一步化解了这个威胁。`,
  saves: ({ ours, theirs }) => `对方的${theirs}正要吃你的${ours}，这样走它下一步就吃不到了。`,
  blocksJump: ({ theirs }) => `你的鼠挡在河里，对方的${theirs}跳不过去。`,
  attacks: ({ ours, theirs }) => `你的${ours}捉对方的${theirs}。`,
  raids: ({ ours, moves }) => `你的${ours}${soon(moves)}就能走到离对方兽穴只差两步。`,
  advances: ({ ours }) => `你的${ours}离对方的兽穴更近了。`,
  draws: () => "这一步走成和棋。",
  holdsOut: ({ moves }) => `不论你怎么走，对方${soon(moves)}就能取胜。`,
  longTerm: () => "这里没有简单的道理可讲，教练凭的是对后续走势的估计。",
};
