import type { Obstacle, Target } from "../../protocol";
import { counted, formatNumber } from "../numbers";
import { list, pluralOf, withArticle } from "./grammar";

/** So many of something that a goal counts, or of the steps towards one. */
export interface Things {
  kind: Target["kind"] | "health" | "hit" | "row" | "tile";
  count: number;
  /** The name of the tile, of the boss whose health it is, or of the obstacle that is hit. */
  name: string;
}

/** What a move is sure to do, beside what another did `instead`. */
export interface Deed extends Things {
  instead: number;
  /** Whether it meets its goal, so that its count is exact. */
  isLast?: boolean;
}

type Verb = [does: string, did: string, done?: string];
const BREAK: Verb = ["breaks", "broke", "broken"];
const CLEAR: Verb = ["clears", "cleared"];
const FIRE: Verb = ["fires", "fired"];

/** What is done to each kind of thing, and its noun for one and for several, unless it has a name. */
const WORDS: Record<Things["kind"], [verb: Verb, one?: string, several?: string]> = {
  colour: [["collects", "collected"]],
  ice: [BREAK, "ice", "ice"],
  crate: [BREAK, "crate"],
  vine: [["cuts", "cut"], "vine"],
  moss: [CLEAR, "moss", "moss"],
  fuse: [["stops", "stopped"], "timer"],
  coconut: [["brings down", "brought down"], "coconut"],
  stripe: [FIRE],
  bomb: [FIRE],
  burst: [["sets off", "set off"], "bundle of dynamite", "bundles of dynamite"],
  bee: [["sends", "sent"]],
  egg: [["hatches", "hatched"], "egg"],
  honey: [["gathers", "gathered"], "honey", "honey"],
  animal: [["frees", "freed"], "hidden animal"],
  health: [["takes", "took", "taken"], "health", "health"],
  hit: [["lands", "landed"], "hit"],
  row: [["lowers", "lowered"], "row"],
  tile: [CLEAR, "tile"],
};

function amountOf({ kind, count, name }: Things): string {
  const [, one = name.toLowerCase(), several] = WORDS[kind];
  return counted(count, one, several ?? pluralOf(one));
}

const inSentence = (boss: string): string => boss.replace(/^The/, "the");

/** "at least 3 crates", "a crate" or "the last crate". */
function leastOf(deed: Deed): string {
  const amount = amountOf(deed);
  const noun = amount.replace(/^1 /, "");
  if (deed.isLast) return `the last ${noun}`;
  const [, one, several] = WORDS[deed.kind];
  const isUncountable = several !== undefined && several === one;
  if (deed.count > 1 || isUncountable) return `at least ${amount}`;
  return withArticle(noun);
}

function objectOf(deed: Deed): string {
  const { kind, name, count, isLast } = deed;
  if (kind === "row") return count === 1 ? "a coconut" : `coconuts by ${leastOf(deed)} in all`;
  if (kind === "hit") return `${leastOf(deed)} on ${name}`;
  if (kind !== "health") return leastOf(deed);
  return isLast
    ? `the last of ${inSentence(name)}'s health`
    : `${leastOf(deed)} from ${inSentence(name)}`;
}

/** Says a verb once for as long as it stays the same: "collects 5 chicks and 3 whales". */
function told(deeds: Deed[], tense: 0 | 1 | 2, object: (deed: Deed) => string): string {
  const verbs = deeds.map(({ kind }) => WORDS[kind][0][tense] ?? WORDS[kind][0][1]);
  const verbAt = (index: number): string =>
    verbs[index] === verbs[index - 1] ? "" : `${verbs[index]} `;
  return list(deeds.map((deed, index) => `${verbAt(index)}${object(deed)}`));
}

/** It lacks its full stop. */
function missed(deeds: Deed[]): string {
  const instead = ({ kind, instead }: Deed): string =>
    kind === "row" && instead > 0 ? `them by ${instead}` : `${instead || "none"}`;
  const [{ count } = { count: 0 }] = deeds;
  const didNothing = deeds.every((deed) => deed.instead === 0);
  const nothing = deeds.length > 1 ? "did neither" : count === 1 && "did not";
  const yours = (didNothing && nothing) || told(deeds, 1, instead);
  return `The gold move would have ${told(deeds, 2, objectOf)}. Yours ${yours}`;
}

/** "The Boar had 2 health left", "you ended 3 ice short", or both. */
function shortfall(left: Things[], short: (things: string) => string): string {
  const boss = left.find(({ kind }) => kind === "health");
  const others = list(left.filter((things) => things !== boss).map(amountOf));
  const survivor = boss && `${boss.name} had ${amountOf(boss)} left`;
  const text = [survivor, others && short(others)].filter(Boolean).join(", and ");
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}`;
}

/** What moves do for a level's goals, and how a game ended against them. */
export const deeds = {
  obstacles: {
    ice: "the ice",
    crate: "the crates",
    vine: "the vines",
    moss: "the moss",
    egg: "the eggs",
    hive: "the hives",
    grass: "the grass",
  } satisfies Record<Obstacle, string>,
  /** It follows "This move", as the gains do. */
  does: (deeds: Deed[]) => told(deeds, 0, objectOf),
  missed: (deeds: Deed[]) => `${missed(deeds)}.`,
  /** The same, when that goal alone was left unmet, by so many. */
  missedAndShort: (deed: Deed, short: number, tookExtraMoves: boolean): string => {
    const left = formatNumber(short);
    if (deed.kind === "health") return `${missed([deed])}, and it survived with ${left}.`;
    return `${missed([deed])}, and ${tookExtraMoves ? "your moves ran out" : "you ended"} ${left} short.`;
  },
  missedWin: "The gold move would have won the level at once.",
  missedStar: (stars: number) =>
    `The gold move would have won at once, with more than your ${counted(stars, "star")}.`,
  missedTimer: (isOnlyOne: boolean): string =>
    `The gold move would have stopped ${isOnlyOne ? "the timer" : "one of the timers"} that ran out.`,

  endedShort: (left: Things[]) => `${shortfall(left, (things) => `you ended ${things} short`)}.`,
  shortBeforeExtraMoves: (left: Things[]) =>
    `${shortfall(left, (things) => `you were ${things} short`)} before the extra moves.`,
  timerRanOut: "A timer ran out.",
  laterTimer: "In the end a timer ran out.",
  shortOfStar: (points: number) => `You were ${counted(points, "point")} short of another star.`,
  shortOfMedal: (points: number, medal: string) =>
    `You ended ${counted(points, "point")} short of ${medal.toLowerCase()}.`,
};
