import type { Catalogue } from "../en";
import { elements } from "./elements";

const { swap, moss, fuse } = elements.mechanics;

export const littleJourney: Catalogue["littleJourney"] = {
  mechanics: {
    swap: [swap[0], "把上面的进度条填满，就能得到气球。"],
    moss: [moss[0], "特殊方块也能清除苔藓。"],
    fuse: [fuse[0], "慢慢来，这些计时器不会倒数。"],
    boss: ["首领不过是吓唬人。", "它扔来的东西都会弹开。"],
  },
  rules: "小宝贝玩的时候不限步数，伙伴还会扔来特殊方块帮忙。",
  task: (task) => `${task}！`,
  blusters: (boss) => `${boss}不过是吓唬人，伤不到你。`,
  gift: (special, cell) => `伙伴扔来了礼物：${special} ${cell}。`,
  won: "你做到了！",
  balloon: "过关，得到气球",
  balloons: (count) => `${count} 个气球`,
  balloonsTitle: "气球",
  expeditionBalloons: "远征气球",
};
