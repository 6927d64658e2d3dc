// A draft in the address, so that it outlasts a reload: #setUp:l6-7-7-7-7-7-7-7-T6-w:both-noChasing
import type { JungleOptions, Side } from "../../../protocol";
import type { Route } from "../../../state/routes";
import { HOUSE_RULES } from "../rule-diagrams";
import { type Draft, positionOf } from "./draft";

export type SetUpRoute = Extract<Route, { screen: "setUp" }>;

const SWITCHES = ["noChasing", ...HOUSE_RULES] as const;

/** The rules are the jumps, and then the name of each switch that is on. */
export function routeOf(draft: Draft, foot?: Side): SetUpRoute {
  const rules = [draft.options.jumps, ...SWITCHES.filter((name) => draft.options[name])].join("-");
  const position = positionOf(draft).replace(/[/ ]/g, "-");
  return { screen: "setUp", position, rules, foot };
}

export function positionIn({ position }: SetUpRoute): string | undefined {
  return position?.replace(/-(\w)$/, " $1").replace(/-/g, "/");
}

export function optionsIn({ rules = "" }: SetUpRoute): JungleOptions {
  const words = rules.split("-");
  const jumps = (["lion", "both"] as const).find((name) => name === words[0]) ?? "sideways";
  const switches = SWITCHES.map((name) => [name, words.includes(name)]);
  return { jumps, faceToFace: false, mirrored: false, ...Object.fromEntries(switches) };
}

export function isSameDraft(one: SetUpRoute, other: SetUpRoute): boolean {
  return one.position === other.position && one.rules === other.rules;
}
