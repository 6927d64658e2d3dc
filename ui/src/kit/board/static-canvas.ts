import { IS_CHROMIUM } from "./engine";

/**
 * The pen for a canvas that is painted once for its size, at once. It is kept off the GPU, which
 * may drop it in the background. Chromium would copy such a canvas afresh for every frame, so there
 * the pen paints another, and this one is given the finished bitmap.
 */
export function staticContext(
  canvas: HTMLCanvasElement,
  alpha = true,
): CanvasRenderingContext2D | null {
  const options: CanvasRenderingContext2DSettings = { alpha, willReadFrequently: true };
  if (!IS_CHROMIUM) return canvas.getContext("2d", options);
  const { width, height } = canvas;
  if (width === 0 || height === 0) return null;
  const draft = Object.assign(document.createElement("canvas"), { width, height });
  queueMicrotask(async () => {
    const bitmap = await createImageBitmap(draft);
    canvas.getContext("bitmaprenderer", { alpha })?.transferFromImageBitmap(bitmap);
  });
  return draft.getContext("2d", options);
}

/** Frees the memory of a canvas that `staticContext` painted. */
export function releaseStatic(canvas: HTMLCanvasElement): void {
  if (IS_CHROMIUM) canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(null);
  canvas.width = 0;
}
