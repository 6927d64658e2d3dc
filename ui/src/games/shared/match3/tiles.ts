import type { Board } from "../../../kit/board/board";
import type { Point } from "../../../kit/board/cells";
import { Sprite } from "../../../kit/board/sprite";
import type { Cell, FromTo, Tile } from "../../../protocol";
import { COLOURS, keyOfTile, pictureOfTile } from "./pictures";

export function isSpecial(tile: Tile | undefined): boolean {
  return ["stripe", "bomb", "burst", "bee"].includes(tile?.kind ?? "");
}

function fuseOf(tile: Tile): string | undefined {
  return tile.kind === "colour" ? tile.fuse?.toString() : undefined;
}

/** Which sprite stands on which cell. Popped sprites are kept, and come back as new tiles. */
export class Tiles {
  private readonly standing = new Map<Cell, Sprite>();
  private readonly spare: Sprite[] = [];

  constructor(private readonly board: Board) {
    const names = [...COLOURS, "stripe", "stripe-upright", "bomb"];
    board.bitmaps.include(names.map(pictureOfTile));
  }

  at(cell: Cell): Sprite {
    const sprite = this.standing.get(cell);
    if (!sprite) throw new Error(`No tile is drawn on ${cell}.`);
    return sprite;
  }

  has(cell: Cell): boolean {
    return this.standing.has(cell);
  }

  all(): [Cell, Sprite][] {
    return [...this.standing];
  }

  nameAt(cell: Cell): string {
    return this.at(cell).face.dataset.tile as string;
  }

  /** Turns a rocket to lie along a way, which is the line that it would clear. */
  aim(cell: Cell, way: Point): void {
    const sprite = this.at(cell);
    const picture = way.y === 0 ? "tile-stripe" : "tile-stripe-upright";
    if (this.nameAt(cell) !== "stripe" || sprite.face.dataset.picture === picture) return;
    this.board.bitmaps.paint(sprite.face, picture);
    const variables = { side: way.y === 0 ? -1 : 1 };
    this.board.stage.start([sprite.act("quarter-turn", { duration: 130, variables })]);
  }

  add(cell: Cell, tile: Tile): Sprite {
    const sprite = this.spare.pop() ?? new Sprite();
    if (!sprite.element.parentElement) this.board.sprites.append(sprite.element);
    sprite.element.hidden = false;

    sprite.place(this.board.geometry.pointOf(cell));
    this.standing.set(cell, sprite);
    return this.repaint(cell, tile);
  }

  repaint(cell: Cell, tile: Tile): Sprite {
    const sprite = this.at(cell);
    const { dataset } = sprite.face;
    const fuse = fuseOf(tile);
    dataset.tile = keyOfTile(tile);
    this.board.bitmaps.paint(sprite.face, pictureOfTile(dataset.tile));
    if (fuse) dataset.fuse = fuse;
    else delete dataset.fuse;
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
  relocate(moves: FromTo[]): void {
    const arrivals = moves.map(({ from, to }) => ({ to, sprite: this.at(from) }));
    for (const { from } of moves) this.standing.delete(from);
    for (const { to, sprite } of arrivals) this.standing.set(to, sprite);
  }

  /** Makes the drawing equal to `tiles`, and returns the cells where it was not. */
  settle(tiles: Record<Cell, Tile>): Cell[] {
    const cells = new Set([...this.standing.keys(), ...Object.keys(tiles)]);
    const wrong = [...cells].filter((cell) => {
      const [drawn, tile] = [this.standing.get(cell)?.face.dataset, tiles[cell]];
      return !drawn || !tile || drawn.tile !== keyOfTile(tile) || drawn.fuse !== fuseOf(tile);
    });
    for (const cell of wrong) {
      const tile = tiles[cell];
      if (this.has(cell)) this.remove(cell);
      if (tile) this.add(cell, tile);
    }
    return wrong;
  }
}
