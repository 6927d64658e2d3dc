import type { Catalogue } from "../en";
import { race } from "./race";

export const trailRace: Catalogue["trailRace"] = {
  trailOf: (monday) => `${monday}那一周的小径`,
  checking: "正在重走一遍，检查成绩…",
  reply: (trail, run) => `${trail}：这是我最好的一趟。${run}`,
  youLead: "你领先",
  theyLead: (friend) => `${friend}领先`,
  level: "你们打平了",
  wonIt: "走完了小径",
  walk: "应战",
  compare: "比一比",
  sendBest: "发送最好的一趟",
  terms: "你们走同一条小径，可选的动物也一样。想走几次都可以。",
  ranking: "各算最好的一趟：先比走过的站数，再比得分。",
  known: (friend) => `你已经收到过${friend}的这一趟，或是更好的一趟。`,
  own: "这是你自己的成绩，把它发给朋友吧。",
  locked: (monday) => `这条小径要到${monday}才对你开放。`,
  littleOne: "小宝贝不会输，所以不和朋友比成绩。",
  removals: {
    sent: race.removals.sent,
    locked: "再次打开链接就能找回。",
    toPlay: "再次打开链接就能找回。",
    toAnswer: "你的成绩还没有发出。再次打开链接就能找回。",
    compared: "你自己的最好成绩仍会留在纪录中。",
  },
};
