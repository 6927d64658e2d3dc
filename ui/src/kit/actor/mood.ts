import type { PictureName } from "../../../art/names.ts";

export type Expression =
  "open" | "shut" | "happy" | "squeezed" | "sad" | "worried" | "angry" | "dizzy";

export type MouthShape = "smile" | "grin" | "flat" | "frown" | "gasp";

interface Manner {
  eyes: Expression;
  mouth: MouthShape;
  /** How long its gesture lasts at normal speed, in milliseconds. */
  length: number;
  /** Floats by the head, so that the mood reads at any size. */
  sign?: PictureName;
}

export type Mood =
  "calm" | "talk" | "nod" | "cheer" | "ponder" | "windUp" | "flinch" | "worry" | "sulk" | "dizzy";

export const MOODS: Record<Mood, Manner> = {
  calm: { eyes: "open", mouth: "smile", length: 0 },
  talk: { eyes: "open", mouth: "grin", length: 520 },
  nod: { eyes: "happy", mouth: "smile", length: 520 },
  cheer: { eyes: "happy", mouth: "grin", length: 1100, sign: "sparkles" },
  ponder: { eyes: "open", mouth: "flat", length: 900, sign: "mood-ponder" },
  windUp: { eyes: "angry", mouth: "smile", length: 620 },
  flinch: { eyes: "squeezed", mouth: "gasp", length: 700, sign: "bump" },
  worry: { eyes: "worried", mouth: "frown", length: 900, sign: "droplet" },
  sulk: { eyes: "sad", mouth: "frown", length: 1200, sign: "mood-sulk" },
  dizzy: { eyes: "dizzy", mouth: "gasp", length: 1200 },
};
