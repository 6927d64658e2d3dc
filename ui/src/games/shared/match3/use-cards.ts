import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useBookmark } from "../../../state/bookmarks";
import { holdBack } from "../../../state/navigation";
import type { TileGame } from "./game";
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
export function useCards(game: TileGame<TileView>, opens: boolean): Cards {
  const [begun, setBegun] = useBookmark(false, "begun");
  const [card, show] = useState<Card>(opens && !begun ? "opening" : null);
  const ended = game.shown.value.result !== null;
  useEffect(() => () => game.cancelHint(), [game]);
  useLayoutEffect(() => {
    if (ended) show("result");
  }, [ended]);
  useLayoutEffect(() => holdBack(hurryToResult), [game]);

  /** During the last cascade, a wish to leave or restart brings the result first. */
  function hurryToResult(): boolean {
    const { ending } = game;
    if (ending) void game.board.skip();
    return ending;
  }

  return {
    card,
    show,
    close() {
      setBegun(true);
      show(null);
      game.restartIdleTimer();
    },
    askToRestart(restart) {
      if (hurryToResult()) return;
      if (game.latest.onRestart !== "nothing") show("restart");
      else restart();
    },
  };
}
