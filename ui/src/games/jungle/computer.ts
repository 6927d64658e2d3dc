// Starting a game with the computer, from the Jungle tab or from the ladder.
import type { Animal, JungleLevel } from "../../protocol";
import { goTo } from "../../state/navigation";
import { inProgressAt, overview } from "../../state/overview";
import { startGame } from "../shared/start";
import type { Setup } from "./new-game-sheet";

/** The opponent of the unfinished game, if there is one. */
export function waitingOpponent(): JungleLevel | undefined {
  return inProgressAt({ kind: "jungle", slot: "computer" })?.opponent?.level;
}

/** Whom to offer first. Whoever last played the Parrot is offered it again, and not the ladder's next. */
export function offeredOpponent(next: Animal): JungleLevel {
  return waitingOpponent() ?? (overview.value.jungleOpponent.level === "parrot" ? "parrot" : next);
}

/** The side and the rules are those of the last game with the computer. */
export function setupAgainst(level: JungleLevel): Setup {
  const { ladderOptions, jungleOpponent } = overview.value;
  return { options: ladderOptions, opponent: { ...jungleOpponent, level } };
}

export async function playComputer(setup: Setup): Promise<void> {
  await startGame({ kind: "jungle", ...setup }, "jungle", "replace");
  goTo({ screen: "jungleGame", slot: "computer" });
}
