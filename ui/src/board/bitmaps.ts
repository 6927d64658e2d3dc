// A web view draws an SVG's shapes afresh each time that it paints a tile, which is most of what a
// cascade costs without a GPU. So a board trades its pictures for bitmaps the size of one cell.
import { setVariables } from "./dom";

/** Lets a window that is being resized come to rest. A new board does not wait. */
const REST_MS = 250;

async function load(url: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = url;
  await image.decode();
  return image;
}

async function rasterise(picture: string, pixels: number): Promise<HTMLImageElement> {
  const source = await load(`/art/${picture}.svg`);
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  // Kept off the GPU, since the pixels are read straight back.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context?.drawImage(source, 0, 0, pixels, pixels);
  const blob = context && (await new Promise<Blob | null>((done) => canvas.toBlob(done)));
  if (!blob) throw new Error(`${picture} could not be drawn.`);
  return load(URL.createObjectURL(blob));
}

/** Gives a board the variable `--art-NAME` for each picture. Without one, the SVG is used. */
export class Bitmaps {
  private readonly pictures: string[] = [];
  /** Held, so that they stay decoded. */
  private shown = new Map<string, HTMLImageElement>();
  private pixels = 0;
  private timer: number | undefined;

  constructor(private readonly board: HTMLElement) {}

  /** Names files of `/art`, before the board is mounted. */
  include(pictures: string[]): void {
    this.pictures.push(...pictures);
  }

  /** Redraws the bitmaps for cells of so many device pixels; 0 lets go of them. */
  fit(pixels: number): void {
    if (pixels === this.pixels) return;
    const wait = this.pixels > 0 ? REST_MS : 0;
    this.pixels = pixels;
    clearTimeout(this.timer);
    if (pixels > 0) this.timer = window.setTimeout(() => this.draw(pixels), wait);
    else this.replace(new Map());
  }

  private async draw(pixels: number): Promise<void> {
    const drawn = new Map<string, HTMLImageElement>();
    for (const picture of this.pictures) {
      const bitmap = await rasterise(picture, pixels).catch(() => null);
      if (bitmap) drawn.set(picture, bitmap);
      if (pixels !== this.pixels) return release(drawn);
    }
    this.replace(drawn);
  }

  /** All at once, since each change of a variable restyles the whole board. */
  private replace(bitmaps: Map<string, HTMLImageElement>): void {
    for (const picture of this.shown.keys()) this.board.style.removeProperty(`--art-${picture}`);
    for (const [picture, { src }] of bitmaps)
      setVariables(this.board, { [`art-${picture}`]: `url("${src}")` });
    release(this.shown);
    this.shown = bitmaps;
  }
}

function release(bitmaps: Map<string, HTMLImageElement>): void {
  for (const { src } of bitmaps.values()) URL.revokeObjectURL(src);
}
