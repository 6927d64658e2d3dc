import type { Catalogue } from "../en";

export const friends: Catalogue["friends"] = {
  invite: "邀请朋友",
  openLink: "打开链接",
  groups: { yours: "轮到你", later: "稍后", theirs: "等对方", nobodys: "已结束" },
  onDay: (day) => day,
  welcome: {
    title: "用链接和朋友玩",
    how: "整局游戏都在链接里。用任何聊天工具发出去就行，不用注册。",
    ways: [
      "下斗兽棋，每走一步发一条链接。",
      "玩完经典模式、每日挑战或一个关卡，向朋友发起挑战。",
      "在工坊里做一个关卡，发给朋友。",
    ],
  },
  scores: { title: "你的战绩", friend: "朋友", races: "挑战" },
  removing: {
    tidy: "整理",
    done: "完成",
    label: (row) => `移除“${row}”`,
    title: "要移除吗？",
    named: (row) => `“${row}”会从列表中移除。`,
    remove: "移除",
  },
  opening: { label: "朋友发来的消息", placeholder: "把整条消息粘贴到这里", open: "打开" },
  arrival: {
    title: "朋友的链接",
    notNow: "以后再说",
    openingAs: (name) => `不是${name}？`,
    cannotOpen: "这条链接打不开",
    nothingChanged: "你的游戏没有任何改动。",
    pasteInstead: "粘贴链接",
    inApp: "你正在别的应用里，它会另存一份进度，也可能把它清除。这条链接在这里照样能玩。",
    elsewhere: "平时在应用或别的浏览器里玩？把链接粘贴到那边的“朋友”页就行。",
  },
  faults: {
    noLink: "这段文字里没有百兽园的链接。",
    linkTextTooLong: "这段文字太长了。请只粘贴带链接的那条消息。",
    linkTooLong: "这条链接太长了，不是百兽园生成的。",
    linkCut: "这条链接不完整。请完整复制，或者请朋友再发一次。",
    linkAltered: "这条链接被改动过。请朋友再发一次吧。",
    linkNewer: "这条链接来自更新的百兽园。请先更新游戏，再打开它。",
    linkIllegalMove: "这条链接里有一步不合规则。",
    linkBadLevel: "这条链接里的关卡有问题，或者还没有人赢过。",
  },
};
