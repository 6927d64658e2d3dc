import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Confirm } from "../../kit/components/dialog";
import type { JungleView } from "../../protocol";
import { isLittleOne } from "../../state/overview";
import type { JungleGame } from "./game";

type Help = "hint" | "undo";

/** What the help would cost, if anything. A little one is not told of ratings. */
function costOf(help: Help, view: JungleView): { title: string; warning: string } | null {
  const { ladder, ratings, sentences } = t();
  const isRated = view.stake?.kind === "open" && !isLittleOne.value;
  if (view.crown === "atStake") {
    const warning = sentences([ladder.forfeits[help], ...(isRated ? [ratings.unratesToo] : [])]);
    return { title: ladder.forfeitTitle, warning };
  }
  if (!isRated) return null;
  if (!view.puzzle) return { title: ratings.unratedTitle, warning: ratings.unrates[help] };
  return help === "hint" ? { title: ratings.missTitle, warning: ratings.hintMisses } : null;
}

/**
 * Gives a function that takes a hint or an undo, asking first if it would cost the crown or touch a
 * rating, and the question to render.
 */
export function useHelp(game: JungleGame): [(help: Help) => unknown, VNode | null] {
  const [wanted, setWanted] = useState<Help | null>(null);
  const take = (help: Help): unknown => (help === "hint" ? game.hint() : void game.undo());
  const cost = wanted && costOf(wanted, game.latest);
  const question = wanted && cost && (
    <Confirm
      {...cost}
      yes={wanted === "hint" ? t().coach.hint : t().jungle.undo}
      onConfirm={() => take(wanted)}
      onClose={() => setWanted(null)}
    />
  );
  return [(help) => (costOf(help, game.latest) ? setWanted(help) : take(help)), question];
}
