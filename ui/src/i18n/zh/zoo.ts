import type { zoo as english } from "../en/zoo";
import { facts } from "./animal-facts";
import { home } from "./home";

export const zoo: typeof english = {
  ...home.zoo,
  facts,
  habitats: "栖息地",
  visit: "去百兽园",
  unmet: "尚未解救",
  beatBoss: "打败首领",
  tapOne: "点一点动物，认识一下吧。",
  noneYet: "点一点剪影，看看怎样解救它。",

  isFree: (name) => `${name}自由啦！`,
  welcome: "欢迎来到你的百兽园！",
  welcomed: (count) => `你的成绩新解救了 ${count} 只动物。`,
  meet: "去看看它们",
  hello: "打个招呼",

  takeAlong: "带它同行",
  leaveHere: "留在园里",
  withYou: (name) => `${name}将与你同行。`,
  staysHere: (name) => `${name}留在园里，狮子与你同行。`,
  companion: "你的伙伴",

  regionDone: (region) => `${region}通关！`,
  regionCrossed: (region) => `走过了${region}！`,
  onTo: (region) => `前往${region}`,
  celebrate: (region) => `在${region}庆祝`,
  toSummit: "登上顶峰",
  ending: (won, levels) =>
    `你闯过了${won === levels ? `全部 ${levels} 关` : ` ${levels} 关中的 ${won} 关`}，动物们都来为你欢呼。谢谢你一路同行！`,
  freed: "已解救动物",
};
