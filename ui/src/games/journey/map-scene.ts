// The picture under a region of the map: its place, drawn tall, with the path across it.
import type { PictureName } from "../../../art/names.ts";
import { PLACES } from "../../kit/scenery/places";
import type { Layer, PaintContext } from "../../kit/scenery/scene";
import { across, fade, halo, isDry, line, oval, plant, shape } from "../../kit/scenery/strokes";
import { lookOf } from "./regions";

/** In points: the climb from one level to the next, and the sky above a region's last. */
const STEP = 82;
const SKY = 250;
/** The steps before a region's first level, where its name stands. */
export const FIRST_STEP = 2.2;
const SUMMIT_STEPS = 4.5;

const SIZES: Partial<Record<PictureName, number>> = {
  tree: 104,
  darkTree: 104,
  blossomTree: 96,
  fir: 104,
  nightFir: 104,
  palm: 112,
  cactus: 84,
  cottage: 88,
  pagoda: 92,
  volcano: 92,
  island: 84,
  ship: 84,
  sailboat: 76,
  snowman: 72,
  parasol: 72,
  tent: 72,
};

/** How tall a thing beside the path is, in points. */
export function sizeOfWayside(name: PictureName): number {
  return SIZES[name] ?? 46;
}

/** The path through one region. A step counts levels up from the region's foot. */
export class RegionPath {
  readonly steps: number;
  readonly height: number;
  readonly horizon: number;

  constructor(
    readonly region: number,
    levels: number,
    readonly endsAtSummit: boolean,
  ) {
    this.steps = FIRST_STEP + levels + (endsAtSummit ? -0.2 : 0);
    this.height = this.steps * STEP + SKY;
    this.horizon = SKY + (endsAtSummit ? (SUMMIT_STEPS - 1) * STEP : 0);
  }

  /** Points to the right of the middle. */
  x(step: number): number {
    const bends = 4 + (this.region % 2);
    const heading = this.region % 3 === 0 ? 1 : -1;
    const narrowing = Math.min(1, (this.steps - step) / (this.endsAtSummit ? SUMMIT_STEPS : 1.6));
    return 92 * narrowing * heading * Math.sin((step / this.steps) * bends * Math.PI);
  }

  /** Points from the top. */
  y(step: number): number {
    return this.height - step * STEP;
  }

  /** The middle of the path, for an SVG polyline. */
  points(): string {
    const steps = Array.from({ length: 81 }, (_, index) => (index / 80) * this.steps);
    return steps.map((step) => `${this.x(step)},${this.y(step)}`).join(" ");
  }

  layers(): Layer[] {
    const { place, wayside } = lookOf(this.region);
    return [
      ...PLACES[place],
      ...(this.endsAtSummit ? [{ paint: paintSummit }] : []),
      ...(place === "harbour" || place === "coast" ? [{ paint: paintIslet }] : []),
      { paint: (context) => this.paintPath(context, place === "harbour") },
      { pictures: wayside, paint: (context) => this.paintWayside(context, wayside) },
      ...(this.endsAtSummit ? [] : [GATE]),
      { paint: (context) => this.paintClouds(context) },
    ];
  }

  /** The path narrows to the horizon. Over the sea it is a jetty. */
  private paintPath(context: PaintContext, planked: boolean): void {
    const edge = (way: number): string[] =>
      Array.from({ length: 161 }, (_, index) => {
        const step = (index / 160) * (this.steps - 0.1);
        const slope = (this.x(step + 0.01) - this.x(step)) / (0.01 * STEP);
        const half = (way * Math.min(21, 7 + (this.steps - step) * 9)) / Math.hypot(1, slope);
        return `${context.width / 2 + this.x(step) + half} ${this.y(step) + half * slope}`;
      });
    const [left, right] = [edge(-1), edge(1)];
    const outline = `M${left.join("L")}L${[...right].reverse().join("L")}z`;
    line(context, "#0a1c3a24", 13, outline);
    line(context, planked ? "#7a4520" : "#c9964e", 6, outline);
    shape(context, planked ? "#e3a861" : "#fbe6ae", outline);
    const joints = left.map((from, index) => `M${from}L${right[index]}`);
    if (planked) line(context, "#7a452070", 1.5, joints.join(""));
    for (let step = 0.3; !planked && step < this.steps - 1; step += 0.21) {
      const x = context.width / 2 + this.x(step) + (context.random() - 0.5) * 22;
      oval(context, "#e5c282", x, this.y(step), 2.5 + context.random() * 3, 2.2);
    }
  }

