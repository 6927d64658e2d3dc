// What stands beside the road: a landmark in each bend, woods at the sides, and plants between.
import type { PictureName } from "../../../../art/names.ts";
import type { PaintContext } from "../../../kit/scenery/scene";
import { fade, isDry, oval, plant, stand } from "../../../kit/scenery/strokes";
import { landOf } from "./lands";
import type { Road } from "./road";

/** In points. */
const SIZES = { landmark: 122, wood: 92, plant: 40 };
const GRID = 46;
/** A land as wide as this has more landmarks and pools, far from the road. */
export const WIDE_LAND = 760;
/** These need no ground under them. */
const AFLOAT: PictureName[] = [
  "sailboat",
  "ship",
  "thing-lifebuoy",
  "island",
  "thing-iceberg",
  "thing-stiltHut",
];

/** Whether a bend has a pool inside it, in place of a landmark. */
export function isPoolBend({ region }: Road, bend: number): boolean {
  const { water, hasLake } = landOf(region);
  return water !== undefined && !hasLake && bend === 1 + (region % 3);
}

interface Thing {
  name: PictureName;
  /** Of its foot, from the map's middle. */
  x: number;
  y: number;
  size: number;
}

function landmarksOf(road: Road, context: PaintContext): Thing[] {
  const { width, random } = context;
  const { landmarks } = landOf(road.region);
  const landmark = (index: number, x: number, y: number): Thing => ({
    name: landmarks[index % landmarks.length] as PictureName,
    x,
    y: y + 52,
    size: SIZES.landmark,
  });
  const inBends = road.bends
    .filter((_, bend) => !isPoolBend(road, bend))
    .map(({ x, y }, index) => landmark(index, -Math.sign(x) * Math.max(112, Math.abs(x) * 0.7), y));
  if (width < WIDE_LAND) return inBends;
  const afield = road.bends.map(({ x, y }, bend) =>
    landmark(bend + 2, Math.sign(x) * (310 + random() * (width / 2 - 370)), y),
  );
  return [
    ...inBends,
    ...afield.filter(
      ({ name, x, y }) => !AFLOAT.includes(name) || !isDry(context, width / 2 + x, y),
    ),
  ];
}

/** Whether a thing keeps off the road, the lair, the gate, the summit and both borders. */
function isClear(road: Road, { x, y, size }: Thing): boolean {
  const side = Math.abs(x) - size * 0.35;
  if (y - size < 0 || y > (road.region === 0 ? road.gate - 8 : road.crossing - 56)) return false;
  if (y > road.gate - 110 && side < 112) return false;
  if (y - size < road.lair + 80 && y > road.lair - 62 && side < 160) return false;
  if (road.isLast && y < road.lair && side < Math.max(110, y - 60)) return false;
  return !road.passes({ x, y: y - size * 0.4 }, 36 + size * 0.48);
}

export function paintWayside(context: PaintContext, road: Road): void {
  const { width, random } = context;
  const { woods, plants, water } = landOf(road.region);
  const things = landmarksOf(road, context);
  const landmarks = [...things];
  const woodsFrom = Math.max(...road.bends.map(({ x }) => Math.abs(x))) + 30;
  const isWet = ({ x, y }: Thing): boolean => !isDry(context, width / 2 + x, y);
  const gap = (one: Thing, other: Thing): number =>
    Math.hypot(one.x - other.x, one.y - one.size / 2 - other.y + other.size / 2) /
    (one.size + other.size);

  for (let y = GRID; y < road.height; y += GRID) {
    for (let left = -width / 2 - GRID; left < width / 2; left += GRID) {
      const x = left + random() * GRID * 1.4;
      // Woods grow in clumps, with glades between them.
      const thickness = Math.sin(x / 95 + road.region) + Math.sin(y / 120 + x / 210);
      const isWood =
        Math.abs(x) > (y < road.lair - 62 ? 80 : woodsFrom) &&
        (thickness > -0.1 || width / 2 - Math.abs(x) < 36);
      if (random() > (isWood ? 0.9 : 0.6)) continue;
      const names = isWood ? woods : plants;
      const thing = {
        name: names[Math.floor(random() * names.length)] as PictureName,
        x,
        y: y + random() * GRID * 0.6,
        size: (isWood ? SIZES.wood : SIZES.plant) * (0.8 + random() * 0.35),
      };
      const room = water ? (isWood ? 0.26 : 0.62) : isWood ? 0.95 : 1.3;
      const fits =
        landmarks.every((other) => gap(thing, other) > 0.5) &&
        things.every((other) => y - other.y > 3 * SIZES.wood || gap(thing, other) > room);
      if (fits && !(water && isWet(thing)) && isClear(road, thing)) things.push(thing);
    }
  }

  for (const thing of things.sort((one, other) => one.y - other.y)) {
    const { name, y, size } = thing;
    const x = width / 2 + thing.x;
    const floats = isWet(thing) && AFLOAT.includes(name);
    if (isWet(thing) && !floats) paintIslet(context, x, y - size * 0.06, size * 0.6, road.region);
    (floats ? stand : plant)(context, name, x, y, size);
  }
}

/** Ground for what would otherwise stand in water. */
export function paintIslet(
  context: PaintContext,
  x: number,
  y: number,
  radius: number,
  region: number,
): void {
  const { water, ground } = landOf(region);
  const deep = radius * 0.36;
  oval(context, "#ffffff38", x, y + 5, radius + 14, deep + 10);
  oval(context, "#ffffffb0", x, y + 4, radius + 5, deep + 4);
  oval(
    context,
    fade(context, y - deep, y + deep, water ? ground : ["#ffeeb8", "#eebc66"]),
    x,
    y,
    radius,
    deep,
  );
}
