// How water bears an animal: it swims, it wades, or it stands on something that floats.
import type { Bearing, Dweller } from "./cast";
import { type Field, isWet, type Point } from "./field";
import { FOOTINGS } from "./fixtures";

export const DRY: Bearing = { draught: 0, footing: null };

/** The draught of an animal that has stepped into a pond or a stream. */
const WADING = 0.13;
/** The width of an animal's footing, as a share of its size. */
export const FOOTING = 1.15;

/** Whether it likes this habitat's water. The volcano's is lava. */
export function takesToWater({ habitat }: Field, { draught }: Dweller): boolean {
  return draught !== undefined && habitat !== "volcano";
}

export function bearingAt(field: Field, dweller: Dweller, foot: Point, size: number): Bearing {
  if (dweller.gait === "fly" || !isWet(field, foot)) return DRY;
  const footing = takesToWater(field, dweller) ? undefined : FOOTINGS[field.habitat];
  if (footing) return { draught: 0, footing };
  // Near the far bank it is in the shallows, since its waterline cannot be on land.
  const deepest = dweller.draught ?? WADING;
  const draught = [deepest, deepest / 2, deepest / 4].find((share) =>
    isWet(field, { x: foot.x, y: foot.y - share * size }),
  );
  return { draught: draught ?? 0, footing: null };
}

/** How much of the ground that it covers is water, from 0 to 1. */
export function wetnessAt(field: Field, dweller: Dweller, { x, y }: Point, size: number): number {
  const waterline = y - (dweller.draught ?? WADING) * size;
  const [left, right] = [x - size * 0.4, x + size * 0.4];
  const [back, front] = [waterline - size * 0.05, y + size * 0.05];
  const corners = [
    { x: left, y: back },
    { x: right, y: back },
    { x: left, y: front },
    { x: right, y: front },
  ];
  return corners.filter((corner) => isWet(field, corner)).length / corners.length;
}
