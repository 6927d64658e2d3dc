import type { Catalogue } from "../en";
import { formatNumber } from "../numbers";

export const history: Catalogue["history"] = {
  title: "最近对局",
  all: "全部最近对局",
  result: "查看成绩",
  movesPlayed: "所用步数",
  moves: (moves) => `${formatNumber(moves)} 步`,
  outcomes: { won: "胜", lost: "负", drawn: "和" },
  against: (animal) => `斗兽棋：对${animal}`,
  practiceOf: (game) => `${game}练习`,
};

export const merging: Catalogue["merging"] = {
  games: "未完成的对局",
  outcomes: {
    arrives: "将会导入。",
    furtherAlong: "进度比本机的靠前，将替换本机的。",
    behind: "不导入：本机的进度不比它落后。",
    endedHere: "不导入：已在本机玩完。",
    endedThere: "在备份中已经玩完，本机的也将结束。",
  },
  same: (games) => `其中有 ${formatNumber(games)} 局未完成的对局，本机已经有了。`,
  choose: "这两局只能留一局，要留哪一局？",
  ours: "本机的",
  theirs: "备份里的",
  oursLost: "本机的那一局将被放弃。",
  theirsLeft: "备份里的那一局不会导入。",
  unreadable: (games) => `其中有 ${formatNumber(games)} 局无法读取，不会导入。`,
  nothingElse: "除此之外，这份备份没有新内容。",
  nothingToImport: "这份备份没有可以导入的内容。",
};
