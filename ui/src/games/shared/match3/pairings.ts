// Two specials swapped together circle each other, draw in light, and hit.
import type { PictureName } from "../../../../art/names.ts";
import type { Sound } from "../../../audio/cue";
import type { Board } from "../../../kit/board/board";
import type { Point } from "../../../kit/board/cells";
import type { Particle } from "../../../kit/board/particle";
import { glow, rays, shockWave, spray } from "../../../kit/board/sprays";
import type { Sprite } from "../../../kit/board/sprite";
import type { Tile } from "../../../protocol";
import { DROPS } from "./pictures";

const WIND_UP_MS = 340;

export interface Pairing {
  sound: Sound;
  /** The width of its light, in cells. */
  width: number;
  throws: PictureName[];
}

export function pairingOf(first: Tile["kind"], second: Tile["kind"]): Pairing {
  const either = (kind: Tile["kind"]): boolean => first === kind || second === kind;
  if (either("bomb") && first === second) return { sound: "pairBoard", width: 11, throws: DROPS };
  if (either("bomb")) return { sound: "pairColour", width: 7, throws: DROPS };
  if (either("bee")) return { sound: "pairBees", width: 4.5, throws: ["fx-drop-4", "fx-spark"] };
  if (first !== second) return { sound: "pairWideCross", width: 7, throws: ["fx-fire", "fx-star"] };
  if (first === "burst") return { sound: "pairBurst", width: 8, throws: ["fx-fire"] };
  return { sound: "pairCross", width: 5.5, throws: ["fx-star", "fx-spark"] };
}

export async function windUpPairing(board: Board, pair: Sprite[], at: Point): Promise<void> {
  const inward = { life: WIND_UP_MS, easing: "in", fade: 0.1 } as const;
  const drawnIn = spray(["fx-spark"], at, { ...inward, count: 12, reach: 3, size: [0.3, 0.8] }).map(
    (spark): Particle => ({ ...spark, from: spark.to ?? at, to: at, life: WIND_UP_MS }),
  );
  board.stage.cue("windUp", "select");
  board.effects.emit([{ ...inward, picture: "fx-ring", from: at, size: [5, 1.6] }, ...drawnIn]);
  for (const sprite of pair) sprite.raise(true);
  await board.stage.play(
    pair.flatMap((sprite, index) => [
      sprite.slideTo(at, { duration: WIND_UP_MS / 2 }),
      sprite.act("orbit", {
        duration: WIND_UP_MS,
        easing: "ease-in",
        holds: true,
        variables: { side: index ? 1 : -1 },
      }),
    ]),
  );
}

/** The blow that ends a wind-up. The pairing's own blasts follow from it. */
export function hitPairing(board: Board, { sound, width, throws }: Pairing, at: Point): void {
  const thrown = spray(throws, at, {
    count: 14,
    reach: width * 0.6,
    size: [0.7, 0.35],
    life: 700,
    spin: 3,
    fall: 1,
  });
  board.stage.cue(sound, "bigChain");
  board.effects.flash([rays(at, width * 1.1), glow(at, width, 380)]);
  board.effects.emit([shockWave(at, width * 1.5, 520), ...thrown]);
  board.shake(0, 260 + 24 * width);
}
