import type { Catalogue } from "../en";
import { home } from "./home";

export const ladder: Catalogue["ladder"] = {
  ...home.ladder,
  the: (name) => name,
  play: (name) => `挑战${name}`,
  resume: "继续对局",
  replaceWarning: (name) => `和${name}没下完的那一局将被放弃。`,
  beaten: "已战胜",
  crowned: "已夺得王冠",
  crownRule: "不用提示、不悔棋取胜，就能夺得王冠。",
  crownAtStake: "本局可以夺得王冠",
  forfeitTitle: "放弃王冠？",
  forfeits: {
    hint: "用了提示，这一局仍然可以赢，但得不到王冠。",
    undo: "悔棋之后，这一局仍然可以赢，但得不到王冠。",
  },
  crownWon: (name) => `你夺得了${name}的王冠！`,
  remarks: "斗兽棋对手会说话",
  rulesLine: "图解规则",
};
