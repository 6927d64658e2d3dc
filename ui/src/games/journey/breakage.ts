// How obstacles break when a match or a blast hits them.
import type { PictureName } from "../../../art/names.ts";
import type { Sound } from "../../audio/cue";
import { debris, delayed } from "../../kit/board/sprays";
import type { Cell, Hit, Mechanic, Obstacle } from "../../protocol";
import type { PopEffects } from "../shared/match3/playback";
import type { EventOf } from "../shared/match3/script";
import type { LevelParts } from "./level-parts";

/** What each obstacle breaks into, how large the pieces are, and the sound of it. */
const BREAKAGE: Record<Obstacle, { piece: PictureName; size: number; sound: Sound }> = {
  ice: { piece: "fx-shard", size: 0.48, sound: "shards" },
  crate: { piece: "fx-plank", size: 0.7, sound: "planks" },
  vine: { piece: "fx-ivy", size: 0.48, sound: "leaves" },
  moss: { piece: "fx-tuft", size: 0.42, sound: "leaves" },
  egg: { piece: "fx-shell", size: 0.36, sound: "eggCrack" },
  hive: { piece: "fx-drop-4", size: 0.26, sound: "honey" },
  grass: { piece: "fx-leaf", size: 0.36, sound: "leaves" },
};

/** The pieces that one step throws, shared among what it breaks. */
const PIECES_A_STEP = 30;

export function piecesOf(mechanics: Mechanic[]): PictureName[] {
  return Object.entries(BREAKAGE).flatMap(([obstacle, { piece }]) =>
    mechanics.includes(obstacle as Obstacle) ? [piece] : [],
  );
}

export function breakObstacles(
  level: LevelParts,
  { hits, cells }: EventOf<"clear">,
  burstAt: (cell: Cell) => number,
): PopEffects {
  const { board, tiles } = level;
  const count = Math.min(5, Math.ceil(PIECES_A_STEP / hits.length));
  const heard = new Set<Sound>();
  for (const { cell, obstacle, left } of hits) {
    const { piece, size } = BREAKAGE[obstacle];
    const sound = obstacle === "egg" && left === 0 ? "hatch" : BREAKAGE[obstacle].sound;
    const pieces = debris(piece, board.geometry.pointOf(cell), count, size);
    board.effects.emit(delayed(burstAt(cell), pieces));
    if (!heard.has(sound)) board.stage.cue({ sound, delay: burstAt(cell) * board.stage.pace });
    heard.add(sound);
  }
  const shaken = new Set(
    hits.map(({ cell }) => cell).filter((cell) => !cells.includes(cell) && tiles.has(cell)),
  );
  return {
    motions: [...shaken].map((cell) =>
      tiles.at(cell).act("wiggle", { duration: 130, delay: burstAt(cell) }),
    ),
    beats: hits.map((hit) => ({ delay: burstAt(hit.cell), run: () => damageObstacle(level, hit) })),
  };
}

/** Leaves an obstacle that was hit with the layers that it has left. */
function damageObstacle({ ground, tiles }: LevelParts, { cell, obstacle, left }: Hit): void {
  if (obstacle === "ice") ground.setIce(cell, left);
  if (obstacle === "grass") ground.setGrass(cell, left);
  if (obstacle === "vine") ground.setVine(cell, false);
  if ((obstacle === "crate" || obstacle === "egg") && left > 0)
    tiles.repaint(cell, { kind: obstacle, layers: left });
}
