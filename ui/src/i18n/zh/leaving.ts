import type { Catalogue } from "../en";

export const leaving: Catalogue["leaving"] = {
  restart: {
    discards: "当前这一局将被放弃。",
    keepsScore: "本局到此结束，已得的分数仍计入最高分。",
    records: "本局到此结束，并记入战绩。",
    endsAttempt: "只有第一次挑战计入成绩。它将按现在的得分结束，不能复盘，之后都是练习。",
  },
  restartLevel: "这一局到此结束，算作一次失败。",
  endAttempt: "结束挑战",
  endAttemptTitle: "结束这次挑战？",
  attemptEnded: "挑战结束",
  giveUp: "放弃",
  replaceTitle: "替换练习中的那一局？",
  replace: "替换",
  discardTitle: "放弃这局练习？",
  discard: "放弃",
  discardNamed: (game) => `放弃：${game}`,
  unfinished: "那一局还没玩完，将不再保留。",
};
