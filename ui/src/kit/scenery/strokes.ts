// The small marks that layers are made of.
import type { PictureName } from "../../../art/names.ts";
import { moonlit, moonlitPicture } from "./moonlight";
import type { Brush, Frame, PaintContext, Survey } from "./scene";

type Paint = string | CanvasGradient;

/** A squeeze draws up the land as far as this depth. The rest is stretched to reach the foot. */
const FOREGROUND = 0.86;

/** Depth runs from -1 at the top of the sky, through 0 at the horizon, to 1 at the foot. */
export function yAt({ horizon, height, squeeze = 1 }: Frame, depth: number): number {
  if (depth < 0) return horizon + depth * horizon;
  const stretch = Math.max(0, depth - FOREGROUND) / (1 - FOREGROUND);
  return horizon + (depth * squeeze + stretch * (1 - squeeze)) * (height - horizon);
}

function shaded<Given extends Paint>({ moonlight }: Brush, paint: Given): Given | string {
  return moonlight && typeof paint === "string" ? moonlit(paint, moonlight) : paint;
}

function spread(brush: Brush, gradient: CanvasGradient, colours: string[]): CanvasGradient {
  colours.forEach((colour, index) => {
    gradient.addColorStop(index / Math.max(1, colours.length - 1), shaded(brush, colour));
  });
  return gradient;
}

export function fade(brush: Brush, top: number, bottom: number, colours: string[]): Paint {
  return spread(brush, brush.pen.createLinearGradient(0, top, 0, bottom), colours);
}

export function halo(brush: Brush, x: number, y: number, radius: number, colours: string[]): void {
  const { pen } = brush;
  pen.fillStyle = spread(brush, pen.createRadialGradient(x, y, 0, x, y, radius), colours);
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** Adds warm light to what is there. On the ground it is flattened into a pool. */
export function lamplight({ pen }: Brush, x: number, y: number, radius: number, flat = 1): void {
  pen.save();
  pen.globalCompositeOperation = "lighter";
  pen.transform(1, 0, 0, flat, x, y);
  halo({ pen }, 0, 0, radius, ["#ffa83078", "#ff982838", "#ff902010", "#ff902000"]);
  pen.restore();
}

export function oval(brush: Brush, paint: Paint, x: number, y: number, rx: number, ry = rx): void {
  const { pen } = brush;
  pen.fillStyle = shaded(brush, paint);
  pen.beginPath();
  pen.ellipse(x, y, rx, ry, 0, 0, 2 * Math.PI);
  pen.fill();
}

/** Fills an SVG path. */
export function shape(brush: Brush, paint: Paint, path: string): void {
  brush.pen.fillStyle = shaded(brush, paint);
  brush.pen.fill(new Path2D(path));
}

/** Strokes an SVG path. */
export function line(brush: Brush, paint: Paint, thickness: number, path: string): void {
  const { pen } = brush;
  pen.strokeStyle = shaded(brush, paint);
  pen.lineWidth = thickness;
  pen.stroke(new Path2D(path));
}

/** What has its lamps lit at night. */
const LIT = new Set<PictureName>([
  "gate",
  "thing-hut",
  "cottage",
  "pagoda",
  "tent",
  "bigTop",
  "wheel",
  "ship",
  "lantern",
  "flame",
  "volcano",
]);
const LAMPLIGHT = "#e8bc90";

/** Draws a picture with its foot at a point. An emoji stands a little above its picture's edge. */
export function stand(
  context: PaintContext,
  name: PictureName,
  x: number,
  y: number,
  size: number,
): void {
  const image = context.images.get(name);
  if (!image) return;
  const tall = (size * image.height) / image.width;
  const light = context.moonlight && (LIT.has(name) ? LAMPLIGHT : context.moonlight);
  if (light === LAMPLIGHT) lamplight(context, x, y - tall * 0.35, size * 0.95, 0.8);
  const picture = light ? moonlitPicture(image, light) : image;
  context.pen.drawImage(picture, x - size / 2, y - tall * 0.94, size, tall);
}

/** Places about `gap` apart that cover the width, with one past each edge. */
export function across({ width, random }: PaintContext, gap: number): number[] {
  const count = Math.ceil(width / gap) + 2;
  return Array.from({ length: count }, (_, index) => (index - 0.8 + random() * 0.6) * gap);
}

/** A rolling line from side to side, as its height at any `x`. */
export function rolling(
  { width, random }: Survey,
  y: number,
  swell: number,
  length: number,
): (x: number) => number {
  const [phase, ripple] = [random() * 7, random() * 7];
  return (x) => {
    const turn = ((x - width / 2) / length) * 2 * Math.PI;
    return y + swell * (Math.sin(turn + phase) + 0.3 * Math.sin(turn * 2.3 + ripple));
  };
}

/** A rolling line as an SVG path. */
export function wave(context: PaintContext, y: number, swell: number, length: number): string {
  const heightAt = rolling(context, y, swell, length);
  const points = Array.from({ length: Math.ceil(context.width / 6) + 3 }, (_, index) => {
    const x = (index - 1) * 6;
    return `${x} ${heightAt(x)}`;
  });
  return `M${points.join("L")}`;
}

export function isDry({ waters }: PaintContext, x: number, y: number): boolean {
  return !waters.some((covers) => covers(x, y));
}

/** Stands a picture on its shadow. */
export function plant(
  context: PaintContext,
  name: PictureName,
  x: number,
  y: number,
  size: number,
): void {
  oval(context, "#0a1c3a26", x, y - size * 0.01, size * 0.36, size * 0.07);
  stand(context, name, x, y, size);
}
