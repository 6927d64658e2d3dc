import type { GameId } from "../../../protocol";
import { ask } from "../../../state/backend";
import { clock } from "../../../state/clock";
import { overview } from "../../../state/overview";

/** The race that is waiting for the player's attempt at a daily board, if there is one. */
export async function raceOnDay(date: string): Promise<GameId | undefined> {
  if (overview.peek().waiting.friends === 0) return undefined;
  const which = { kind: "friends", today: clock() } as const;
  const { rows } = (await ask({ type: "catalog", which }, "friends")).list;
  return rows
    .flatMap(({ detail }) => (detail.kind === "challenge" ? detail.race : []))
    .find(({ stage, board }) => stage === "toRace" && board.kind === "daily" && board.date === date)
    ?.id;
}
