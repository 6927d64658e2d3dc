import type { CoachedGame, FlipSetup, FlipView } from "../../protocol";
import { ask, unlessNoGame } from "../../state/backend";

/** The game in a slot or in the history, or null if there is none. */
export async function viewOf(game: CoachedGame): Promise<FlipView | null> {
  return (await unlessNoGame(ask({ type: "reopen", game }, "flip")))?.view ?? null;
}

export async function deal(setup: FlipSetup): Promise<FlipView> {
  return (await ask({ type: "flipNew", setup }, "flip")).view;
}

/** Whether a new game in its slot would lose anything. */
export function isUnfinished({ result, history }: FlipView): boolean {
  return !result && history.length > 0;
}
