import type { Catalogue } from "../en";
import { formatNumber } from "../numbers";
import { home } from "./home";

export const journey: Catalogue["journey"] = {
  ...home.journey,

  hard: "困难关卡",
  states: { locked: "未解锁", skipped: "已跳过" },
  holds: (boss, animal) => `${boss}把${animal}关进了笼子。`,
  freed: (boss, animal) => `${boss}被打败了，${animal}自由了。`,
  rescue: (animal) => `过了这一关，就能救出${animal}！`,
  ahead: (news) => `前方：${news}`,
  goals: "目标",
  within: (moves) => `限 ${moves} 步`,
  collect: (tile) => `收集${tile}`,
  goalLeft: (task, left) => `${task}，${left === 0 ? "已完成" : `还差 ${formatNumber(left)}`}。`,
  hole: "没有格子",
  fire: (special, cell) => `触发${special} ${cell}`,
  finale: "剩余步数奖励！",
  leaveTitle: (level) => `放弃第 ${level} 关？`,
  leaveWarning: "那一关还没玩完。开始别的关卡，那一局就会被放弃。",
  leaveLoses: "开始别的关卡，那一局就到此结束，算作一次失败。",
  endings: { won: "过关！", outOfMoves: "步数用完了", fuse: "计时器归零了", stuck: "无步可走了" },
  close: (percent) => `已经完成了 ${percent}%。`,
  extraTerms: "免费，每局一次。",
  extraCost: "这样过关得一颗星。",
  extraFuses: (moves) => `计时器也会延长 ${moves} 步。`,
  wonWithExtra: "用了额外步数，这次过关得一颗星。",
  stillToDo: "还差：",
  next: "下一关",
  retry: "再试一次",
  skip: "跳过这一关",
  skipLevel: (level) => `跳过第 ${level} 关`,
  skipTitle: (level) => `跳过第 ${level} 关？`,
  unfinished: "未完成",
};
