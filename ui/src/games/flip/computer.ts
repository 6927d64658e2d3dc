// Starting a game with the computer, from the Jungle tab or from the lobby.
import type { FlipLevel, FlipSetup, FlipView } from "../../protocol";
import { unlessNoGame } from "../../state/backend";
import { goTo } from "../../state/navigation";
import { openGame, startGame } from "../shared/start";

export function loadLastGame(): Promise<FlipView | null> {
  return unlessNoGame(openGame({ kind: "flip", slot: "computer" }, "flip"));
}

/** The next game is set up as the last one was. */
export function setupAfter(last: FlipView | null): FlipSetup & { level: FlipLevel } {
  const level = last?.setup.level ?? "chick";
  return { level, near: last?.setup.near ?? "first", faceToFace: false };
}

export async function playComputer(setup: FlipSetup): Promise<void> {
  await startGame({ kind: "flip", setup }, "flip", "replace");
  goTo({ screen: "flipGame", slot: "computer" });
}