  private paintWayside(context: PaintContext, names: PictureName[]): void {
    const highest = this.steps - (this.endsAtSummit ? SUMMIT_STEPS + 1.5 : 3);
    const planted: { name: PictureName; x: number; y: number; size: number }[] = [];
    for (let tries = context.width / 3; tries > 0; tries -= 1) {
      const name = names[planted.length % names.length] as PictureName;
      const size = sizeOfWayside(name) * (0.85 + context.random() * 0.3);
      const step = 2.4 + context.random() * (highest - 2.4);
      const [x, y] = [context.random() * context.width, this.y(step)];
      const isOffPath = [0, 0.6, 1.2].every(
        (up) => Math.abs(x - context.width / 2 - this.x(step + up)) > 46 + size / 2,
      );
      const hasRoom = planted.every(
        (other) => Math.hypot(other.x - x, other.y - y) > 50 + size * 0.8,
      );
      if (isOffPath && hasRoom && isDry(context, x, y)) planted.push({ name, x, y, size });
    }
    for (const { name, x, y, size } of planted.sort((one, other) => one.y - other.y))
      plant(context, name, x, y, size);
  }

  /** Each region ends in a bank of cloud, from which the next one begins. */
  private paintClouds(context: PaintContext): void {
    const bank = (y: number, way: number): void => {
      for (const [colour, reach] of [
        ["#ffffff70", 22],
        ["#ffffff", 0],
      ] as const) {
        for (const x of across(context, 42)) {
          const r = 28 + context.random() * 14;
          oval(context, colour, x, y + way * reach, r * 1.15, r);
        }
      }
    };
    if (!this.endsAtSummit) bank(0, 1);
    if (this.region > 0) bank(context.height, -1);
  }
}

/** The way out of a region. */
const GATE: Layer = {
  pictures: ["gate"],
  paint({ pen, images, width }) {
    const gate = images.get("gate");
    if (gate) pen.drawImage(gate, width / 2 - 70, SKY - 72, 140, 98);
  },
};

/** Ground for a gate that would otherwise stand in the sea. */
function paintIslet(context: PaintContext): void {
  oval(context, "#ffffffa0", context.width / 2, SKY + 25, 100, 25);
  oval(
    context,
    fade(context, SKY, SKY + 44, ["#ffeeb8", "#eebc66"]),
    context.width / 2,
    SKY + 22,
    92,
    21,
  );
}

function paintSummit(context: PaintContext): void {
  const { pen, width } = context;
  halo(context, width / 2, SKY - 40, 190, ["#ffe9a0c0", "#ffc86040", "#ffc86000"]);
  pen.translate(width / 2, SKY - 14);
  const rock = fade(context, 0, 440, ["#8478dc", "#6a60c4", "#7a74d0", "#9a96e400"]);
  shape(context, rock, "M-34 4Q0-12 34 4L120 130L150 150L400 440H-400L-170 170L-130 150z");
  shape(
    context,
    "#f4f2ff",
    "M-34 4Q0-12 34 4L120 130L84 116L66 160L24 122L-14 172L-48 126L-92 158L-108 117z",
  );
  const shade = fade(context, 0, 440, ["#140c4838", "#140c4848", "#140c4800"]);
  shape(context, shade, "M14-3L34 4L120 130L150 150L400 440H130L60 240L70 150z");
}
