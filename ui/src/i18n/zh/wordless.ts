import type { Catalogue } from "../en";

export const wordless: Catalogue["wordless"] = {
  sayAgain: "再说一遍",
  nameAndFact: (name, fact) => `${name}。${fact}`,
  flip: {
    goal: "吃光对方的动物，你就赢啦。",
    flip: "可以把这枚棋翻开。",
    step: (animal) => `你的${animal}可以走到这里。`,
    trade: "它们一样大，会一起离开。",
    took: (animal, prey) => `${animal}吃掉了${prey}。`,
    bothLeft: "它们一样大，一起离开了。",
  },
};
