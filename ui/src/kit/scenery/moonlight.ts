// How the dark theme shades what was drawn for the day.

/** Light from the whole sky, which keeps the deepest shadows blue and not black. */
const SKY_GLOW = "#060a20";

/** Red, green, blue and perhaps alpha, from a colour of three, four, six or eight digits. */
export function channelsOf(colour: string): number[] {
  const digits = colour.length < 7 ? colour.replace(/\w/g, "$&$&") : colour;
  return (digits.match(/\w\w/g) ?? []).map((pair) => Number.parseInt(pair, 16));
}

/** What a colour looks like under a light of another. */
export function moonlit(colour: string, moonlight: string): string {
  const [own, light, glow] = [channelsOf(colour), channelsOf(moonlight), channelsOf(SKY_GLOW)];
  const lit = (index: number): number =>
    Math.round(((own[index] ?? 0) * (light[index] ?? 0)) / 255 + (glow[index] ?? 0));
  return `rgba(${lit(0)},${lit(1)},${lit(2)},${(own[3] ?? 255) / 255})`;
}

/** A row of trees is one picture many times. These are kept for one painting, which has one light. */
const shadedPictures = new Map<HTMLImageElement, HTMLCanvasElement>();

/** A picture under that light, by the same sum. */
export function moonlitPicture(image: HTMLImageElement, moonlight: string): HTMLCanvasElement {
  const picture = shadedPictures.get(image) ?? shade(image, moonlight);
  shadedPictures.set(image, picture);
  return picture;
}

/** Ends a painting. WebKit is slow to free a canvas that it is not told to shrink. */
export function releaseMoonlitPictures(): void {
  for (const canvas of shadedPictures.values()) canvas.width = 0;
  shadedPictures.clear();
}

function shade(image: HTMLImageElement, moonlight: string): HTMLCanvasElement {
  const { width, height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) return canvas;
  pen.drawImage(image, 0, 0);
  for (const [blend, colour] of [
    ["multiply", moonlight],
    ["lighter", SKY_GLOW],
  ] as const) {
    pen.globalCompositeOperation = blend;
    pen.fillStyle = colour;
    pen.fillRect(0, 0, width, height);
  }
  pen.globalCompositeOperation = "destination-in";
  pen.drawImage(image, 0, 0);
  return canvas;
}
