import type { Cell, FromTo, JourneyView, Match3Event, Match3View } from "../../../protocol";
import type { Update } from "../controller";

export type TileView = Match3View | JourneyView;

export type Turn<View> = Update<View, Match3Event>;

export type EventOf<Type extends Match3Event["type"]> = Extract<Match3Event, { type: Type }>;

function endsOf({ from, to }: FromTo): Cell[] {
  return [from, to];
}

function cellsOf(placed: { cell: Cell }[]): Cell[] {
  return placed.map(({ cell }) => cell);
}

function cellsFallen({ moves, spawns }: Omit<EventOf<"fall">, "type">): Cell[] {
  return [...moves.flatMap(endsOf), ...cellsOf(spawns)];
}

/** The cells whose tile an event moves, removes or replaces. */
export function cellsTouched(event: Match3Event): Cell[] {
  switch (event.type) {
    case "swap":
      return endsOf(event);
    case "clear":
      return [...event.cells, ...cellsOf(event.hits)];
    case "fall":
      return cellsFallen(event);
    case "flow":
      return event.ticks.flatMap(cellsFallen);
    case "reshuffle":
      return Object.keys(event.tiles);
    case "transform":
    case "finale":
      return cellsOf(event.made);
    case "drift":
      return event.moves.flatMap(endsOf);
    case "deliver":
    case "strike":
      return event.cells;
    case "spread":
      return [event.to];
    case "gift":
      return [event.cell];
    case "power":
      return [...event.moves.flatMap(endsOf), ...cellsOf(event.made)];
    case "charge":
    case "spareMoves":
    case "levelUp":
    case "burn":
    case "uncover":
    case "aim":
      return [];
  }
}

export function clearsIn(script: Match3Event[]): EventOf<"clear">[] {
  return script.flatMap((event) => (event.type === "clear" ? [event] : []));
}
