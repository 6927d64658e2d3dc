import type { Geometry } from "./cells";
import { setVariables } from "./dom";

/** The rim around the cells, in CSS pixels. */
const FRAME = 5;

/**
 * Keeps a board as large as fits in its host, until the returned function is called. Cells are
 * whole device pixels, which keeps edges crisp; all else on a board is measured in cells.
 */
export function fitBoard(
  board: HTMLElement,
  host: HTMLElement,
  geometry: Geometry,
  onFit: (devicePixelsACell: number) => void,
): () => void {
  function resize(): void {
    const snap = (length: number): number =>
      Math.floor(length * devicePixelRatio) / devicePixelRatio;
    const frame = snap(FRAME);
    const width = host.clientWidth - 2 * frame;
    const height = host.clientHeight - 2 * frame;
    const cell = snap(Math.max(0, Math.min(width / geometry.width, height / geometry.height)));
    setVariables(board, { cell: `${cell}px`, frame: `${frame}px` });
    board.style.left = `${snap((width - cell * geometry.width) / 2)}px`;
    board.style.top = `${snap((height - cell * geometry.height) / 2)}px`;
    onFit(Math.round(cell * devicePixelRatio));
  }

  resize();
  const observer = new ResizeObserver(resize);
  observer.observe(host);
  return () => observer.disconnect();
}
