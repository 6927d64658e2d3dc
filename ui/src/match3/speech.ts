import { t } from "../i18n";
import type { Cell, Match3Event, Match3View } from "../protocol";
import { settings } from "../state/overview";
import { clearsIn } from "./script";

/** The name of the tile on a cell, as it is drawn. */
export function tileName(view: Match3View, cell: Cell): string {
  const tile = view.tiles[cell];
  const { animals, shapes, specials } = t().match3.tiles;
  if (!tile) return "";
  if (tile.kind !== "colour") return specials[tile.kind];
  return (settings.peek().plainTiles ? shapes : animals)[tile.colour - 1] ?? "";
}

/** What a move did, for a screen reader. */
export function describeMove(script: Match3Event[], view: Match3View): string {
  const words = t().match3;
  const clears = clearsIn(script);
  const points = clears.reduce((sum, clear) => sum + clear.points, 0);
  const news = script.flatMap((event) => {
    if (event.type === "levelUp") return [words.levelReached(event.level)];
    if (event.type === "reshuffle") return [words.reshuffling];
    if (event.type !== "clear") return [];
    return event.made.flatMap(({ tile }) =>
      tile.kind === "colour" ? [] : [words.spoken.made(words.tiles.specials[tile.kind])],
    );
  });
  const movesLeft = view.movesLeft === null ? [] : [words.spoken.movesLeft(view.movesLeft)];
  return [words.spoken.scored(points, clears.length, view.score), ...news, ...movesLeft].join(" ");
}
