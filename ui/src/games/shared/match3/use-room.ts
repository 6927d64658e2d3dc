import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import type { Geometry } from "../../../kit/board/cells";
import { useMediaQuery } from "../../../kit/components/use-media-query";
import { useSize } from "../../../kit/components/use-size";
import type { Match3Game } from "./game";
import type { TileView } from "./script";

/** Praise needs this share of its room's width in height. With less, it covers the title. */
const ROOMY = 0.15;
/** The companion's size on the board, as shares of the room's width. */
const LEAST_PERCH = 0.22;
const MOST_PERCH = 0.35;
/** The share of its picture that is behind its feet. */
const TAIL = 0.16;
/** Any further from the right, and it would stand in the way of praise. */
const MOST_COLUMNS_IN = 2;

/** The space between the panel and the board, in pixels. */
export interface Room {
  element: RefObject<HTMLDivElement | null>;
  width: number;
  isCramped: boolean;
  /** Set if the companion can stand in it: its size, and how far it is from the right. */
  perch: { size: number; inset: number } | null;
}

/** How many columns lie right of the top row's last pair of cells. One cell is too few to stand on. */
function gapAtTop(view: TileView, geometry: Geometry): number {
  if (!("cells" in view)) return 0;
  const top = view.cells.map((cell) => geometry.pointOf(cell)).filter(({ y }) => y === 0);
  const columns = top.map(({ x }) => x);
  return view.width - 1 - Math.max(-1, ...columns.filter((x) => columns.includes(x - 1)));
}

/** `offersPerch` is false if the companion has a better place. A boss has the room to itself. */
export function useRoom(game: Match3Game<TileView>, offersPerch = true): Room {
  const view = game.shown.value;
  const element = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(element);
  const isSideways = useMediaQuery("(min-aspect-ratio: 6 / 5)");

  // Sideways the room is over the panel, which has no gaps.
  const gap = isSideways ? 0 : gapAtTop(view, game.board.geometry);
  const isTaken = !offersPerch || ("boss" in view && view.boss !== null);
  const fits = !isTaken && gap <= MOST_COLUMNS_IN && height > width * LEAST_PERCH;
  const size = Math.min(height + 8, width * MOST_PERCH);
  // Its tail may hang over a gap.
  const inset = Math.max(0, (gap * width) / view.width - size * TAIL);
  return {
    element,
    width,
    isCramped: height < width * ROOMY,
    perch: fits ? { size, inset } : null,
  };
}
