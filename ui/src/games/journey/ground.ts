import type { PictureName } from "../../../art/names.ts";
import type { Board } from "../../kit/board/board";
import { distance, type Geometry, type Point } from "../../kit/board/cells";
import { createDiv, setVariables } from "../../kit/board/dom";
import type { Cell, JourneyView, Mechanic, Patch, Tile } from "../../protocol";
import { marksOf } from "./boss/fight";

/** The cell-sized pictures that each mechanic brings to the board. */
const PICTURES: Partial<Record<Mechanic, PictureName[]>> = {
  ice: ["ice-1", "ice-2", "frost"],
  crate: ["tile-crate-1", "tile-crate-2", "tile-crate-3"],
  vine: ["tile-vine-rim"],
  coconut: ["tile-coconut"],
  moss: ["tile-moss"],
  egg: ["tile-egg-1", "tile-egg-2", "tile-egg-3"],
  hive: ["tile-hive"],
  grass: ["grass-1", "grass-2", "long-grass"],
  stream: ["water"],
  boss: ["threat"],
};

/** There are this many pictures of a burrow, so that twins can be told from the others. */
const BURROW_LOOKS = 4;

/** What a cell may carry. The style sheet puts each under or over the tiles. */
type Layer = "water" | "ice" | "frost" | "grass" | "long-grass" | "vine" | "threat";

function hasTimer(tile: Tile | undefined): boolean {
  return tile?.kind === "colour" && typeof tile.fuse === "number";
}

export function pictureOfAnimal({ width, height }: Omit<Patch, "corner">): PictureName {
  return `hidden-${width}x${height}` as PictureName;
}

export function pictureOfBurrow(index: number): PictureName {
  return `burrow-${index % BURROW_LOOKS}` as PictureName;
}

/** The way that a stream carries a tile. Where it wraps round, the tile leaves by the far end. */
export function wayOfStream(from: Point, to: Point): Point {
  const sign = distance(from, to) > 1 ? -1 : 1;
  return { x: sign * Math.sign(to.x - from.x), y: sign * Math.sign(to.y - from.y) };
}

/** Each cell of a stream, and the heading in radians by which its tile leaves. */
export function currentsOf(geometry: Geometry, stream: Cell[]): [Cell, number][] {
  return stream.map((cell, index) => {
    const next = stream[(index + 1) % stream.length] as Cell;
    const { x, y } = wayOfStream(geometry.pointOf(cell), geometry.pointOf(next));
    return [cell, Math.atan2(y, x)];
  });
}

/** What stays put while tiles move: all that lies under or over the cells. */
export class Ground {
  private readonly layers = new Map<string, HTMLElement>();
  /** By the cell at each one's corner. */
  private readonly animals = new Map<Cell, HTMLElement>();

  constructor(
    private readonly board: Board,
    view: JourneyView,
  ) {
    const { grid, element, bitmaps } = board;
    const pictures = view.mechanics.flatMap((mechanic) => PICTURES[mechanic] ?? []);
    bitmaps.include(["tile-burst", "tile-bee", ...pictures]);
    element.classList.add("journey");
    grid.mark("floor", view.cells);
    for (const cell of view.exits) createDiv("exit", grid.cells.get(cell));
    view.burrows.forEach(({ from, to }, index) => {
      const picture = pictureOfBurrow(index);
      this.add(from, "burrow burrow-in", picture);
      this.add(to, "burrow burrow-out", picture);
    });
    for (const stream of view.streams) this.flood(stream);
  }

  settle(view: JourneyView): void {
    for (const cell of view.cells) {
      this.setIce(cell, view.ice[cell] ?? 0);
      this.setGrass(cell, view.grass[cell] ?? 0);
      this.setVine(cell, view.vines.includes(cell));
      this.setThreat(cell, marksOf(view).includes(cell));
    }
    const timed = view.cells.filter((cell) => hasTimer(view.tiles[cell]));
    this.board.grid.mark("timed", timed);
    for (const corner of this.animals.keys()) {
      if (!view.animals.some((animal) => animal.corner === corner)) this.removeAnimal(corner);
    }
    for (const animal of view.animals) this.showAnimal(animal);
  }

  setIce(cell: Cell, layers: number): void {
    this.set(cell, "ice", layers > 0 && (layers > 1 ? "ice-2" : "ice-1"));
    this.set(cell, "frost", layers > 1 && "frost");
  }

  setGrass(cell: Cell, layers: number): void {
    this.set(cell, "grass", layers > 0 && (layers > 1 ? "grass-2" : "grass-1"));
    this.set(cell, "long-grass", layers > 1 && "long-grass");
  }

  setVine(cell: Cell, vined: boolean): void {
    this.set(cell, "vine", vined && "tile-vine-rim");
  }

  setThreat(cell: Cell, marked: boolean): void {
    this.set(cell, "threat", marked && "threat");
  }

  /** Grass and tiles hide most of it, so its outline and its face show above them. */
  showAnimal(animal: Patch): HTMLElement {
    const { corner, width, height } = animal;
    const shown = this.animals.get(corner);
    if (shown) return shown;
    const element = createDiv("hidden-animal", this.board.grid.cells.get(corner));
    setVariables(element, { width, height });
    for (const part of ["hidden-body", "hidden-face"])
      this.board.bitmaps.paint(createDiv(part, element), pictureOfAnimal(animal));
    this.animals.set(corner, element);
    return element;
  }

  removeAnimal(corner: Cell): void {
    this.animals.get(corner)?.remove();
    this.animals.delete(corner);
  }

  /** Water under each cell, and an arrow on the edge by which its tile leaves. */
  private flood(stream: Cell[]): void {
    for (const [cell, turn] of currentsOf(this.board.geometry, stream)) {
      this.set(cell, "water", "water");
      setVariables(this.add(cell, "current", "current"), { turn: `${turn}rad` });
    }
  }

  private add(cell: Cell, className: string, picture: PictureName): HTMLElement {
    const element = createDiv(className, this.board.grid.cells.get(cell));
    this.board.bitmaps.paint(element, picture);
    return element;
  }

  private set(cell: Cell, layer: Layer, picture: PictureName | false): void {
    const key = `${cell} ${layer}`;
    const drawn = this.layers.get(key);
    if (!picture) {
      drawn?.remove();
      this.layers.delete(key);
    } else if (!drawn) {
      this.layers.set(key, this.add(cell, `layer layer-${layer}`, picture));
    } else if (drawn.dataset.picture !== picture) {
      this.board.bitmaps.paint(drawn, picture);
    }
  }
}
