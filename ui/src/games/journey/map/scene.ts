// The picture under one region of the map, seen from above and a little from the south.
import type { PictureName } from "../../../../art/names.ts";
import type { Point } from "../../../kit/board/cells";
import { atNight, standLamp } from "../../../kit/scenery/night";
import { type Layer, type PaintContext, seeded } from "../../../kit/scenery/scene";
import {
  fade,
  halo,
  isDry,
  line,
  oval,
  plant,
  shape,
  stand,
  wave,
} from "../../../kit/scenery/strokes";
import { bushes, fence } from "../../../kit/scenery/things";
import { emblemOf } from "../regions";
import { paintBorder, paintWayOver } from "./crossings";
import { brushFor, landOf, MOONLIGHT, type Water } from "./lands";
import { pathThrough, type Road } from "./road";
import { isPoolBend, paintIslet, paintWayside, WIDE_LAND } from "./wayside";

const ROAD_WIDTH = 42;
/** How far each post of a gate is from the road's middle. */
const GATE_REACH = 78;
const START: PictureName[] = ["thing-fountain", "small-shrub", "tulip"];

/** Its frame has its horizon at the top, so a depth is a share of the region's height. */
export function layersOf(road: Road): Layer[] {
  const { crossing, marks, landmarks, woods, plants } = landOf(road.region);
  /** Each region has random numbers of its own, or all would have the same hills. */
  const painting = (paint: (context: PaintContext, road: Road) => void): Layer => ({
    paint(context) {
      const random = seeded(Math.floor(context.random() * 1000) + road.region);
      paint({ ...context, random }, road);
    },
  });
  const isFirst = crossing.kind === "start";
  return [
    { ...painting(paintGround), moonlight: MOONLIGHT },
    painting(paintWaters),
    ...marks,
    painting(paintBorder),
    ...(road.isLast ? [lamplit(painting(paintSummit))] : []),
    lamplit(painting(paintLair)),
    lamplit(painting(paintRoad)),
    lamplit({ paint: (context) => paintWayOver(context, crossing, road.crossing) }),
    { ...painting(paintWayside), pictures: [...landmarks, ...woods, ...plants] },
    ...(isFirst
      ? [{ ...painting(paintStart), pictures: START }, bushes("#4cb83c", "#1c7a34")]
      : []),
    lamplit({ ...painting(paintGate), pictures: [emblemOf(road.region)] }),
    atNight(painting(paintLamps)),
  ];
}

/** At night the road is brighter than the land, and warmer. */
function lamplit(layer: Layer): Layer {
  return {
    ...layer,
    paint: (context) => layer.paint({ ...context, moonlight: context.moonlight && "#d4c0b0" }),
  };
}

function paintLamps(context: PaintContext, { bends, lair }: Road): void {
  const middle = context.width / 2;
  for (const { x, y } of bends) {
    // Over water, a lamp stands on the edge of the planks.
    const aside = isDry(context, middle + x, y) ? 48 : 27;
    standLamp(context, middle + x + Math.sign(x) * aside, y + 8, 58);
  }
  for (const x of [-150, 150]) standLamp(context, middle + x, lair + 44, 58);
}

/** Land rolls, with light on each brow. The top is left plain, to meet the next region's picture. */
function paintGround(context: PaintContext, { region, crossing, height }: Road): void {
  const { ground, water } = landOf(region);
  shape(context, fade(context, 0, crossing - 90, ground), `M0 0H${context.width}V${height}H0z`);
  for (let y = 130; y < crossing - 280; y += 230) {
    const brow = wave(context, y, 30, 520);
    if (water) line(context, "#0a1c3a0c", 22, brow);
    const light = fade(context, y - 30, y + 110, [water ? "#ffffe82c" : "#ffffff14", "#ffffe800"]);
    shape(context, light, `${brow}V${y + 110}H-9z`);
  }
}

