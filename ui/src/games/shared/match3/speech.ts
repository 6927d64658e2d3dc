import { t } from "../../../i18n";
import type { Advice, FromTo, TeammateView, Tile } from "../../../protocol";
import { settings } from "../../../state/overview";
import { userOf } from "./advice";
import type { TileView, Turn } from "./script";
import { clearsIn } from "./script";

/** The name of a tile, as it is drawn. */
export function tileName(tile: Tile | undefined): string {
  const { animals, shapes, things, crate, egg, fused, empty } = t().match3.tiles;
  if (!tile) return empty;
  if (tile.kind === "crate") return crate(tile.layers);
  if (tile.kind === "egg") return egg(tile.layers);
  if (tile.kind !== "colour") return things[tile.kind];
  const name = (settings.peek().plainTiles ? shapes : animals)[tile.colour - 1] ?? "";
  return typeof tile.fuse === "number" ? fused(name, tile.fuse) : name;
}

export function describeSwap({ tiles }: TileView, { from, to }: FromTo): string {
  return t().match3.swapLabel(tileName(tiles[from]), from, tileName(tiles[to]), to);
}

/** "the elephant's Spray" */
export function powerName({ animal, power }: TeammateView): string {
  return t().powers.named(t().zoo.names[animal], t().powers.each[power].name);
}

export function describeAdvice(view: TileView, advice: Advice): string {
  const { from, to } = advice;
  const user = userOf(view, advice);
  if (user) return t().powers.aimed(powerName(user), from, to);
  return to ? describeSwap(view, { from, to }) : t().journey.fire(tileName(view.tiles[from]), from);
}

/** What a move did, for a screen reader. */
export function describeMove({ script, view }: Turn<TileView>): string {
  const words = t().match3;
  const points = script.reduce((sum, event) => sum + ("points" in event ? event.points : 0), 0);
  const news = script.flatMap((event) => {
    if (event.type === "levelUp") return [words.levelReached(event.level)];
    if (event.type === "reshuffle") return [words.reshuffling];
    return event.type === "clear"
      ? event.made.map(({ tile }) => words.spoken.made(tileName(tile)))
      : [];
  });
  // What a finale clears is no part of the move's chain.
  const finale = script.findIndex(({ type }) => type === "finale");
  const chain = clearsIn(finale < 0 ? script : script.slice(0, finale)).length;
  const movesLeft = view.movesLeft === null ? [] : [words.spoken.movesLeft(view.movesLeft)];
  return [words.spoken.scored(points, chain, view.score), ...news, ...movesLeft].join(" ");
}
