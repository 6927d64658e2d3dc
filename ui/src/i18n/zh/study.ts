import type { Catalogue } from "../en";
import { formatNumber } from "../numbers";

export const study: Catalogue["study"] = {
  title: "分析",
  line: "试试别的走法",
  studies: "研究",
  count: (studies) => `${formatNumber(studies)} 份研究`,
  welcome: "双方都由你来走。退回去换一种走法，就会存为一个分支。",
  moveEither: "双方都由你来走",
  newStudy: "新的研究",
  origins: {
    empty: "研究",
    position: "自摆局面",
    pasted: "粘贴的棋谱",
    link: "链接里的局面",
    friend: "与朋友的对局",
    computer: "与电脑的对局",
    practice: "练习对局",
    puzzle: "残局",
  },
  branches: (branches) => `${formatNumber(branches)} 个分支`,

  start: "起点",
  steps: { start: "回到起点", back: "上一步", forward: "下一步", end: "跳到最后" },
  choice: (number, all) => `${all} 种走法中的第 ${number} 种`,
  ways: (ways) => `接下来有 ${ways} 种走法`,

  promote: "设为主线",
  deleteBranch: "从这步删除",
  restore: "撤销删除",
  copy: "复制",
  done: { promote: "已设为主线", deleteBranch: "分支已删除", name: "名称已保存" },
  restored: "分支已恢复",
  name: "名称",
  nameTitle: "给研究命名",
  save: "保存",
  savesItself: "有名称或有你自己走法的研究，都会保存在斗兽棋的“分析”里。",
  nameTooLong: "名称太长了。",

  delete: "删除",
  deleteNamed: (name) => `删除“${name}”`,
  deleteTitle: "删除这份研究？",
  deleteWarning: (name) => `“${name}”和它的所有分支都会删除。`,
  deleted: "研究已删除",
  tooMany: (most) => `最多保存 ${most} 份研究，请先删除一份。`,
  full: (most) => `一份研究最多 ${formatNumber(most)} 步（双方合计），请先删除一个分支。`,
  keys: "分析时，用上下翻页键逐步查看，用起始键和结束键跳到两端。焦点不在棋盘上时，也可以用左右键逐步查看，用上下键切换分支。",
};
