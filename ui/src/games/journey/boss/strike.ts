// A boss marks cells, and a move later throws something at them.

import type { Motion } from "../../../kit/board/motion";
import { debris, shockWave, spray } from "../../../kit/board/sprays";
import type { Attack, Cell } from "../../../protocol";
import { pictureOfTile } from "../../shared/match3/pictures";
import type { EventOf } from "../../shared/match3/script";
import type { LevelParts } from "../level-parts";
import { portraitOfBoss } from "./portrait";

/** The boss rears for this long before it lets go. */
const REAR_MS = 260;
const THROW_MS = 420;
const VOLLEY_GAP_MS = 60;

/** What each attack throws, as a tile is named. */
export const MISSILES: Record<Attack, string> = {
  crate: "crate-1",
  ice: "ice",
  vine: "vine",
  moss: "moss",
  egg: "egg-3",
  fuse: "fuse",
};

function gesture(keyframes: string, duration: number): Motion[] {
  const element = portraitOfBoss();
  return element ? [{ element, keyframes, duration, easing: "ease-in-out" }] : [];
}

export function aim({ board, ground }: LevelParts, { cells }: EventOf<"aim">): void {
  board.stage.tempo = 1;
  board.stage.cue("bossAim");
  board.stage.start(gesture("boss-glares", 700));
  for (const cell of cells) ground.setThreat(cell, true);
}

export async function strike(level: LevelParts, event: EventOf<"strike">): Promise<void> {
  const { board, tiles, ground, goals } = level;
  const { stage, effects, geometry } = board;
  const { attack, cells, foiled, made, goal } = event;
  const portrait = portraitOfBoss();
  const from = portrait ? board.pointOver(portrait) : { x: geometry.centre.x, y: -2 };
  const picture = pictureOfTile(MISSILES[attack]);
  const targets = [...cells, ...foiled];
  const landsAt = (index: number): number => REAR_MS + THROW_MS + index * VOLLEY_GAP_MS;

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
  effects.emit(
    targets.map((cell, index) => ({
      picture,
      from,
      to: geometry.pointOf(cell),
      bend: { x: 0, y: -1.6 },
      size: [0.7, 1.1],
      spin: 2 * Math.PI,
      easing: "even",
      delay: landsAt(index) - THROW_MS,
      life: THROW_MS,
      fade: 0.02,
      vital: true,
    })),
  );
  const squashes = targets.flatMap((cell, index) =>
    tiles.has(cell)
      ? [tiles.at(cell).act("land", { duration: 200, delay: landsAt(index), calm: "dim-once" })]
      : [],
  );
  await stage.during(
    stage.play(squashes, gesture("boss-strikes", REAR_MS + THROW_MS)),
    targets.map((cell, index) => ({ delay: landsAt(index), run: () => land(cell) })),
  );
}
