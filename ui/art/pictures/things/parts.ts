// The materials that the zoo's things are made of. Each thing has its foot at 94, as an emoji has.
import { emoji, shaded, shadowed } from "../../draw.ts";
import { box, disc, line, oval, path, solid } from "../../toy.ts";

export const WOOD = ["#eab06a", "#b9733a"];
export const BARK = ["#a86a44", "#6e4028"];
export const STONE = ["#dcd8e6", "#918ca8"];
export const BASALT = ["#a08cb0", "#54446a"];
export const SANDSTONE = ["#f0905a", "#b8502c"];
export const SNOW = ["#ffffff", "#bcd8f8"];
export const ICE = ["#b4f0ff", "#3fa4ec"];
export const LEAVES = ["#8fdc4a", "#2c9438"];
export const STRAW = ["#ffe478", "#e0a030"];
export const RED = ["#ff6a6a", "#d42848"];
export const BLUE = ["#5cc0ff", "#2470dc"];
export const CREAM = ["#fffaf0", "#ecd4b0"];
export const WATER = ["#1f9be8", "#7fe0ff"];

/** A solid that casts a little shadow on the parts behind it. */
export function part(shapes: string, colours: string[], depth = 1.8): string {
  return shadowed(solid(shapes, colours, depth), { colour: "#2a083855", blur: 0.9, drop: 1 });
}

/** A pole between two points. It is a filled shape, since a gradient needs an area. */
export function pole(from: number[], to: number[], thick: number, colours = WOOD): string {
  const [x = 0, y = 0] = from;
  const [dx, dy] = [(to[0] ?? 0) - x, (to[1] ?? 0) - y];
  const turn = (Math.atan2(dy, dx) * 180) / Math.PI;
  const length = Math.hypot(dx, dy) + thick;
  const rod = box(-thick / 2, -thick / 2, length, thick, thick / 2);
  return part(`<g transform="translate(${x} ${y}) rotate(${turn})">${rod}</g>`, colours, 1);
}

export function boulder(x: number, foot: number, wide: number, tall: number, colours = STONE) {
  const at = (right: number, up: number): string => `${x + right * wide} ${foot - up * tall}`;
  const outline = `M${at(-0.4, 0)}Q${at(-0.54, 0.04)} ${at(-0.48, 0.42)}Q${at(-0.42, 0.96)} ${at(-0.16, 1)}L${at(0.18, 0.98)}Q${at(0.44, 0.9)} ${at(0.49, 0.4)}Q${at(0.54, 0.03)} ${at(0.38, 0)}z`;
  return part(path(outline), colours, Math.min(3.5, tall / 6));
}

export function doorway(x: number, foot: number, wide: number, tall: number): string {
  const outline = `M${x - wide / 2} ${foot}v${wide / 2 - tall}a${wide / 2} ${wide / 2} 0 0 1 ${wide} 0V${foot}z`;
  return shaded(path(outline), ["#24122c", "#54344c"]);
}

export function litWindow(x: number, y: number, radius: number): string {
  const bars = line(
    `M${x - radius} ${y}h${2 * radius}M${x} ${y - radius}v${2 * radius}`,
    "#8a5028",
    1,
  );
  return (
    part(disc(x, y, radius + 1.5), BARK, 0.8) +
    shaded(disc(x, y, radius), ["#fff6b0", "#ffc43a"]) +
    bars
  );
}

const SHORE = "M6 76C4 64 24 58 44 59S70 56 82 61s15 14 9 22S66 93 46 92 8 87 6 76z";

/** Water inside a raised bank, so that it is a pond on grass, sand and snow alike. */
export function pool(bank: string[], water = WATER): string {
  const inner = (shapes: string): string =>
    `<g transform="translate(50 74.5) scale(.86 .76) translate(-50 -75)">${shapes}</g>`;
  return (
    solid(
      `<g transform="translate(50 76) scale(1.06) translate(-50 -76)">${path(SHORE)}</g>`,
      bank,
      2,
    ) +
    inner(
      `${path(SHORE, "#14306055")}<g transform="translate(0 2)">${shaded(path(SHORE), water)}</g>`,
    ) +
    line("M22 78h9m4 0h2M56 69h12M54 83h9", "#ffffffb0", 1.3)
  );
}

/** Stones round the back of a pool, or round its front. */
export function rim(side: "back" | "front", colours = STONE): string {
  const turns =
    side === "back"
      ? [4.7, 4.25, 5.15, 3.8, 5.6, 3.35, 6.05]
      : [0.2, 2.95, 0.7, 2.45, 1.15, 2, 1.57];
  return turns
    .map((turn, index) =>
      boulder(
        50 + Math.cos(turn) * 41,
        80 + Math.sin(turn) * 15,
        15 + (index % 3) * 2,
        9 + (index % 2) * 3,
        colours,
      ),
    )
    .join("");
}

export function reeds(x: number, foot: number): string {
  return (
    line(
      `M${x} ${foot}q-1-14 1-27M${x - 2} ${foot}q-1-10-6-17M${x + 2} ${foot}q1-12 6-20`,
      "#3f9a36",
      1.8,
    ) + solid(box(x - 1.2, foot - 30, 4.2, 11, 2.1) + box(x + 5.5, foot - 25, 3.8, 9, 1.9), BARK, 1)
  );
}

export function shrub(x: number, foot: number, size: number, colours = LEAVES): string {
  const puff = (right: number, up: number, radius: number): string =>
    part(disc(x + right * size, foot - up * size, radius * size), colours, size / 16);
  return puff(0, 0.46, 0.3) + puff(-0.26, 0.24, 0.24) + puff(0.26, 0.24, 0.24) + puff(0, 0.2, 0.2);
}

/** Copies of an emoji, each at a place [x, y] and perhaps turned. */
export function heap(character: string, size: number, places: number[][]): string {
  return places
    .map(([x, y, turn]) =>
      shadowed(emoji(character, { x, y, size, turn }), {
        colour: "#2a083855",
        blur: 0.8,
        drop: 0.8,
      }),
    )
    .join("");
}

export function soil(colours = ["#a06a44", "#6a3e26"]): string {
  return solid(oval(50, 82, 46, 13), colours, 2.5);
}

export function crate(x: number, foot: number, wide: number, tall: number): string {
  const [left, top] = [x - wide / 2, foot - tall];
  return (
    part(box(left, top, wide, tall, 2.5), WOOD) +
    shaded(box(left + 4, top + 4, wide - 8, tall - 8, 1), ["#9a5a28", "#c88442"]) +
    pole([left + 5, foot - 5], [left + wide - 5, top + 5], 4.5)
  );
}
