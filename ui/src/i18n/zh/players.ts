import type { Catalogue } from "../en";

export const playerForm: Catalogue["playerForm"] = {
  title: "玩家",
  newTitle: "新玩家",
  edit: "头像、名字和玩法",
  face: "头像",
  name: "名字（可以不填）",
  littleOneHelp: "给还不识字的孩子：闯关不会输，有小手指引，打开设置要请大人帮忙。",
  shared: "这几项对所有玩家都一样。",
  save: "保存",
  addIt: "添加",
  nameTooLong: (most) => `名字最多 ${most} 个字。`,
  tooMany: (most) => `这里最多有 ${most} 位玩家，请先移除一位。`,
  outOfReach: "有些进度暂时无法读取，或来自更新版本的百兽园。",
  remove: "移除这位玩家",
  removeTitle: "移除这位玩家？",
  removeWarning: (name, days) => `${days} 天内可以在设置中恢复${name}，之后其进度将被删除。`,
  isRemoved: (name) => `已移除${name}。`,
  erasedIn: (days) => `已移除 · 还剩 ${days} 天`,
  restore: "恢复",
  restoreNamed: (name) => `恢复${name}`,
  isBack: (name) => `${name}回来了。`,
};

export const grownUp: Catalogue["grownUp"] = {
  title: "请大人来",
  toGoOn: "答对这道题就能继续。",
  toConfirm: "答对这道题即为确认。",
  wrong: "不对，换一道：",
  erase: "删除",
};

export const familyBackup: Catalogue["familyBackup"] = {
  whose: "导出",
  everyone: "所有玩家",
  only: (name) => `仅${name}`,
  whoIsThis: "这是谁的进度？",
  mine: "我的",
  newPlayer: "新玩家",
  leftOut: "不导入",
  askFirst: "请先选择这是谁的进度。",
  becomesNew: "将作为新玩家加入，其他人的进度不变。",
  comesBack: (name) => `${name}已被移除，将会恢复。`,
  mergesWith: (name) => `将与${name}现有的进度合并，最高分不会降低。`,
  nothingNewFor: (name) => `${name}已经有这些进度了。`,
  change: "选择导入给谁",
  noRoom: (most) => `这里最多有 ${most} 位玩家。请少导入一位，或先移除一位。`,
  tooMuch: "所有玩家未完成的对局加起来太多了，请逐个导出。",
};

export const duels: Catalogue["duels"] = {
  guest: "客人",
  others: "客人",
  title: "家人对战",
  rival: "对手",
  startedHere: "这里是在你的头像下开始的对局，不论由谁来下。",
  score: (first, wins, second, losses) => `交手战绩：${first} ${wins} 胜，${second} ${losses} 胜`,
  draws: (draws) => `${draws} 局和棋`,
};
