import type { Catalogue } from "../en";
import type { Deed, Things } from "../en/deeds";
import { formatNumber } from "../numbers";

/** What is done to each kind of thing, its measure word, and its noun, unless it has a name. */
const WORDS: Record<Things["kind"], [verb: string, unit: string, noun?: string]> = {
  colour: ["收集", "个"],
  ice: ["敲碎", "块", "冰"],
  crate: ["打破", "个", "木箱"],
  vine: ["剪断", "根", "藤蔓"],
  moss: ["清除", "块", "苔藓"],
  fuse: ["停下", "个", "计时器"],
  coconut: ["送达", "个", "椰子"],
  stripe: ["发射", "枚"],
  bomb: ["触发", "个"],
  burst: ["引爆", "捆"],
  bee: ["放飞", "个"],
  egg: ["孵化", "个", "鸟蛋"],
  honey: ["采到", "份", "蜂蜜"],
  animal: ["找出", "个", "小动物"],
  health: ["打掉", "点", "体力"],
  hit: ["打到", "次", ""],
  row: ["下落", "格", ""],
  tile: ["消掉", "块", ""],
};

function amountOf({ kind, count, name }: Things): string {
  const [, unit, noun = name] = WORDS[kind];
  return `${formatNumber(count)} ${unit}${noun}`;
}

function does(deed: Deed): string {
  const { kind, name, isLast } = deed;
  const [verb] = WORDS[kind];
  if (kind === "row") return `至少能让椰子一共${verb} ${amountOf(deed)}`;
  const whose = kind === "health" || kind === "hit" ? name : "";
  return `${isLast ? `能${verb}${whose}最后` : `至少能${verb}${whose}`} ${amountOf(deed)}`;
}

function didInstead({ kind, instead }: Deed): string {
  const [verb, unit] = WORDS[kind];
  if (kind === "row") return instead ? `仅让椰子${verb} ${instead} ${unit}` : `没让椰子${verb}`;
  return instead ? `仅${verb} ${instead} ${unit}` : `一${unit}也没${verb}`;
}

function shortfall(left: Things[]): string {
  const boss = left.find(({ kind }) => kind === "health");
  const others = left.filter((things) => things !== boss).map(amountOf);
  const parts = [
    boss && `${boss.name}还剩 ${amountOf(boss)}`,
    others.length > 0 && `${boss ? "另外" : ""}还差 ${others.join("、")}`,
  ];
  return parts.filter(Boolean).join("，");
}

export const deeds: Catalogue["coach"]["deeds"] = {
  obstacles: {
    ice: "冰块",
    crate: "木箱",
    vine: "藤蔓",
    moss: "苔藓",
    egg: "鸟蛋",
    hive: "蜂巢",
    grass: "草丛",
  },
  does: (deeds) => deeds.map(does).join("，也"),
  missed: (missed) =>
    `金框这步${missed.map(does).join("，也")}；你那步${missed.map(didInstead).join("，")}。`,
  missedAndShort: (missed, short, tookExtraMoves) => {
    const when = tookExtraMoves ? "步数用完时" : "最后";
    const left = `${missed.kind === "health" ? "它还剩" : "还差"} ${formatNumber(short)} ${WORDS[missed.kind][1]}`;
    return `金框这步${does(missed)}，你那步${didInstead(missed)}。${when}${left}。`;
  },
  missedWin: "金框这步能直接过关。",
  missedStar: (stars) => `金框这步能直接过关，而且不止你拿到的 ${stars} 颗星。`,
  missedTimer: (isOnlyOne) => `金框这步能停下${isOnlyOne ? "那个" : "一个"}后来归零的计时器。`,

  endedShort: (left) => `最后${shortfall(left)}。`,
  shortBeforeExtraMoves: (left) => `用额外步数之前，${shortfall(left)}。`,
  timerRanOut: "计时器归零了。",
  laterTimer: "最后是计时器归零了。",
  shortOfStar: (points) => `再得 ${formatNumber(points)} 分就能多一颗星。`,
  shortOfMedal: (points, medal) => `最后离${medal}还差 ${formatNumber(points)} 分。`,
};