function paintWaters(scene: PaintContext, road: Road): void {
  const { water, hasLake } = landOf(road.region);
  if (!water) return;
  const context = brushFor(scene, water);
  const middle = road.bends[2] as Point;
  const wide = Math.abs(middle.x);
  if (hasLake) paintPool(context, water, -middle.x * 0.9, middle.y, 130 + wide * 1.5, 235);
  road.bends.forEach(({ x, y }, bend) => {
    if (isPoolBend(road, bend)) paintPool(context, water, -Math.sign(x) * 142, y, 108, 56);
    const isAfield = context.width >= WIDE_LAND && bend % 2 === 0 && !(hasLake && bend === 2);
    if (isAfield) paintPool(context, water, -Math.sign(x) * context.width * 0.43, y, 110, 58);
  });
}

function paintPool(
  context: PaintContext,
  [bank, edge, middle]: Water,
  fromMiddle: number,
  y: number,
  wide: number,
  deep: number,
): void {
  const x = context.width / 2 + fromMiddle;
  const phase = context.random() * 7;
  const reachAt = (turn: number): number =>
    1 + 0.07 * Math.sin(turn * 3 + phase) + 0.04 * Math.sin(turn * 5 + phase);
  const shore = (grow: number, drop: number): string =>
    pathThrough(
      Array.from({ length: 126 }, (_, step) => ({
        x: x + Math.cos(step / 20) * (wide * reachAt(step / 20) + grow),
        y: y + drop + Math.sin(step / 20) * (deep * reachAt(step / 20) + grow),
      })),
    );
  shape(context, "#0a1c3a1a", shore(12, 3));
  shape(context, bank, shore(9, 0));
  shape(context, "#0a1c3a40", shore(0, -3));
  shape(context, edge, shore(0, 2));
  for (const share of [0.12, 0.26, 0.42]) shape(context, `${middle}60`, shore(-deep * share, 4));
  for (let glints = (wide * deep) / 1800; glints > 0; glints -= 1) {
    const [left, top] = [
      x + (context.random() - 0.6) * wide * 1.2,
      y + (context.random() - 0.5) * deep * 1.2,
    ];
    line(context, "#ffffff80", 2.2, `M${left} ${top}h20m8 0h4`);
  }
  context.waters.push((px, py) => {
    const [across, down] = [(px - x) / (wide + 16), (py - y) / (deep + 16)];
    return Math.hypot(across, down) < reachAt(Math.atan2(down, across));
  });
}

/** Sand and cobbles, and planks wherever it is over water. */
function paintRoad(context: PaintContext, road: Road): void {
  const { pen, width, random } = context;
  const isOverWater = ({ x, y }: Point): boolean => !isDry(context, width / 2 + x, y);
  const course = pathThrough(road.line);
  const start = road.line[0] as Point;
  const coat = (colour: string, grow: number): void => {
    line(context, colour, ROAD_WIDTH + grow, course);
    if (road.region === 0) oval(context, colour, 0, start.y, 92 + grow / 2, 40 + grow / 2);
  };
  pen.translate(width / 2, 4);
  coat("#0a1c3a26", 12);
  pen.translate(0, -4);
  coat("#c9964e", 7);
  coat("#f3d590", 0);
  coat("#fdebb8", -9);
  for (const { x, y } of road.line) {
    if (random() < 0.4)
      oval(context, "#e9c888", x + (random() - 0.5) * 26, y, 3 + random() * 3, 2.4);
  }

  const planks = road.line
    .map((point, index) => {
      const step = isOverWater(road.line[index - 1] ?? point) && index > 0 ? "L" : "M";
      return isOverWater(point) ? `${step}${point.x} ${point.y}` : "";
    })
    .join("");
  pen.lineCap = "butt";
  pen.setLineDash([9, 39]);
  line(context, "#7a4520", ROAD_WIDTH + 20, planks);
  pen.setLineDash([]);
  line(context, "#7a4520", ROAD_WIDTH + 8, planks);
  pen.setLineDash([10.4, 1.6]);
  line(context, "#e8b068", ROAD_WIDTH + 3, planks);
}

