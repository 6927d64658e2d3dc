import type { RaceView } from "../../protocol";
import { ask } from "../../state/backend";
import { clock } from "../../state/clock";
import { LevelGame } from "../journey/game";
import { ModeGame } from "../modes/mode-game";
import { startGame } from "../shared/start";

export type RaceGame = ModeGame | LevelGame;

export async function loadRace(id: number): Promise<RaceView> {
  return (await ask({ type: "catalog", which: { kind: "race", id, today: clock() } }, "race")).race;
}

/** The player's own game in a race, as it was left. */
export async function openRaceGame({ id, board }: RaceView): Promise<RaceGame> {
  const spec = { kind: "race", id } as const;
  return board.kind === "classic" || board.kind === "daily"
    ? new ModeGame(await startGame(spec, "match3", "continue"))
    : new LevelGame(await startGame(spec, "journey", "continue"));
}
