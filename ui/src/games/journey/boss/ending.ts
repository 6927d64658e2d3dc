// How a fight ends, before the finale and the result card.

import { confetti, delayed, shockWave, sparks } from "../../../kit/board/sprays";
import type { JourneyView, ZooAnimal } from "../../../protocol";
import { call } from "../../zoo/residents";
import type { LevelParts } from "../level-parts";
import { POSE_MS } from "./puppet";

/** The last hit may still be in the air when the board comes to rest. */
const LAST_HIT_MS = 300;
const FALL_MS = 900;
/** The zoo's cage.css keeps the same times. */
const RATTLE_MS = 420;
const LEAP_MS = 1100;

async function free(level: LevelParts, captive: ZooAnimal): Promise<void> {
  const { board, fight } = level;
  const { stage, effects } = board;
  const cage = document.querySelector(".boss .cage");
  fight.freed.value = captive;
  stage.cue("cageRattles");
  stage.cue({ sound: "cageBursts", delay: RATTLE_MS * stage.pace });
  if (cage) {
    const at = board.pointOver(cage);
    effects.emit(
      delayed(RATTLE_MS, [shockWave(at, 5), ...sparks(at, 8, 2), ...confetti(at, 16, 2.5)]),
    );
  }
  await board.linger(RATTLE_MS);
  fight.phase.value = "beaten";
  await stage.during(board.linger(LEAP_MS), [
    { delay: 400, run: () => stage.skipping || stage.hurried || call(captive) },
  ]);
}

/** Gives the boss's fall, the captive's freedom or the boss's triumph its moment. */
export async function endFight(level: LevelParts, after: JourneyView): Promise<void> {
  const { board, fight, shown, ground } = level;
  const before = shown.peek().boss;
  if (!before || !after.boss || !after.result || !fight.isOnStage) return;
  board.stage.tempo = 1;
  if (after.boss.strikesIn !== null) {
    fight.plan.value = null;
    // It may be gloating already, over a last strike.
    if (fight.gesture.peek()?.pose !== "gloating") fight.gloat();
    return board.linger(POSE_MS.gloating * 0.8);
  }
  for (const cell of before.threat) ground.setThreat(cell, false);
  const fallenFor = fight.fellAt
    ? (performance.now() - fight.fellAt) / board.stage.pace
    : -LAST_HIT_MS;
  if (before.strikesIn !== null && fallenFor < FALL_MS) await board.linger(FALL_MS - fallenFor);
  if (before.captive && !after.boss.captive) await free(level, before.captive);
  fight.phase.value = "beaten";
}
