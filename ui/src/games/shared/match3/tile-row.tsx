import type { VNode } from "preact";
import { Picture } from "../../../kit/components/icon";
import { pictureOfTile } from "./pictures";

/** Tiles as an illustration, named with spaces between: "1 1 stripe". */
export function TileRow({ tiles }: { tiles: string }): VNode {
  return (
    <span class="tile-row">
      {tiles.split(" ").map((tile, index) => (
        <Picture key={index} name={pictureOfTile(tile)} />
      ))}
    </span>
  );
}
