import { t } from "../../i18n";
import type { BuiltLevel, Cell } from "../../protocol";
import { describeGround } from "../journey/speech";
import { tileName } from "../shared/match3/speech";

/** What a screen reader says of a cell in the painter. */
export function describePainted({ board, fault }: BuiltLevel, cell: Cell): string {
  const { workshop, journey, match3, cellLabel } = t();
  const problem = fault?.cells.includes(cell) ? [workshop.painter.faulty] : [];
  if (!board.cells.includes(cell)) return cellLabel([journey.hole, ...problem, cell]);
  const [tile, fuse] = [board.tiles[cell], board.fuses[cell]];
  const name = tile || board.empty.includes(cell) ? tileName(tile) : workshop.painter.anyColour;
  const fused = fuse ? match3.tiles.fused(name, fuse) : name;
  return cellLabel([fused, ...describeGround(board, cell), ...problem, cell]);
}
