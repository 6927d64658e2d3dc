import { useEffect, useState } from "preact/hooks";
import { direction } from "../state/navigation";
import type { TileGame, TileView } from "./game";

type Card = "opening" | "rules" | "restart" | "end" | "result" | null;

interface Cards {
  card: Card;
  show(card: Card): void;
  close(): void;
  /** Asks first if a game would be thrown away. */
  askToRestart(restart: () => unknown): void;
}

/** Which card lies over a match-3 board. `opens` starts on the opening one. */
export function useCards(game: TileGame<TileView>, opens: boolean): Cards {
  const [card, show] = useState<Card>(opens && direction.peek() !== "back" ? "opening" : null);
  const ended = game.shown.value.result !== null;
  useEffect(() => () => game.stopAdvising(), [game]);
  useEffect(() => {
    if (ended) show("result");
  }, [ended]);

  return {
    card,
    show,
    close() {
      show(null);
      game.awaitIdleness();
    },
    askToRestart(restart) {
      if (game.ending) void game.board.skip();
      else if (game.latest.movesPlayed > 0 && !ended) show("restart");
      else restart();
    },
  };
}
