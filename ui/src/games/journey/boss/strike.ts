// A boss marks cells, and a move later throws something at them.

import type { Particle } from "../../../kit/board/particle";
import { debris, shockWave, spray } from "../../../kit/board/sprays";
import type { Cell } from "../../../protocol";
import type { EventOf } from "../../shared/match3/script";
import type { LevelParts } from "../level-parts";
import { MISSILES } from "./intent";
import { RELEASE_MS } from "./puppet";

const THROW_MS = 460;
const VOLLEY_GAP_MS = 50;

export function aim({ board, ground, fight }: LevelParts, { cells }: EventOf<"aim">): void {
  board.stage.tempo = 1;
  board.stage.cue("bossAim");
  fight.aim(cells);
  for (const cell of cells) ground.setThreat(cell, true);
}

export async function strike(level: LevelParts, event: EventOf<"strike">): Promise<void> {
  const { board, tiles, ground, goals, fight } = level;
  const { stage, effects, geometry } = board;
  const { attack, cells, foiled, made, goal } = event;
  const picture = MISSILES[attack];
  const targets = [...cells, ...foiled];
  const landsAt = (index: number): number => RELEASE_MS + THROW_MS + index * VOLLEY_GAP_MS;
  // A boss that this move has beaten throws nothing.
  if (fight.isDoomed) {
    for (const cell of targets) ground.setThreat(cell, false);
    return;
  }

  /** The hand is found as it lets go. A review shows no boss, so there they come from above. */
  function release(): void {
    const hand = document.querySelector(".boss-hand");
    const from = hand ? board.pointOver(hand) : { x: geometry.centre.x, y: -2 };
    const flightTo = (cell: Cell, index: number): Particle => ({
      picture,
      from,
      to: geometry.pointOf(cell),
      bend: { x: 0, y: -1.2 },
      size: [0.9, 1.1],
      spin: 2 * Math.PI,
      easing: "even",
      life: landsAt(index) - RELEASE_MS,
      fade: 0.02,
      vital: true,
    });
    effects.emit(targets.map(flightTo));
    fight.plan.value = null;
  }

  function land(cell: Cell): void {
    const point = geometry.pointOf(cell);
    const tile = made.find((placed) => placed.cell === cell)?.tile;
    ground.setThreat(cell, false);
    if (foiled.includes(cell)) {
      effects.emit([shockWave(point, 1.8, 300), ...debris(picture, point, 1, 0.7)]);
      return;
    }
    if (attack === "ice") ground.setIce(cell, 1);
    if (attack === "vine") ground.setVine(cell, true);
    if (tile && tiles.has(cell)) tiles.repaint(cell, tile);
    else if (tile) tiles.add(cell, tile);
    if (goal !== null) goals.add(goal, +1);
    effects.emit(
      spray(["fx-smoke"], point, { count: 4, reach: 0.7, size: [0.5, 0.25], life: 320 }),
    );
  }

  stage.tempo = 1;
  stage.cue({ sound: "bossStrike", delay: (landsAt(0) - 120) * stage.pace });
  if (cells.length > 0) board.shake(landsAt(0), 280);
  fight.act("throwing");
  const squashes = targets.flatMap((cell, index) =>
    tiles.has(cell)
      ? [tiles.at(cell).act("land", { duration: 200, delay: landsAt(index), calm: "dim-once" })]
      : [],
  );
  const landings = targets.map((cell, index) => ({ delay: landsAt(index), run: () => land(cell) }));
  await stage.during(stage.play(squashes), [{ delay: RELEASE_MS, run: release }, ...landings]);
  if (cells.length > 0) fight.gloat();
  else fight.sulk();
}
