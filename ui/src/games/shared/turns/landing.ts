import type { PictureName } from "../../../../art/names.ts";
import type { Cue } from "../../../audio/cue";
import type { Board } from "../../../kit/board/board";
import type { Point } from "../../../kit/board/cells";
import type { Particle } from "../../../kit/board/particle";
import {
  confetti,
  debris,
  PAPERS,
  rays,
  shockWave,
  sparks,
  spray,
} from "../../../kit/board/sprays";
import type { JunglePly, Terrain } from "../../../protocol";
import { CALLS } from "./calls";

const PICTURES: PictureName[] = [
  "droplet",
  "fx-ring",
  "fx-rays",
  "fx-smoke",
  "fx-leaf",
  "fx-spark",
  "fx-star",
  ...PAPERS,
];

/** Loads what flies about, so that the first landing has it. */
export function prepareLandings(board: Board): void {
  board.thrown.push(...PICTURES);
}

function dust(point: Point): Particle[] {
  return spray(["fx-smoke"], point, {
    count: 7,
    reach: 0.85,
    size: [0.25, 0.5],
    life: 420,
    fade: 0.7,
  });
}

/** What the ground does under a piece: its sound, and what it throws up. */
function landingEffects(
  { piece, jump }: JunglePly,
  ground: Terrain | undefined,
  point: Point,
): [Cue, Particle[]] {
  if (ground?.kind === "river")
    return ["splash", [shockWave(point, 1.7), ...debris("droplet", point, 8, 0.24)]];
  if (ground?.kind === "den")
    return [CALLS[piece.animal], [rays(point, 4, 800), ...confetti(point, 36, 3)]];
  if (ground?.kind === "trap" && ground.side !== piece.side)
    return ["trap", debris("fx-leaf", point, 6, 0.3)];
  return [{ sound: "step", step: 2 - Math.ceil(piece.rank / 2) }, jump ? dust(point) : []];
}

/** The sound, the touch and the debris of a piece that has just arrived. */
export function land(board: Board, ply: JunglePly, ground: Terrain | undefined): void {
  const { stage, effects, geometry } = board;
  const point = geometry.pointOf(ply.to);
  const [sound, thrown] = landingEffects(ply, ground, point);
  stage.cue(sound, ply.captured ? "capture" : ply.jump ? "special" : "match");
  effects.emit(thrown);
  if (!ply.captured) return;
  stage.cue("capture");
  stage.cue({ ...CALLS[ply.piece.animal], delay: 140 });
  effects.emit([shockWave(point, 2.4), ...sparks(point, 9, 1.3)]);
  board.shake(0, 220);
}
