// Where two regions meet: a cliff with steps, a shore, or a river under a bridge.
// A crossing lies wholly in the upper region's picture, whose foot is the lower one's plain ground.
import type { PaintContext } from "../../../kit/scenery/scene";
import { across, fade, line, oval, shape, wave } from "../../../kit/scenery/strokes";
import { brushFor, type Crossing, landOf, type Material, type Water } from "./lands";
import type { Road } from "./road";

const CLIFF_HEIGHT = 76;
const RIVER_WIDTH = 62;

/** Paints the lower region's ground, and what divides it from this one's. */
export function paintBorder(context: PaintContext, { region, crossing: y }: Road): void {
  const { crossing, water } = landOf(region);
  if (crossing.kind === "start") return;
  const below = landOf(region - 1);
  const course = wave(context, y, 11, 330);
  shape(context, below.ground[0], `${course}V${context.height + 9}H-9z`);
  if (crossing.kind === "cliff")
    paintCliff(context, course, y, crossing.rock, landOf(region).ground[1]);
  if (crossing.kind === "river")
    paintRiver(brushFor(context, crossing.water), course, crossing.water);
  if (crossing.kind === "shore") {
    paintShore(context, course, crossing.beach, water ? 1 : -1);
    context.waters.push((_, down) => (water ? down > y - 14 : down < y + 14));
  }
}

/** Paints what carries the road over the border. */
export function paintWayOver(context: PaintContext, crossing: Crossing, y: number): void {
  context.pen.translate(context.width / 2, y);
  if (crossing.kind === "cliff") paintSteps(context, crossing.rock);
  if (crossing.kind === "river") paintBridge(context, crossing.bridge);
}

/** Strokes a course some way further down. */
function band(
  context: PaintContext,
  course: string,
  down: number,
  thickness: number,
  colour: string,
): void {
  context.pen.translate(0, down);
  line(context, colour, thickness, course);
  context.pen.translate(0, -down);
}

function paintCliff(
  context: PaintContext,
  course: string,
  y: number,
  [lit, shaded, joints]: Material,
  top: string,
): void {
  band(context, course, CLIFF_HEIGHT / 2, 34, "#0a1c3a22");
  band(context, course, 0, CLIFF_HEIGHT, joints);
  for (const [row, tall] of [
    [-14, 46],
    [26, 34],
  ] as const) {
    for (const x of across(context, 36)) {
      const [middle, half] = [y + row + context.random() * 12, 17 + context.random() * 8];
      const block = `M${x - half} ${middle + tall / 2}l3 ${-tall + 8}q1-8 9-8h${2 * half - 24}q8 0 9 8l3 ${tall - 8}q${-half} 8 ${-2 * half} 0z`;
      line(context, joints, 3, block);
      shape(context, fade(context, middle - tall / 2, middle + tall / 2, [lit, shaded]), block);
    }
  }
  // The upper ground hangs over the edge in scallops.
  for (const [down, colour] of [
    [5, "#0a1c3a30"],
    [0, top],
  ] as const) {
    band(context, course, down - CLIFF_HEIGHT / 2 - 8, 30, colour);
    context.pen.setLineDash([9, 25, 1, 22]);
    band(context, course, down - CLIFF_HEIGHT / 2 + 3, 24, colour);
    context.pen.setLineDash([]);
  }
}

function paintRiver(context: PaintContext, course: string, [bank, edge, middle]: Water): void {
  band(context, course, 0, RIVER_WIDTH + 18, bank);
  band(context, course, -4, RIVER_WIDTH + 4, "#0a1c3a40");
  band(context, course, 2, RIVER_WIDTH, edge);
  for (const share of [0.8, 0.55, 0.3])
    band(context, course, 4, RIVER_WIDTH * share, `${middle}60`);
  for (const down of [-12, 5, 20]) {
    context.pen.setLineDash([22, 60 + down, 6, 44]);
    band(context, course, down, 2.4, "#ffffff90");
  }
}

/** `seaward` is 1 if the sea lies below the beach, and -1 if above. */
function paintShore(context: PaintContext, course: string, beach: string, seaward: number): void {
  band(context, course, seaward * 26, 56, "#7cecf040");
  band(context, course, seaward * 16, 44, "#7cecf070");
  band(context, course, seaward * 6, 16, "#ffffffd0");
  band(context, course, seaward * -20, 52, "#0a1c3a14");
  band(context, course, seaward * -18, 46, beach);
  context.pen.setLineDash([46, 18, 14, 26]);
  band(context, course, seaward * 27, 3, "#ffffffa0");
}

function paintSteps(context: PaintContext, material: Material): void {
  const [lit, shaded, joints] = material;
  for (let y = -48; y < 50; y += 14) {
    shape(context, "#c9964e", `M-27 ${y}h54v15h-54z`);
    shape(context, "#fdedbe", `M-27 ${y}h54v8.5h-54z`);
  }
  for (const x of [-30, 30]) {
    line(context, joints, 13, `M${x} -48V50`);
    line(context, fade(context, -48, 50, [lit, shaded]), 9, `M${x} -49V48`);
    for (const y of [-52, 44]) paintKnob(context, x, y, material);
  }
}

function paintBridge(context: PaintContext, material: Material): void {
  const [lit, shaded, joints] = material;
  shape(context, "#0a1c3a38", "M-24-40H40Q58 6 40 46H-24z");
  const deck = "M-28-58Q-38 0-28 58H28Q38 0 28-58z";
  shape(context, fade(context, -58, 58, [shaded, lit, lit, shaded]), deck);
  for (let y = -58; y <= 58; y += 11.6) line(context, `${joints}70`, 1.6, `M-29 ${y}q29-5 58 0`);
  for (const side of [-1, 1]) {
    const rail = `M${side * 29} -62Q${side * 42} -12 ${side * 29} 50`;
    line(context, joints, 9, rail);
    line(context, lit, 5, rail);
    for (const [x, y] of [
      [29, -62],
      [35.5, -9],
      [29, 50],
    ] as const)
      paintKnob(context, side * x, y, material);
  }
}

/** The round top of a post. */
function paintKnob(
  context: PaintContext,
  x: number,
  y: number,
  [lit, shaded, joints]: Material,
): void {
  line(context, joints, 13, `M${x} ${y}v9`);
  oval(context, joints, x, y, 8.5);
  oval(context, fade(context, y - 7, y + 7, [lit, shaded]), x, y, 6.8);
  oval(context, "#ffffff70", x - 2, y - 2.6, 2.6, 1.8);
}
