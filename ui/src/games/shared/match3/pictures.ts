import type { PictureName } from "../../../../art/names.ts";
import type { Tile } from "../../../protocol";
import { settings } from "../../../state/overview";

export const COLOURS = ["1", "2", "3", "4", "5", "6"];

/** What a tile of each colour bursts into. */
export const DROPS = COLOURS.map((colour) => `fx-drop-${colour}` as PictureName);

/** What the page calls a tile: "3", "stripe", "crate-2". */
export function keyOfTile(tile: Tile): string {
  if (tile.kind === "colour") return String(tile.colour);
  return "layers" in tile ? `${tile.kind}-${tile.layers}` : tile.kind;
}

/** The picture of a tile, or of anything else that a goal or a rule shows as one. */
export function pictureOfTile(name: string): PictureName {
  const plain = settings.value.plainTiles && COLOURS.includes(name);
  return `${plain ? "plain" : "tile"}-${name}` as PictureName;
}
