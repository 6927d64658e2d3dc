// Starting a game with the computer, from the Jungle tab or from the ladder.
import type { Animal } from "../../protocol";
import { goTo } from "../../state/navigation";
import { inProgressAt, overview } from "../../state/overview";
import { startGame } from "../shared/start";
import type { Setup } from "./new-game-sheet";

/** The opponent of the unfinished game, if there is one. */
export function waitingOpponent(): Animal | undefined {
  return inProgressAt({ kind: "jungle", slot: "computer" })?.opponent?.level;
}

/** The side and the rules are those of the last game with the computer. */
export function setupAgainst(level: Animal): Setup {
  const { ladderOptions, jungleOpponent } = overview.value;
  return { options: ladderOptions, opponent: { ...jungleOpponent, level } };
}

export async function playComputer(setup: Setup): Promise<void> {
  await startGame({ kind: "jungle", ...setup }, "jungle", "replace");
  goTo({ screen: "jungleGame", slot: "computer" });
}
