import type { Catalogue } from "../en";

export const remarks: Catalogue["remarks"] = {
  personal: {
    rat: {
      greeting: "吱！请手下留情哦。",
      won: "我赢了？我要去告诉小花猫！",
      beaten: "吱，下得真好！去找小花猫试试吧。",
    },
    cat: {
      greeting: "我正打盹呢，那就来一盘吧。",
      won: "喵，我接着睡了。",
      beaten: "我是故意让你的，真的。",
    },
    dog: {
      greeting: "和我下棋？太好啦！",
      won: "我赢啦！再来一盘好不好？",
      beaten: "你赢啦！这盘真好玩！",
    },
    wolf: {
      greeting: "新来的，别让你的伙伴落单。",
      won: "狼群从不空手而归。",
      beaten: "好猎手，我服了。",
    },
    leopard: {
      greeting: "别眨眼，我可快着呢。",
      won: "你眨眼了。",
      beaten: "比我还快？头一回见。",
    },
    tiger: {
      greeting: "慢慢想，我等得起。",
      won: "沉得住气，才能赢。",
      beaten: "比老虎还沉得住气，了不起。",
    },
    lion: {
      greeting: "上前来，让本王看看。",
      won: "王位还是我的。",
      beaten: "精彩！只有象大师比我高明了。",
    },
    elephant: {
      greeting: "请坐，朋友，我们慢慢想。",
      won: "复盘看看吧，大有收获。",
      beaten: "这盘棋，我永远不会忘记。",
    },
    parrot: {
      greeting: "嘎！你一步，我一步！",
      won: "谁最聪明？谁最聪明？",
      beaten: "好棋！好棋！这招我要学。",
    },
  },
  common: {
    took: (animal, other) => [
      `你的${other}，我就收下了。`,
      `我的${animal}等你的${other}很久了。`,
      `你的${other}不要了吗？`,
    ],
    lost: (animal, other) => [
      `哎呀，我的${other}！`,
      `你的${animal}胃口真好。`,
      `我的${other}就这么没了。`,
    ],
    trapped: (_, other) => [`咔嚓！你的${other}掉进陷阱了。`, `你的${other}该当心我的陷阱。`],
    jumped: (animal) => [`看我的${animal}跳过河！`, `我的${animal}可不想弄湿爪子。`],
    swam: () => ["我的鼠想游个泳。", "下水喽，真凉快。"],
    nearsDen: (animal) => [`我的${animal}闻到你的兽穴了。`, "咚咚咚，有人在家吗？"],
    denInDanger: (animal) => [`你的${animal}离我的兽穴太近了。`, `谁请你的${animal}来的？`],
    farFromHome: (animal) => [`你的${animal}离家可真远。`, `你的${animal}胆子不小，敢过河。`],
    drawn: () => ["和棋，交个朋友吧。"],
  },
  said: (name, quote) => `${name}：${quote}`,
  quoted: (words) => `“${words}”`,
};
