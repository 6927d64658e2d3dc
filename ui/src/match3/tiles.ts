import type { Board } from "../board/board";
import { Sprite } from "../board/sprite";
import type { Cell, Match3View, Swap, Tile } from "../protocol";

export type TileName = `${number}` | "stripe" | "bomb";

export function nameOf(tile: Tile): TileName {
  return tile.kind === "colour" ? `${tile.colour}` : tile.kind;
}

/** Which sprite stands on which cell. Popped sprites are kept, and come back as new tiles. */
export class Tiles {
  private readonly standing = new Map<Cell, Sprite>();
  private readonly spare: Sprite[] = [];

  constructor(private readonly board: Board) {}

  at(cell: Cell): Sprite {
    const sprite = this.standing.get(cell);
    if (!sprite) throw new Error(`No tile is drawn on ${cell}.`);
    return sprite;
  }

  all(): [Cell, Sprite][] {
    return [...this.standing];
  }

  /** The CSS colour of the tile on a cell, for the particles that it leaves. */
  colourAt(cell: Cell): string {
    return `var(--tile-${this.at(cell).face.dataset.tile})`;
  }

  add(cell: Cell, tile: Tile): Sprite {
    const sprite = this.spare.pop() ?? new Sprite();
    if (!sprite.element.parentElement) this.board.sprites.append(sprite.element);
    sprite.element.hidden = false;
    sprite.face.dataset.tile = nameOf(tile);
    sprite.place(this.board.geometry.pointOf(cell));
    this.standing.set(cell, sprite);
    return sprite;
  }

  remove(cell: Cell): void {
    const sprite = this.at(cell);
    sprite.reset();
    sprite.element.hidden = true;
    this.standing.delete(cell);
    this.spare.push(sprite);
  }

  /** Gives sprites their new cells, all at once. They stay drawn where they were. */
  relocate(moves: Swap[]): void {
    const arrivals = moves.map(({ from, to }) => ({ to, sprite: this.at(from) }));
    for (const { from } of moves) this.standing.delete(from);
    for (const { to, sprite } of arrivals) this.standing.set(to, sprite);
  }

  /** Makes the drawing equal to `tiles`, and returns the cells that were not. */
  settle(tiles: Match3View["tiles"]): Cell[] {
    return Object.entries(tiles).flatMap(([cell, tile]) => {
      const drawn = this.standing.get(cell);
      if (!tile || drawn?.face.dataset.tile === nameOf(tile)) return [];
      if (drawn) this.remove(cell);
      this.add(cell, tile);
      return [cell];
    });
  }
}
