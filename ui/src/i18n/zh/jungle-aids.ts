import type { Catalogue } from "../en";

const list = (names: string[]): string => names.join("、");

export const odds: Catalogue["odds"] = {
  title: "让子",
  none: "不让子",
  youGive: "你让",
  gives: (giver) => `${giver}让`,
  choose: (most) => `点选要让的棋子，最多 ${most} 个`,
  atOdds: "让子棋",
  givenByYou: (animals) => `你让${list(animals)}。`,
  givenBy: (giver, animals) => `${giver}让${list(animals)}。`,
  playedWithout: (giver, animals) => `${giver}让了${list(animals)}。`,
  countsApart: "对手让子时获胜，不算战胜对手，也得不到王冠和百兽园的动物。",
  records: { given: "你让子的对局", received: "对手让子的对局" },
};

export const jungleAids: Catalogue["jungleAids"] = {
  title: "斗兽棋和翻翻棋",
  faces: "棋子样式",
  faceNames: { pictures: "图案", characters: "汉字", both: "图案加汉字" },
  markAttackedHelp: "也标出选中的棋子走到哪里会被吃",
  confirm: "走棋前确认",
  confirmHelp: "先看一看，再点勾号或再点一次那一格",
  prey: (chosen) => `你的${chosen}能吃它`,
  hunter: (chosen) => `能吃你的${chosen}`,
  hunterAfter: (chosen) => `走这一步后能吃你的${chosen}`,
  unsafe: (hunters) => `可能被${list(hunters)}吃掉`,
  takes: (chosen, prey) => `你的${chosen}能吃${list(prey)}。`,
  takenBy: (chosen, hunters) => `${list(hunters)}能吃你的${chosen}。`,
  takenAfter: (hunters) => `走到那里可能被${list(hunters)}吃掉。`,
  previewed: "等待确认，再选一次就走",
  previewOf: (move) => `等待确认：${move}。再选一次这一格就走。`,
  play: "确认",
  callOff: "取消",
  calledOff: "已取消这一步",
};
