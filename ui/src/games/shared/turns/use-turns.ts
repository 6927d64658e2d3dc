import { useLayoutEffect, useRef } from "preact/hooks";
import { type GameController, type GameView, useController } from "../controller";

/**
 * Runs a game for two while it is shown. `fresh` sets the pieces out first, and `onEnd` is called
 * when the game ends in front of the player.
 */
export function useTurns(
  game: GameController<GameView> & { deal(): void },
  fresh: boolean,
  onEnd: () => void,
): void {
  useLayoutEffect(() => void (fresh && game.deal()), [game]);
  useController(game);

  const ended = game.shown.value.isOver;
  const hadEnded = useRef(ended);
  useLayoutEffect(() => {
    if (ended && !hadEnded.current) onEnd();
    hadEnded.current = ended;
  }, [ended]);
}
