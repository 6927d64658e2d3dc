// Where a little one starts on the Jungle tab.
import type { JungleLesson, JungleLobby } from "../../protocol";
import { inProgressAt, isLittleOne } from "../../state/overview";
import { loadRecords } from "../shared/load-records";
import { waitingOpponent } from "./computer";

/** The lesson that Jungle's main button opens for her, until she has had them all or begun a game. */
export function lessonFor({ lessons }: JungleLobby): JungleLesson | undefined {
  if (!isLittleOne.value || waitingOpponent()) return undefined;
  return lessons.find(({ done }) => !done)?.id;
}

/** What the hand points at: Flip Jungle, except that the lessons follow a finished game of it. */
export async function loadStart(lobby: JungleLobby | undefined): Promise<"flip" | "lesson" | null> {
  if (!lobby || !isLittleOne.value) return null;
  if (!lessonFor(lobby) || inProgressAt({ kind: "flip", slot: "computer" })) return "flip";
  const { tallies } = await loadRecords();
  const hasFinishedOne = tallies.some(
    ({ game, wins, draws, losses }) => game === "flip" && wins + draws + losses > 0,
  );
  return hasFinishedOne ? "lesson" : "flip";
}
