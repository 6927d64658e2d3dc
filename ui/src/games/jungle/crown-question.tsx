import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Confirm } from "../../kit/components/dialog";
import type { JungleGame } from "./game";

type Help = "hint" | "undo";

/**
 * Gives a function that takes a hint or an undo, asking first if it would cost the crown, and the
 * question to render.
 */
export function useHelp(game: JungleGame): [(help: Help) => unknown, VNode | null] {
  const [wanted, setWanted] = useState<Help | null>(null);
  const { ladder, coach, jungle } = t();
  const take = (help: Help): unknown => (help === "hint" ? game.hint() : void game.undo());
  const question = wanted && (
    <Confirm
      title={ladder.forfeitTitle}
      warning={ladder.forfeits[wanted]}
      yes={wanted === "hint" ? coach.hint : jungle.undo}
      onConfirm={() => take(wanted)}
      onClose={() => setWanted(null)}
    />
  );
  return [(help) => (game.latest.crown === "atStake" ? setWanted(help) : take(help)), question];
}
