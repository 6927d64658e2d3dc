import { useLayoutEffect, useState } from "preact/hooks";
import { useBookmark } from "../../../state/bookmarks";
import { useController } from "../controller";
import type { Match3Game } from "./game";
import type { TileView } from "./script";

type Card = "opening" | "rules" | "restart" | "end" | "result" | null;

interface Cards {
  card: Card;
  show(card: Card): void;
  close(): void;
  /** Asks first if a game would be thrown away. */
  askToRestart(restart: () => unknown): void;
}

/** Which card lies over a match-3 board. `opens` starts on the opening one. */
export function useCards(game: Match3Game<TileView>, opens: boolean): Cards {
  const [begun, setBegun] = useBookmark(false, "begun");
  const [card, show] = useState<Card>(opens && !begun ? "opening" : null);
  const ended = game.shown.value.result !== null;
  useController(game);
  useLayoutEffect(() => {
    if (ended) show("result");
  }, [ended]);

  return {
    card,
    show,
    close() {
      setBegun(true);
      show(null);
      game.restartIdleTimer();
    },
    askToRestart(restart) {
      if (game.hurryToResult()) return;
      if (game.latest.onRestart !== "nothing") show("restart");
      else restart();
    },
  };
}
