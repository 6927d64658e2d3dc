import type { JungleSlot, JungleView } from "../../protocol";
import { ask, unlessNoGame } from "../../state/backend";

/** The game in a slot, or null if none has been started there. */
export async function viewIn(slot: JungleSlot): Promise<JungleView | null> {
  return (await unlessNoGame(ask({ type: "jungleOpen", slot }, "jungle")))?.view ?? null;
}

/** Whether replacing a game would lose anything. Moves that were taken back can still be redone. */
export function isUnfinished(view: JungleView | null): boolean {
  return view !== null && !view.result && (view.canUndo || view.canRedo);
}

/** Whether there is nothing more to play. A lesson, or saving the den, ends with no result. */
export function isOver({ result, puzzle, lesson }: JungleView): boolean {
  return Boolean(result || puzzle?.solved || lesson?.done);
}
