import type { Cell, Match3Event, Swap } from "../protocol";

export type EventOf<Type extends Match3Event["type"]> = Extract<Match3Event, { type: Type }>;

function endsOf({ from, to }: Swap): Cell[] {
  return [from, to];
}

/** The cells whose tile an event moves, removes or replaces. */
export function cellsTouched(event: Match3Event): Cell[] {
  switch (event.type) {
    case "swap":
      return endsOf(event);
    case "clear":
      return event.cells;
    case "fall":
      return [...event.moves.flatMap(endsOf), ...event.spawns.map(({ cell }) => cell)];
    case "reshuffle":
      return Object.keys(event.tiles);
    case "levelUp":
      return [];
  }
}

export function clearsIn(script: Match3Event[]): EventOf<"clear">[] {
  return script.flatMap((event) => (event.type === "clear" ? [event] : []));
}
