import { t } from "../../i18n";
import type { JungleView, PuzzleFlaw, PuzzleTask } from "../../protocol";
import { otherSide } from "../shared/turns/sides";

/** What a puzzle asks now, whether it is the book's or the player's own. */
function demandOf({ puzzle, mistake }: JungleView): { aim: PuzzleTask["aim"]; left: number } {
  return {
    aim: mistake?.task.aim ?? puzzle?.aim ?? "win",
    left: (mistake ?? puzzle)?.movesLeft || 1,
  };
}

/** Why a move was wrong. `view` is the puzzle once that move has been taken back. */
export function sayFlaw(flaw: PuzzleFlaw, view: JungleView): { aim: string; why: string } {
  const { animals, sides } = t().jungle;
  const { aim, left } = demandOf(view);
  const why = t().flaws[flaw.code]({
    side: sides[otherSide(view.turn)],
    ours: "ours" in flaw ? animals[flaw.ours] : "",
    theirs: "theirs" in flaw ? animals[flaw.theirs] : "",
    moves: "moves" in flaw ? flaw.moves : 0,
    left,
    aim,
  });
  return { aim: t().aims[aim](left), why };
}
