// Where a piece can stand, where it is first shown, and where a pointer is.
import { t } from "../../../i18n";
import { frameOfWindow } from "../../../kit/scenery/canvas";
import type { Habitat, Purpose, Spot } from "../../../protocol";
import { overview } from "../../../state/overview";
import { dwellerOf, piecesOf } from "../life/cast";
import { isWet, pointOf } from "../life/field";
import type { Piece } from "../life/fixtures";
import { residentsOf } from "../residents";

/** A layout that looks well if the player moves nothing: the tall things stand at the back. */
const USUAL: Record<Purpose, Spot> = {
  drink: { across: 26, depth: 50 },
  shelter: { across: 32, depth: 20 },
  eat: { across: 74, depth: 32 },
  climb: { across: 80, depth: 62 },
  play: { across: 44, depth: 68 },
};
/** Pieces this far apart, in percent, do not crowd each other. */
const ELBOW_ROOM = 28;
/** How much further one of the five things reaches than an ornament. */
const THING_REACH = 8;
const GRID = 6;

/** The nearest spot that Rust allows. */
export function onPlot({ across, depth }: Spot): Spot {
  const { least, most } = overview.peek().zoo.limits.plot;
  const within = (value: number, side: keyof Spot): number =>
    Math.min(Math.max(Math.round(value), least[side]), most[side]);
  return { across: within(across, "across"), depth: within(depth, "depth") };
}

/** `ground` is the element that reaches from the horizon to the foot of the scene. */
export function spotUnder({ clientX, clientY }: PointerEvent, ground: Element): Spot {
  const { left, top, width, height } = ground.getBoundingClientRect();
  return { across: (100 * (clientX - left)) / width, depth: (100 * (clientY - top)) / height };
}

/** A spot with room round it, on dry land if there is any. */
export function freeSpot(habitat: Habitat, piece: Piece): Spot {
  const { least, most } = overview.peek().zoo.limits.plot;
  const frame = frameOfWindow(390, 780);
  const field = { habitat, frame, left: 0, right: frame.width };
  const pieces = piecesOf(habitat);
  const things = pieces.filter((other) => "purpose" in other).map(({ spot }) => spot);
  // A free animal makes way, and a shadow does not.
  const caged = residentsOf(habitat).filter(({ freed }) => !freed);
  const shadows = caged.map(({ animal }) => dwellerOf(animal).home);

  function worth(spot: Spot): number {
    const distanceTo = (other: Spot): number =>
      Math.hypot(other.across - spot.across, 1.4 * (other.depth - spot.depth));
    const roomFrom = (others: Spot[]): number => Math.min(ELBOW_ROOM, ...others.map(distanceTo));
    const room = roomFrom(pieces.map((other) => other.spot));
    const site = 2 * roomFrom(shadows) - (isWet(field, pointOf(field, spot)) ? ELBOW_ROOM : 0);
    if ("purpose" in piece) return 4 * room + site - distanceTo(USUAL[piece.purpose]);
    // Ornaments are small, so they stand close to each other sooner than in water or on a thing.
    return 2 * Math.min(room, roomFrom(things) - THING_REACH) + site + spot.depth / 10;
  }

  let best = least;
  for (let across = least.across + GRID; across < most.across; across += GRID)
    for (let depth = least.depth + 2 * GRID; depth < most.depth - GRID / 2; depth += GRID)
      if (best === least || worth({ across, depth }) > worth(best)) best = { across, depth };
  return best;
}

/** Such as "at the back, on the left". */
export function describeSpot(spot: Spot): string {
  const { least, most } = overview.peek().zoo.limits.plot;
  const third = (side: keyof Spot): number =>
    Math.floor((3 * (spot[side] - least[side])) / (most[side] - least[side] + 1));
  return t().building.places[3 * third("depth") + third("across")] ?? "";
}
