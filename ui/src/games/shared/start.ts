// Starting and opening any game. Rust decides whether a start resumes a game or would replace one.
import { useCallback, useState } from "preact/hooks";
import { useLoaded } from "../../kit/components/use-loaded";
import type { GameRef, GameSpec, GameSummary, IfExists, Request } from "../../protocol";
import { type Answer, ask, failureOf } from "../../state/backend";
import { clock } from "../../state/clock";
import { isReturning } from "../../state/navigation";

export type GameType = "match3" | "journey" | "jungle" | "flip";
type ViewOf = { [Type in GameType]: Answer<Type>["view"] };

async function viewFrom<Type extends GameType>(
  request: Request,
  type: Type,
): Promise<ViewOf[Type]> {
  const answer: Answer<GameType> = await ask<GameType>(request, type);
  return answer.view as ViewOf[Type];
}

export function startRequest(spec: GameSpec, ifExists: IfExists): Request {
  return { type: "start", spec, ifExists, today: clock() };
}

export function startGame<Type extends GameType>(
  spec: GameSpec,
  type: Type,
  ifExists: IfExists,
): Promise<ViewOf[Type]> {
  return viewFrom(startRequest(spec, ifExists), type);
}

export function openGame<Type extends GameType>(game: GameRef, type: Type): Promise<ViewOf[Type]> {
  return viewFrom({ type: "open", game }, type);
}

/** A player who comes back to a screen finds its game as it was left, even if it is over. */
export function onArrival(): IfExists {
  return isReturning() ? "reopen" : "continue";
}

/** The game that a start would have replaced. Any other error is thrown on. */
export function gameInTheWay(error: unknown): GameSummary {
  const { inTheWay } = failureOf(error);
  if (!inTheWay) throw error;
  return inTheWay;
}

interface Start<Game> {
  game?: Game;
  /** Set in place of `game`, until the player agrees to `replace` it. */
  inTheWay?: GameSummary;
  replace(): void;
}

/** Starts the game of a screen when the player arrives. */
export function useStart<Game>(start: (ifExists: IfExists) => Promise<Game>): Start<Game> {
  const [ifExists, setIfExists] = useState(onArrival);
  const load = (): Promise<Partial<Start<Game>>> =>
    start(ifExists).then(
      (game) => ({ game }),
      (error) => ({ inTheWay: gameInTheWay(error) }),
    );
  return { ...useLoaded(useCallback(load, [ifExists])), replace: () => setIfExists("replace") };
}