/** The round floor on which the boss waits. */
function paintLair(context: PaintContext, { region, lair: y }: Road): void {
  const { stone, water } = landOf(region);
  const [lit, shaded, joints] = stone;
  const x = context.width / 2;
  if (!water) paintIslet(context, x, y + 8, 178, region);
  oval(context, "#0a1c3a2c", x, y + 15, 166, 58);
  oval(context, joints, x, y + 11, 160, 54);
  oval(context, shaded, x, y, 160, 54);
  const spokes = Array.from({ length: 22 }, (_, spoke) => {
    const turn = (spoke / 11) * Math.PI;
    return `M${x} ${y}l${Math.cos(turn) * 159} ${Math.sin(turn) * 53}`;
  });
  line(context, `${joints}90`, 1.6, spokes.join(""));
  oval(context, joints, x, y - 2, 137, 42);
  oval(context, fade(context, y - 42, y + 42, [shaded, lit, lit]), x, y - 1, 135, 40);
}

/** Two posts that carry the region's banner, with its emblem on each. */
function paintGate(context: PaintContext, { region, gate: y }: Road): void {
  const { stone, water } = landOf(region);
  const [lit, shaded, joints] = stone;
  for (const side of [-GATE_REACH, GATE_REACH]) {
    const x = context.width / 2 + side;
    if (!water) paintIslet(context, x, y - 2, 30, region);
    oval(context, "#0a1c3a30", x + 2, y, 24, 7);
    for (const [top, half, tall] of [
      [-96, 12, 90],
      [-14, 17, 14],
      [-106, 17, 12],
    ] as const) {
      const block = `M${x - half} ${y + top}h${2 * half}v${tall}h${-2 * half}z`;
      line(context, joints, 4, block);
      shape(context, lit, block);
      shape(context, shaded, `M${x + half / 4} ${y + top}H${x + half}v${tall}H${x + half / 4}z`);
    }
    line(context, `${joints}70`, 1.5, `M${x - 12} ${y - 32}h24m-24-18h24`);
    stand(context, emblemOf(region), x, y - 104, 42);
  }
}

/** The journey starts at a fountain, outside a fence that only the first gate opens. */
function paintStart(context: PaintContext, { gate, crossing, height }: Road): void {
  const { pen, width } = context;
  plant(context, "thing-fountain", width / 2, crossing + 14, 88);
  for (const side of [-1, 1]) {
    plant(context, "small-shrub", width / 2 + side * 134, crossing - 14, 62);
    plant(context, "tulip", width / 2 + side * 116, crossing + 26, 38);
  }
  const opening = `M${width / 2 - GATE_REACH} 0h${2 * GATE_REACH}V${height}h${-2 * GATE_REACH}z`;
  pen.clip(new Path2D(`M0 0H${width}V${height}H0z${opening}`), "evenodd");
  fence(gate / height).paint(context);
}

/** The mountain on whose top the road ends, narrowing as it climbs. */
function paintSummit(context: PaintContext, { prize, lair }: Road): void {
  const { pen, width } = context;
  halo(context, width / 2, prize - 20, 170, ["#ffe9a0c0", "#ffc86040", "#ffc86000"]);
  pen.translate(width / 2, prize - 14);
  const rock = fade(context, 0, 330, ["#9c90ec", "#7a70d0", "#6a62c0", "#6a62c000"]);
  shape(context, rock, "M-44 4Q0-14 44 4L120 110L150 126L330 330H-330L-170 146L-130 126z");
  shape(
    context,
    "#f4f2ff",
    "M-44 4Q0-14 44 4L120 110L84 98L66 136L24 104L-14 146L-48 106L-92 134L-116 106z",
  );
  const shade = fade(context, 0, 330, ["#140c4838", "#140c4848", "#140c4800"]);
  shape(context, shade, "M20-3L44 4L120 110L150 126L330 330H120L60 200L70 126z");
  oval(context, "#ffffff", 0, 8, 46, 13);
  const climb = Array.from({ length: 60 }, (_, step) => ({
    x: Math.sin((step / 59) * 3 * Math.PI) * (30 + step * 0.5),
    y: 12 + (step / 59) * (lair - prize - 60),
  }));
  for (const [colour, grow] of [
    ["#c9964e", 7],
    ["#fdebb8", 0],
  ] as const) {
    climb.forEach((point, step) => {
      const thickness = ROAD_WIDTH * (0.3 + (0.7 * step) / 59) + grow;
      line(context, colour, thickness, pathThrough([climb[step - 1] ?? point, point]));
    });
  }
}
