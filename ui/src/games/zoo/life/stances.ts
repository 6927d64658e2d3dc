// Where each animal stands and in what pose: at the thing that it uses, or in a clear place.
import { yAt } from "../../../kit/scenery/strokes";
import type { Purpose } from "../../../protocol";
import type { Dweller, Stance } from "./cast";
import { clutter, isInSight, isStranded } from "./clutter";
import { canUse, type Errands } from "./errands";
import { type Field, NEAREST, type Point, pointOf, scaleAt } from "./field";
import { type Fixture, pointOn } from "./fixtures";
import { bearingAt, DRY } from "./water";

/** An animal's size in the table is for a card. Among things it is smaller. */
const AMONG_THINGS = 0.8;
const LEANS: Partial<Record<Purpose, number>> = { drink: 13, eat: 6 };
/** On an upright screen the sky down to here is full of words. */
const UNDER_WORDS = 124;

function standing(field: Field, dweller: Dweller, { x, y }: Point): Stance {
  const size = dweller.size * AMONG_THINGS * scaleAt(field, y);
  return {
    dweller,
    at: null,
    x,
    y,
    lift: 0,
    size,
    order: y,
    facesRight: false,
    lean: 0,
    crouch: 1,
    ...bearingAt(field, dweller, { x, y }, size),
  };
}

/** On its seat, if it has one. */
function seated(field: Field, dweller: Dweller, at: Fixture, seat: [number, number]): Stance {
  const { x, y } = pointOn(at, seat);
  const usual = standing(field, dweller, at);
  const isDozing = at.purpose === "shelter";
  return {
    ...usual,
    at,
    x,
    lift: at.y - y,
    size: isDozing
      ? Math.min(usual.size * 0.85, at.size * 0.56)
      : Math.min(usual.size, 80 * scaleAt(field, at.y)),
    order: at.order + 1,
    facesRight: x < (field.left + field.right) / 2,
    crouch: isDozing ? 0.86 : 1,
    ...DRY,
  };
}

/** On either side of a thing and facing it, from a little behind to well in front. */
function beside(field: Field, dweller: Dweller, at: Fixture): Stance[] {
  const rows = at.look.isFlat
    ? [
        [0.42, -0.16],
        [0.32, -0.02],
        [0.3, -0.27],
      ]
    : [
        [0.42, 0.03],
        [0.34, 0.14],
        [0.14, 0.3],
      ];
  // A swimmer keeps clear of the raft that a thing stands on.
  const wide = at.footing && dweller.draught ? at.footing.size : at.wide;
  return rows.flatMap(([out = 0, down = 0]) =>
    [-1, 1].map((side) => {
      const y = at.y + down * at.size;
      const { size } = standing(field, dweller, { x: at.x, y });
      const stance = standing(field, dweller, { x: at.x + side * (wide * out + size * 0.39), y });
      // One that flies hovers at the height of what it came for.
      const lift = dweller.gait === "fly" && !at.look.isFlat ? at.tall * 0.3 : 0;
      const lean = (at.purpose && LEANS[at.purpose]) ?? 0;
      return { ...stance, at, lift, order: Math.max(y, at.order + 1), facesRight: side < 0, lean };
    }),
  );
}

/** At home, and then all over the field. */
function roaming(field: Field, dweller: Dweller, home: Point): Stance[] {
  const places = [home];
  for (let depth = dweller.gait === "fly" ? -12 : 6; depth <= NEAREST; depth += 6)
    for (let x = field.left + 36; x < field.right - 30; x += 26)
      places.push({ x, y: yAt(field.frame, depth / 100) });
  return places.map((place) => standing(field, dweller, place));
}

/** With less depth to stand in, the animals keep their order and spread out evenly. */
function homeOf(field: Field, dweller: Dweller, cast: Dweller[]): Point {
  const { width, height } = field.frame;
  if (width <= height) {
    const { x, y } = pointOf(field, dweller.home);
    return { x, y: Math.max(y, UNDER_WORDS + dweller.size * 0.7) };
  }
  const rank = [...cast].sort((one, other) => one.home.across - other.home.across).indexOf(dweller);
  const across = 15 + (70 * rank) / Math.max(1, cast.length - 1);
  return pointOf(field, { across, depth: Math.min(dweller.home.depth, 56) });
}

/** Places the whole cast, each where it hides least. The same errands give the same stances. */
export function stancesOf(
  field: Field,
  cast: Dweller[],
  fixtures: Fixture[],
  errands: Errands,
): Stance[] {
  const parts = cast.map((dweller) => {
    const at = fixtures.find(
      (each) => each.purpose && errands[each.purpose] === dweller.id && canUse(dweller, each),
    );
    const uses = !at
      ? []
      : at.look.seat
        ? [seated(field, dweller, at, at.look.seat)]
        : beside(field, dweller, at);
    return { dweller, uses, freedom: uses.length || Number.MAX_SAFE_INTEGER };
  });
  const placed: Stance[] = [];
  // Those with the fewest places to choose from go first.
  for (const { dweller, uses } of parts.sort((one, other) => one.freedom - other.freedom)) {
    const crowd = { field, fixtures, placed };
    const home = homeOf(field, dweller, cast);
    // With no room at its thing, an animal stays away. The first pair of places there looks best.
    const free = uses.filter((stance) => isInSight(stance, crowd) && !isStranded(field, stance));
    const choices = free.length > 0 ? free : roaming(field, dweller, home);
    const costs = choices.map(
      (stance) =>
        clutter(stance, crowd) +
        (stance.at
          ? Math.floor(uses.indexOf(stance) / 2) * 0.1
          : Math.hypot(stance.x - home.x, stance.y - home.y) / 700),
    );
    placed.push(choices[costs.indexOf(Math.min(...costs))] as Stance);
  }
  return cast.map((dweller) => placed.find((stance) => stance.dweller === dweller) as Stance);
}
