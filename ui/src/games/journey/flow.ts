import { plus } from "../../kit/board/cells";
import type { Sprite } from "../../kit/board/sprite";
import type { FallPath, Stop } from "../shared/match3/falls";
import type { EventOf } from "../shared/match3/script";
import type { LevelParts } from "./level-parts";

/** The first ticks are slower, as tiles gather speed. */
const FIRST_TICKS_MS = [140, 65, 52];
const TICK_MS = 46;

function timeOf(tick: number): number {
  const gathering = FIRST_TICKS_MS.slice(0, tick).reduce((sum, ms) => sum + ms, 0);
  return gathering + Math.max(0, tick - FIRST_TICKS_MS.length) * TICK_MS;
}

/** Gives the tiles their cells after every tick of a flow, and returns each one's way there. */
export function waysOf({ board, tiles, shown }: LevelParts, flow: EventOf<"flow">): FallPath[] {
  const { geometry, stage } = board;
  const { burrows } = shown.peek();
  const ways = new Map<Sprite, Stop[]>();
  function extend(sprite: Sprite, start: Stop, ...onward: Stop[]): void {
    const before = ways.get(sprite) ?? [];
    const waited = before[before.length - 1]?.time !== start.time;
    ways.set(sprite, [...before, ...(waited ? [start] : []), ...onward]);
  }

  flow.ticks.forEach(({ moves, spawns }, tick) => {
    const [start, end] = [timeOf(tick), timeOf(tick + 1)];
    tiles.relocate(moves);
    for (const move of moves) {
      const [from, to] = [geometry.pointOf(move.from), geometry.pointOf(move.to)];
      const time = (start + end) / 2;
      const tunnels = burrows.some((burrow) => burrow.from === move.from && burrow.to === move.to);
      const underground = [
        { time, point: plus(from, { x: 0, y: 0.5 }), unseen: true },
        { time, point: plus(to, { x: 0, y: -0.5 }), unseen: true },
      ];
      if (tunnels) stage.cue("burrow");
      extend(tiles.at(move.to), { time: start, point: from }, ...(tunnels ? underground : []), {
        time: end,
        point: to,
      });
    }
    for (const { cell, tile } of spawns) {
      const { x, y } = geometry.pointOf(cell);
      extend(
        tiles.add(cell, tile),
        { time: start, point: { x, y: y - 1 }, unseen: true },
        { time: end, point: { x, y } },
      );
    }
  });
  return [...ways].map(([sprite, stops]) => ({ sprite, stops }));
}
