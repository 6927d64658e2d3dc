// Whom a chosen piece can take and who can take it, picked from what Rust has listed, and in words.
import { t } from "../../../i18n";
import type { Cell } from "../../../protocol";
import { isLittleOne, settings } from "../../../state/overview";
import type { Move, MoveGame } from "./move-game";

type Game = MoveGame<Move>;

export interface Dangers {
  /** Where the piece stands, or would stand after the move that is previewed. */
  at: Cell;
  prey: Cell[];
  hunters: Cell[];
  /** Its moves after which it could be taken, for a player who is shown them. */
  unsafe: Move[];
}

function looksAhead({ isExercise }: Game): boolean {
  return !isExercise && (settings.peek().markAttacked || isLittleOne.peek());
}

export function dangersOf(game: Game, chosen: Cell, previewed: Move | null): Dangers {
  const { moves, threats } = game.latest;
  if (previewed) {
    const hunters = looksAhead(game) ? previewed.hunters : [];
    return { at: previewed.to, prey: [], hunters, unsafe: [] };
  }
  const own = moves.filter(({ from }) => from === chosen);
  return {
    at: chosen,
    prey: own.filter(({ capture }) => capture).map(({ to }) => to),
    hunters: threats.filter(({ to }) => to === chosen).map(({ from }) => from),
    unsafe: looksAhead(game) ? own.filter(({ hunters }) => hunters.length > 0) : [],
  };
}

function animalsOn({ latest }: Game, cells: Cell[]): string[] {
  const pieces = cells.flatMap((cell) => latest.pieces[cell] ?? []);
  return pieces.map(({ animal }) => t().jungle.animals[animal]);
}

/** What the marks on a cell add to its label. */
export function labelDangers(game: Game, chosen: Cell, dangers: Dangers, cell: Cell): string[] {
  const words = t().jungleAids;
  const [name = ""] = animalsOn(game, [chosen]);
  const hunter = dangers.at === chosen ? words.hunter : words.hunterAfter;
  const unsafe = dangers.unsafe.find(({ to }) => to === cell);
  return [
    ...(dangers.prey.includes(cell) ? [words.prey(name)] : []),
    ...(dangers.hunters.includes(cell) ? [hunter(name)] : []),
    ...(unsafe ? [words.unsafe(animalsOn(game, unsafe.hunters))] : []),
  ];
}

/** The sentences that a screen reader is told as the piece is chosen, or its move previewed. */
export function sayDangers(game: Game, chosen: Cell, dangers: Dangers): string[] {
  const words = t().jungleAids;
  const [name = ""] = animalsOn(game, [chosen]);
  const [prey, hunters] = [animalsOn(game, dangers.prey), animalsOn(game, dangers.hunters)];
  const hunted = dangers.at === chosen ? words.takenBy(name, hunters) : words.takenAfter(hunters);
  return [
    ...(prey.length > 0 ? [words.takes(name, prey)] : []),
    ...(hunters.length > 0 ? [hunted] : []),
  ];
}
