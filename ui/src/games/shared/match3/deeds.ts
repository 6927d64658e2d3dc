// Rust's counted gains and a level's goals, in the form that the catalogues make sentences of.
import { t } from "../../../i18n";
import type { Deed, Things } from "../../../i18n/en/deeds";
import type { Gain, Goal, Target } from "../../../protocol";
import type { TileView } from "./script";
import { tileName } from "./speech";

function thingsOf(target: Target, count: number): Things {
  switch (target.kind) {
    case "colour":
    case "stripe":
    case "bomb":
    case "burst":
    case "bee":
      return { kind: target.kind, count, name: tileName(target) };
    default:
      return { kind: target.kind, count, name: "" };
  }
}

/** So much of one of a level's goals, which for a boss's is its health. */
export function partOfGoal(view: TileView, goal: Goal, count: number): Things {
  const boss = "boss" in view && view.boss && view.goals[view.boss.goal] === goal && view.boss.kind;
  return boss
    ? { kind: "health", count, name: t().elements.bosses[boss] }
    : thingsOf(goal.target, count);
}

function isSameTarget(one: Target, other: Target): boolean {
  const colourOf = (target: Target): number => ("colour" in target ? target.colour : 0);
  return one.kind === other.kind && colourOf(one) === colourOf(other);
}

type CountedGain = Extract<Gain, { code: "collects" | "hits" | "lowersCoconut" | "clears" }>;

export function isCounted(gain: Gain): gain is CountedGain {
  return "instead" in gain && gain.code !== "stirs";
}

/** The `view` before the move tells a boss's health, and the last of a goal. */
export function deedOf(gain: CountedGain, view: TileView): Deed {
  switch (gain.code) {
    case "collects": {
      const { target, count, instead } = gain;
      const goals = "goals" in view ? view.goals : [];
      const goal = goals.find((each) => isSameTarget(each.target, target));
      const things = goal ? partOfGoal(view, goal, count) : thingsOf(target, count);
      return { ...things, instead, isLast: goal?.left === count };
    }
    case "hits":
      return { ...gain, kind: "hit", name: t().coach.deeds.obstacles[gain.obstacle] };
    case "lowersCoconut":
      return { ...gain, kind: "row", name: "" };
    case "clears":
      return { ...gain, kind: "tile", name: "" };
  }
}
