// A scene is a list of layers, painted from back to front on a canvas of any shape.

import { type PictureName, urlOf } from "../../../art/names.ts";
import { DARK_THEME, watchTheme } from "../../state/display";
import { staticContext, watchStale } from "../board/static-canvas";
import { loadImage } from "../load-image";
import { releaseMoonlitPictures } from "./moonlight";

/** More pixels than this to a CSS pixel cost memory, and soft scenery does not show them. */
const MOST_DENSITY = 2;
/** Enough for a 4K window. A region of the map is taller, and iOS refuses a canvas of twice this. */
const MOST_PIXELS = 8_400_000;
/** While a window is being resized its scene is stretched, and it is painted afresh after this. */
const REST_MS = 120;
/** More stretch than this, as when a phone is turned, is not shown even for that long. */
const MOST_STRETCH = 1.3;

/** Lengths in a scene are in points, of which an upright phone is 390 across. */
export interface Frame {
  width: number;
  height: number;
  /** How far down the land begins. */
  horizon: number;
  /** Below 1, the land is drawn up towards the horizon, to leave room for buttons at its foot. */
  squeeze?: number;
}

/** What the strokes draw with. */
export interface Brush {
  pen: CanvasRenderingContext2D;
  /** At night, the light that shades every colour and picture. */
  moonlight?: string | undefined;
}

/** What decides where a layer lies. */
export interface Survey extends Frame {
  /** From 0 to 1, and the same on every visit. */
  random(): number;
}

export interface PaintContext extends Survey, Brush {
  isNight: boolean;
  images: Map<PictureName, HTMLImageElement>;
  /** The ponds and rivers so far, as tests of a point, so that nothing is planted in them. */
  waters: ((x: number, y: number) => boolean)[];
}

/** What a layer puts at a point, if it is land or water and reaches there. */
type Surface = (x: number, y: number) => "land" | "water" | false;

export interface Layer {
  pictures?: PictureName[];
  /** It is left out by day. */
  isNightLight?: boolean;
  /** A night sky says what light the whole scene lies in. */
  moonlight?: string;
  paint(context: PaintContext): void;
  surfaceIn?(survey: Survey): Surface | undefined;
}

/** The `squeeze` for a frame of some shape. */
export type Squeeze = (frame: Frame) => number;

export interface Scene {
  place: string;
  layers: Layer[];
  squeeze?: Squeeze;
}

/** A test of whether a scene shows water at a point. Layers are seeded as `paintLayers` seeds them. */
export function waterOf(layers: Layer[], frame: Frame): (x: number, y: number) => boolean {
  const fromFront = layers
    .filter(({ isNightLight }) => !isNightLight)
    .flatMap((layer, seed) => layer.surfaceIn?.({ ...frame, random: seeded(seed) }) ?? [])
    .reverse();
  return (x, y) => fromFront.find((surface) => surface(x, y))?.(x, y) === "water";
}

async function load(name: PictureName): Promise<[PictureName, HTMLImageElement]> {
  return [name, await loadImage(urlOf(name))];
}

/** A picture that fails to load is left out, since the scene is whole enough without it. */
export async function imagesFor(layers: Layer[]): Promise<PaintContext["images"]> {
  const names = new Set(layers.flatMap(({ pictures = [] }) => pictures));
  const loads = await Promise.allSettled([...names].map(load));
  return new Map(loads.flatMap((result) => (result.status === "fulfilled" ? [result.value] : [])));
}

/** The Park-Miller generator. */
export function seeded(seed: number): () => number {
  let state = (seed + 1) * 7919;
  return () => {
    state = (state * 48271) % 0x7fffffff;
    return state / 0x7fffffff;
  };
}

function paint(
  canvas: HTMLCanvasElement,
  layers: Layer[],
  images: PaintContext["images"],
  frame: Frame,
): void {
  const area = canvas.clientWidth * canvas.clientHeight;
  const density = Math.min(devicePixelRatio, MOST_DENSITY, Math.sqrt(MOST_PIXELS / area));
  canvas.width = Math.round(canvas.clientWidth * density);
  canvas.height = Math.round(canvas.clientHeight * density);
  const pen = staticContext(canvas, false);
  if (!pen) return;
  pen.scale(canvas.width / frame.width, canvas.height / frame.height);
  paintLayers(pen, layers, images, frame, matchMedia(DARK_THEME).matches);
  canvas.classList.add("painted");
}

/** Paints with a pen that is already scaled to points. */
export function paintLayers(
  pen: CanvasRenderingContext2D,
  layers: Layer[],
  images: PaintContext["images"],
  frame: Frame,
  isNight = false,
): void {
  const moonlight = isNight ? layers.find((layer) => layer.moonlight)?.moonlight : undefined;
  pen.lineCap = "round";
  pen.lineJoin = "round";
  const waters: PaintContext["waters"] = [];
  // The night's lights are not counted, so that adding one moves no hill or tree.
  let seed = -1;
  for (const layer of layers) {
    if (!layer.isNightLight) seed += 1;
    else if (!isNight) continue;
    pen.save();
    layer.paint({ ...frame, pen, images, waters, isNight, moonlight, random: seeded(seed) });
    pen.restore();
  }
  releaseMoonlitPictures();
}

function stretchOf({ width, height, clientWidth, clientHeight }: HTMLCanvasElement): number {
  const widening = clientWidth / width / (clientHeight / height);
  return Math.max(widening, 1 / widening);
}

/**
 * Paints a scene, and again whenever the canvas, the display or the theme changes, until the returned
 * function is called. `frameOf` is given the canvas's size in CSS pixels.
 */
export function keepPainted(
  canvas: HTMLCanvasElement,
  layers: Layer[],
  frameOf: (width: number, height: number) => Frame,
): () => void {
  const loading = imagesFor(layers);
  let wanted = true;
  let timer: number | undefined;

  async function repaint(): Promise<void> {
    const images = await loading;
    const { clientWidth, clientHeight } = canvas;
    if (wanted && clientWidth > 0)
      paint(canvas, layers, images, frameOf(clientWidth, clientHeight));
  }

  const observer = new ResizeObserver(() => {
    clearTimeout(timer);
    if (timer !== undefined && stretchOf(canvas) > MOST_STRETCH) void repaint();
    else timer = window.setTimeout(repaint, timer === undefined ? 0 : REST_MS);
  });
  observer.observe(canvas);
  const stopWatching = watchStale(repaint);
  const stopFollowing = watchTheme(repaint);
  return () => {
    wanted = false;
    stopFollowing();
    stopWatching();
    observer.disconnect();
  };
}
