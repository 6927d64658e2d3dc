import type { Catalogue } from "../en";

const DUG = ["条纹", "爆花", "彩弹"];

export const powers: Catalogue["powers"] = {
  each: {
    spray: {
      name: "喷水",
      line: "喷掉整行",
      does: (rows) => (rows === 1 ? "消除一整行。" : `消除 ${rows} 整行。`),
      prompts: ["选一行来喷水"],
    },
    dive: {
      name: "飞扑",
      line: "扑掉整列",
      does: (columns) => (columns === 1 ? "消除一整列。" : `消除 ${columns} 整列。`),
      prompts: ["选一列扑下去"],
    },
    hop: {
      name: "蹦跳",
      line: "跳出一个叉",
      does: (cells) => `沿两条斜线消除，每个方向最多 ${cells} 格。`,
      prompts: ["选两条斜线的交点"],
    },
    stomp: {
      name: "跺脚",
      line: "踩碎一片",
      does: (blows) => `在 3×3 的格子上踩 ${blows} 下。`,
      prompts: ["选一处踩下去"],
    },
    graze: {
      name: "开饭",
      line: "吃掉同类方块",
      does: (tiles) => `由近到远，吃掉最多 ${tiles} 个你选的那种方块。`,
      prompts: ["选一个方块来吃"],
    },
    gnaw: {
      name: "啃咬",
      line: "咬碎障碍",
      does: (cells) => `咬一个格子和离它最近的障碍，一共最多 ${cells} 格。`,
      prompts: ["选第一口咬哪一格"],
    },
    juggle: {
      name: "杂耍",
      line: "任意两个互换",
      does: () => "交换任意两个能移动的方块，多远都行。",
      prompts: ["选一个方块抛起来", "再选一个和它交换"],
    },
    sidle: {
      name: "横行",
      line: "滑动整行",
      does: () => "让一行横着滑动，从一头出去的方块会从另一头进来。",
      prompts: ["选一个方块来滑动", "选它要滑到这一行的哪一格"],
    },
    dazzle: {
      name: "炫彩",
      line: "把方块变成同类",
      does: (tiles) => `把附近最多 ${tiles} 个方块变成你选的那一种。`,
      prompts: ["选一个方块当样子"],
    },
    dig: {
      name: "挖宝",
      line: "挖出特殊方块",
      does: (size) => `挖出一个${DUG[size - 1]}，换掉原来的方块。`,
      prompts: ["选一处来挖"],
    },
    swarm: {
      name: "蜂群",
      line: "放出蜜蜂",
      does: (bees) => `从一个方块放出 ${bees} 只蜜蜂，飞向你需要的目标。`,
      prompts: ["选蜜蜂起飞的地方"],
    },
    roar: {
      name: "怒吼",
      line: "特殊方块加倍",
      does: () => "引爆一个特殊方块，威力和两个组合一样。",
      prompts: ["选一个特殊方块来吼"],
    },
    doze: {
      name: "打盹",
      line: "增加步数",
      does: (moves) => `消除一格，增加 ${moves} 步，每根引线也延长 ${moves} 步。`,
      prompts: ["选一格睡上去"],
    },
  },
  twists: {
    fourColours: { name: "四种方块", does: "这一关的方块仅有四种。" },
    freeFire: { name: "免费引爆", does: "点一下特殊方块不扣步数。" },
    encore: { name: "再来一步", does: "走出 3 连消或更多，这一步就还给你。" },
    eager: { name: "精神十足", does: "绝招蓄力快一倍。" },
    nap: { name: "午睡时间", does: "伙伴们睡着了，不能用绝招。" },
  },
  chargesWith: (count, tile) => `消除 ${count} 个${tile}就能蓄满。`,
  strength: (strength) => `${strength} 级`,
};
