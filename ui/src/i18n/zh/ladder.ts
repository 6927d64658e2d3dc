import type { Catalogue } from "../en";

export const ladder: Catalogue["ladder"] = {
  characters: {
    rat: { name: "小老鼠", style: "东跑西窜，常常看漏。" },
    cat: { name: "小花猫", style: "先扑上去，再动脑筋。" },
    dog: { name: "小黄狗", style: "热情好客，容易上当。" },
    wolf: { name: "大灰狼", style: "会算几步，专捉落单的。" },
    leopard: { name: "金钱豹", style: "眼疾手快，不放过疏忽。" },
    tiger: { name: "大老虎", style: "沉得住气，很少失手。" },
    lion: { name: "大狮子", style: "看得很远，毫不留情。" },
    elephant: { name: "象大师", style: "最强的对手，祝你好运。" },
    parrot: { name: "小鹦鹉", style: "学你的棋力，从不放水。" },
  },
  parrot: {
    tag: "和你棋力相当",
    learning: "靠不用提示、不悔棋的对局摸清你的水平。",
    atItsBest: "最多只能和象大师一样强。",
  },
  the: (name) => name,
  play: (name) => `挑战${name}`,
  resume: "继续对局",
  styleOf: ({ name, style }) => `${name}：${style}`,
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
};
