import type { Geometry, Point } from "../board/cells";
import type { Motion } from "../board/motion";
import { type Sprite, transformFor } from "../board/sprite";
import { GRAVITY } from "../match3/playback";
import type { EventOf } from "../match3/script";
import type { Tiles } from "../match3/tiles";

/** The first ticks are slower, as tiles gather speed. */
const FIRST_TICKS_MS = [150, 75, 58];
const TICK_MS = 50;

/** Where a tile is at the start of a tick. A new one starts unseen, above its cell. */
interface Stop {
  tick: number;
  point: Point;
  opacity: number;
}

function timeOf(tick: number): number {
  const gathering = FIRST_TICKS_MS.slice(0, tick).reduce((sum, ms) => sum + ms, 0);
  return gathering + Math.max(0, tick - FIRST_TICKS_MS.length) * TICK_MS;
}

/** Moves the tiles through every tick of a flow, and returns the stops on each one's way. */
function trace(flow: EventOf<"flow">, tiles: Tiles, geometry: Geometry): Map<Sprite, Stop[]> {
  const ways = new Map<Sprite, Stop[]>();
  function step(sprite: Sprite, tick: number, from: Point, to: Point, opacity: number): void {
    const stops = [
      { tick, point: from, opacity },
      { tick: tick + 1, point: to, opacity: 1 },
    ];
    ways.set(sprite, [...(ways.get(sprite) ?? []), ...stops]);
    sprite.place(to);
  }

  flow.ticks.forEach(({ moves, spawns }, tick) => {
    tiles.relocate(moves);
    for (const { from, to } of moves)
      step(tiles.at(to), tick, geometry.pointOf(from), geometry.pointOf(to), 1);
    for (const { cell, tile } of spawns) {
      const { x, y } = geometry.pointOf(cell);
      step(tiles.add(cell, tile), tick, { x, y: y - 1 }, { x, y }, 0);
    }
  });
  return ways;
}

/** One motion for each tile's whole way down, round corners too, and one for its landing. */
export function flowMotions(
  flow: EventOf<"flow">,
  tiles: Tiles,
  geometry: Geometry,
): { falls: Motion[]; landings: Motion[] } {
  const falls: Motion[] = [];
  const landings: Motion[] = [];
  for (const [sprite, stops] of trace(flow, tiles, geometry)) {
    const times = stops.map(({ tick }) => timeOf(tick));
    const [start, end] = [Math.min(...times), Math.max(...times)];
    const keyframes = stops.map(({ tick, point, opacity }) => ({
      offset: (timeOf(tick) - start) / (end - start),
      transform: transformFor(point),
      opacity,
      easing: tick === 0 ? GRAVITY : "linear",
    }));
    falls.push({
      element: sprite.element,
      keyframes,
      delay: start,
      duration: end - start,
      calm: "fade-in",
    });
    landings.push(sprite.act("land", { duration: 170, delay: end }));
  }
  return { falls, landings };
}
