import type { CoachedGame } from "../../protocol";
import { type Answer, ask, unlessNoGame } from "../../state/backend";
import { isReturning } from "../../state/navigation";

/**
 * Whether the player is coming back to a game that its slot still holds. After a reload, or from an
 * old address, the slot may be empty or hold another.
 */
export async function canResume<Type extends "match3" | "journey" | "jungle">(
  game: CoachedGame,
  type: Type,
  isSameGame: (answer: Answer<Type>) => boolean = () => true,
): Promise<boolean> {
  const answer = isReturning() && (await unlessNoGame(ask({ type: "reopen", game }, type)));
  return answer ? isSameGame(answer) : false;
}
