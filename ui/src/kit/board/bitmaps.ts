// WebKit scales a picture afresh each time that it paints a tile, which is most of what a cascade
// costs without a GPU. So a board trades its pictures for bitmaps the size of one cell. Chromium
// keeps what it has scaled, and there the making of bitmaps would only delay the first touch.
import { type PictureName, urlOf } from "../../../art/names.ts";
import { loadImage } from "../load-image";
import { IS_CHROMIUM } from "./engine";

/** Lets a window that is being resized come to rest. A new board does not wait. */
const REST_MS = 250;

async function rasterise(picture: PictureName, pixels: number): Promise<HTMLImageElement> {
  const source = await loadImage(urlOf(picture));
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  // Kept off the GPU, since the pixels are read straight back.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(`${picture} could not be drawn.`);
  context.imageSmoothingQuality = "high";
  context.drawImage(source, 0, 0, pixels, pixels);
  const blob = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  // WebKit is slow to free a canvas that it is not told to shrink.
  canvas.width = 0;
  if (!blob) throw new Error(`${picture} could not be encoded.`);
  return loadImage(URL.createObjectURL(blob));
}

/** Paints a board's cell-sized elements: with a bitmap if it has one, or else with the file. */
export class Bitmaps {
  private readonly pictures = new Set<PictureName>();
  /** Held, so that they stay decoded. */
  private shown = new Map<PictureName, HTMLImageElement>();
  private pixels = 0;
  private timer: number | undefined;

  constructor(private readonly board: HTMLElement) {}

  /** Names the pictures that deserve bitmaps, before the board is mounted. */
  include(pictures: PictureName[]): void {
    for (const picture of pictures) this.pictures.add(picture);
  }

  paint(element: HTMLElement, picture: PictureName): void {
    element.dataset.picture = picture;
    element.toggleAttribute("data-bitmap", this.shown.has(picture));
    element.style.backgroundImage = `url("${this.shown.get(picture)?.src ?? urlOf(picture)}")`;
  }

  /** Redraws the bitmaps for cells of so many device pixels; 0 lets go of them. */
  fit(pixels: number): void {
    if (IS_CHROMIUM || pixels === this.pixels) return;
    const wait = this.pixels > 0 ? REST_MS : 0;
    this.pixels = pixels;
    clearTimeout(this.timer);
    if (pixels > 0) this.timer = window.setTimeout(() => this.draw(pixels), wait);
    else this.replace(new Map());
  }

  private async draw(pixels: number): Promise<void> {
    const drawn = new Map<PictureName, HTMLImageElement>();
    for (const picture of this.pictures) {
      const bitmap = await rasterise(picture, pixels).catch(() => null);
      if (bitmap) drawn.set(picture, bitmap);
      if (pixels !== this.pixels) return release(drawn);
    }
    this.replace(drawn);
  }

  private replace(bitmaps: Map<PictureName, HTMLImageElement>): void {
    const old = this.shown;
    this.shown = bitmaps;
    for (const element of this.board.querySelectorAll<HTMLElement>("[data-picture]"))
      this.paint(element, element.dataset.picture as PictureName);
    release(old);
  }
}

function release(bitmaps: Map<PictureName, HTMLImageElement>): void {
  for (const { src } of bitmaps.values()) URL.revokeObjectURL(src);
}
