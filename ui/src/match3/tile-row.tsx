import type { VNode } from "preact";

/** Tiles as an illustration, named with spaces between: "1 1 stripe". */
export function TileRow({ tiles }: { tiles: string }): VNode {
  return (
    <span class="tile-row">
      {tiles.split(" ").map((tile, index) => (
        <span key={index} data-tile={tile} />
      ))}
    </span>
  );
}
