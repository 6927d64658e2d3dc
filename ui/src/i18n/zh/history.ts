import type { Catalogue } from "../en";
import { formatNumber } from "../numbers";

export const history: Catalogue["history"] = {
  title: "最近对局",
  all: "全部最近对局",
  result: "查看成绩",
  movesPlayed: "所用步数",
  moves: (moves) => `${formatNumber(moves)} 步`,
  outcomes: { won: "胜", lost: "负", drawn: "和" },
  against: (animal) => `斗兽棋：对战${animal}`,
  practiceOf: (game) => `${game}练习`,
};

export const merging: Catalogue["merging"] = {
  games: "未完成的对局",
  outcomes: {
    arrives: "将会导入。",
    setAside: "将会导入并暂存，可以在“玩法”页继续。",
    oursSetAside: "本机的这一局将被暂存，可以在“玩法”页继续。",
    furtherAlong: "是本机那一局后来的进度，将替换本机的。",
    oursReplaced: "本机的这一局将被它后来的进度替换。",
    behind: "无需导入：已保留它后来的进度。",
    endedHere: "无需导入：你后来已经玩完或放弃了这一局。",
    endedThere: "本机的这一局已在备份的设备上玩完或放弃，这里也将结束。",
  },
  same: (games) => `其中有 ${formatNumber(games)} 局未完成的对局，本机已经有了。`,
  choose: "想先玩哪一局？",
  ours: "本机的",
  theirs: "备份里的",
  bothKept: "两局争同一个位置时，都会保留。另一局可以在“玩法”页继续。",
  unreadable: (games) => `其中有 ${formatNumber(games)} 局无法读取，不会导入。`,
  nothingToImport: "这份备份没有可以导入的内容。",
};

export const aside: Catalogue["aside"] = {
  title: "暂存的对局",
  purpose: "导入时若两局争同一个位置，其中一局就暂存在这里。继续它，两局便互换位置。",
  none: "没有暂存的对局。",
  discard: "放弃",
  discardTitle: "放弃这一局？",
  discardWarning: (title, detail) => `${title}（${detail}）将无法找回。`,
};
