import type { GameId } from "../../../protocol";
import { loadFriendList } from "../friend-list";

/** The race that is waiting for the player's attempt at a daily board, if there is one. */
export async function raceOnDay(date: string): Promise<GameId | undefined> {
  const { rows } = await loadFriendList();
  return rows
    .flatMap(({ detail }) => (detail.kind === "challenge" ? detail.race : []))
    .find(({ stage, board }) => stage === "toRace" && board.kind === "daily" && board.date === date)
    ?.id;
}
