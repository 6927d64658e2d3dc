import { t } from "../../i18n";
import type { Cell, Goal, JourneyView, Match3Event, Patch } from "../../protocol";
import type { Turn } from "../shared/match3/script";
import { describeMove, powerName, tileName } from "../shared/match3/speech";
import { marksOf } from "./boss/fight";
import { taskOf } from "./goals";

function covers({ corner, width, height }: Patch, cell: Cell): boolean {
  const within = (axis: number, length: number): boolean => {
    const offset = cell.charCodeAt(axis) - corner.charCodeAt(axis);
    return offset >= 0 && offset < length;
  };
  return within(0, width) && within(1, height);
}

type GroundView = Pick<JourneyView, "ice" | "grass" | "vines" | "burrows" | "streams"> &
  Partial<Pick<JourneyView, "animals" | "exits">>;

/** All that lies under or over a cell's tile. */
export function describeGround(view: GroundView, cell: Cell): string[] {
  const words = t().elements;
  const [ice, grass] = [view.ice[cell], view.grass[cell]];
  const burrow = view.burrows.find(({ from }) => from === cell);
  const stream = view.streams.find((cells) => cells.includes(cell));
  const downstream = stream?.[(stream.indexOf(cell) + 1) % stream.length];
  const parts = [
    view.vines.includes(cell) && words.vine,
    ice && words.ice(ice),
    grass && words.grass(grass),
    grass && view.animals?.some((animal) => covers(animal, cell)) && words.animal,
    downstream && words.stream(downstream),
    burrow && words.burrow(burrow.to),
    view.exits?.includes(cell) && words.exit,
  ];
  return parts.flatMap((part) => part || []);
}

export function describeCell(view: JourneyView, cell: Cell): string {
  if (!view.cells.includes(cell)) return t().cellLabel([t().journey.hole, cell]);
  const marked = marksOf(view).includes(cell) ? [t().elements.marked] : [];
  return t().cellLabel([
    tileName(view.tiles[cell]),
    ...marked,
    ...describeGround(view, cell),
    cell,
  ]);
}

export function describeGoal({ target, left }: Goal): string {
  return t().journey.goalLeft(taskOf(target), left);
}

/** What the team did, and who is now ready. */
function teamNewsOf(event: Match3Event, { script, view }: Turn<JourneyView>): string[] {
  const { team, tapsAreFree, isOver, littleOne } = view;
  const wasFreeTap = tapsAreFree && script[0]?.type !== "power";
  const words = t().powers;
  if (event.type === "spareMoves")
    return littleOne || wasFreeTap ? [] : [words.gained(event.moves)];
  if (event.type !== "power" && event.type !== "charge") return [];
  const member = team[event.teammate];
  if (!member) return [];
  if (event.type === "power")
    return [words.used(words.aimed(powerName(member), event.at, event.to))];
  return event.charge >= member.cost && !isOver ? [words.isReady(powerName(member))] : [];
}

/** What the board did by itself, beyond the move's points. */
function newsOf(event: Match3Event, boss: string): string[] {
  const words = t().elements;
  switch (event.type) {
    case "spread":
      return [words.mossSpread(event.to)];
    case "burn": {
      const shortest = Math.min(...Object.values(event.fuses));
      return shortest > 0 && event.short.length > 0 ? [words.fuseLow(shortest)] : [];
    }
    case "uncover":
      return [
        ...event.glimpsed.map(({ corner }) => words.glimpsed(corner)),
        ...event.freed.map(() => words.freed),
      ];
    case "gift":
      return [t().littleJourney.gift(tileName(event.tile), event.cell)];
    case "drift":
      return [words.drifted];
    case "aim":
      return [words.aims(boss, t().cellLabel(event.cells))];
    case "strike":
      return event.cells.length === 0
        ? [words.foiled(boss)]
        : [words.struck(boss, words.attacks[event.attack], t().cellLabel(event.cells))];
    default:
      return [];
  }
}

export function describeTurn(turn: Turn<JourneyView>): string {
  const { boss, goals } = turn.view;
  const name = boss ? t().elements.bosses[boss.kind] : "";
  const standing = goals.map((goal, index) =>
    index === boss?.goal ? t().elements.health(name, goal.left) : describeGoal(goal),
  );
  const news = turn.script.flatMap((event) => newsOf(event, name));
  const team = turn.script.flatMap((event) => teamNewsOf(event, turn));
  return [...team, describeMove(turn), ...standing, ...news].join(" ");
}
