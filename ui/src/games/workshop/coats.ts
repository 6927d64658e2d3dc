// What is drawn on each cell of a painted board, for the painter and for the small pictures.
import type { PictureName } from "../../../art/names.ts";
import { Geometry } from "../../kit/board/cells";
import type { Cell, PaintedBoard } from "../../protocol";
import { currentsOf, pictureOfBurrow } from "../journey/ground";
import { keyOfTile, pictureOfTile } from "../shared/match3/pictures";

/** One picture on one cell. */
export interface Coat {
  cell: Cell;
  /** Where in the cell it lies, as Journey's style sheet has it. */
  place: "under" | "tile" | "over" | "burrow-in" | "burrow-out" | "current" | "exit";
  picture: PictureName;
  /** A current's direction, in radians. */
  turn?: number;
  fuse?: number;
}

/** Every picture on a board. Those of one cell come lowest first. */
export function coatsOf(board: PaintedBoard): Coat[] {
  const geometry = new Geometry(board.width, board.height);
  const coats: Coat[] = [];
  const add = (cell: Cell, place: Coat["place"], picture: PictureName, more = {}): void =>
    void coats.push({ cell, place, picture, ...more });

  for (const cell of board.streams.flat()) add(cell, "under", "water");
  for (const cell of board.cells) {
    const [ice, grass, tile, fuse] = [
      board.ice[cell],
      board.grass[cell],
      board.tiles[cell],
      board.fuses[cell],
    ];
    if (ice) add(cell, "under", ice > 1 ? "ice-2" : "ice-1");
    if (grass) add(cell, "under", grass > 1 ? "grass-2" : "grass-1");
    if (tile) add(cell, "tile", pictureOfTile(keyOfTile(tile)));
    if (board.empty.includes(cell)) add(cell, "tile", "brush-empty");
    if (grass === 2) add(cell, "over", "long-grass");
    if (board.vines.includes(cell)) add(cell, "over", "tile-vine-rim");
    if (fuse) add(cell, "over", "fuse", { fuse });
  }
  for (const stream of board.streams.filter((cells) => cells.length > 1)) {
    for (const [cell, turn] of currentsOf(geometry, stream))
      add(cell, "current", "current", { turn });
  }
  for (const cell of board.exits) add(cell, "exit", "exit");
  board.burrows.forEach(({ from, to }, index) => {
    add(from, "burrow-in", pictureOfBurrow(index));
    add(to, "burrow-out", pictureOfBurrow(index));
  });
  return coats;
}
