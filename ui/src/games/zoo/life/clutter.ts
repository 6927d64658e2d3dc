// How good a place is for an animal, among the things and the animals that are already there.
import { yAt } from "../../../kit/scenery/strokes";
import type { Stance } from "./cast";
import { type Box, coverage, type Field, NEAREST, overhang, overlap } from "./field";
import type { Fixture } from "./fixtures";
import { takesToWater, wetnessAt } from "./water";

interface Crowd {
  field: Field;
  fixtures: Fixture[];
  placed: Stance[];
}

/** The most of an animal that one thing may hide, and that may be off the field. */
const MOST_HIDDEN = 0.55;
const MOST_OVERHANG = 0.35;

export function boxOf({ x, y, lift, size, dweller }: Stance): Box {
  // A shadow has a label under it.
  const label = dweller.isShadow ? 30 : 0;
  return {
    x,
    y: y - lift + label,
    wide: Math.max(size * 0.86, dweller.labelWidth ?? 0),
    tall: size * 0.86 + label,
  };
}

function hides(front: Box & { order: number }, stance: Stance): boolean {
  return front.order > stance.order && coverage(boxOf(stance), front) > MOST_HIDDEN;
}

/** Whether it could be seen and tapped there, and so could every other animal. */
export function isInSight(stance: Stance, { field, fixtures, placed }: Crowd): boolean {
  const bodyOf = (animal: Stance) => ({ ...boxOf(animal), order: animal.order });
  return (
    overhang(field, boxOf(stance)) <= MOST_OVERHANG &&
    ![...fixtures, ...placed.map(bodyOf)].some((front) => hides(front, stance)) &&
    !placed.some((other) => hides(bodyOf(stance), other))
  );
}

/** Whether an animal that never leaves the water would be partly out of it. */
export function isStranded(field: Field, stance: Stance): boolean {
  return (
    stance.dweller.keeps === "water" && wetnessAt(field, stance.dweller, stance, stance.size) < 1
  );
}

/** The cost of a swimmer being on land, a walker in water, or either astride the shore. */
function unease(field: Field, stance: Stance): number {
  const { dweller, size, lift } = stance;
  if (dweller.gait === "fly" || lift > 0) return 0;
  if (isStranded(field, stance)) return 4;
  const wetness = wetnessAt(field, dweller, stance, size);
  const astride = wetness > 0 && wetness < 1 ? 0.15 : 0;
  if (!takesToWater(field, dweller)) return astride + 0.3 * wetness;
  return astride + (dweller.gait === "swim" ? 0.3 * (1 - wetness) : 0);
}

/** How far a swimmer would lie over the raft that a thing stands on. */
function aground(stance: Stance, { x, y, footing }: Fixture): number {
  if (!footing || stance.draught === 0) return 0;
  const { size, lift } = footing;
  return overlap(boxOf(stance), { x, y: y - lift + size * 0.18, wide: size, tall: size * 0.3 });
}

/** Nought for a clear place in its element. To hide the whole of a thing costs 1.5. */
export function clutter(stance: Stance, { field, fixtures, placed }: Crowd): number {
  const box = boxOf(stance);
  const costs = [
    ...fixtures
      .filter((fixture) => fixture !== stance.at)
      .map((fixture) => overlap(box, fixture) * (fixture.purpose ? 1.5 : 0.15)),
    ...fixtures.map((fixture) => aground(stance, fixture)),
    ...placed.map((other) => overlap(box, boxOf(other)) * 2.5),
    overhang(field, box) * 4,
    Math.max(0, box.y + stance.lift - yAt(field.frame, NEAREST / 100)) / 40,
    unease(field, stance),
  ];
  return costs.reduce((sum, cost) => sum + cost);
}
