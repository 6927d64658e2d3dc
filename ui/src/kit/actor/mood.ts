export type Expression =
  "open" | "shut" | "happy" | "squeezed" | "sad" | "worried" | "angry" | "dizzy";

interface Manner {
  eyes: Expression;
  /** How long its gesture lasts at normal speed, in milliseconds. */
  length: number;
}

export const MOODS = {
  calm: { eyes: "open", length: 0 },
  nod: { eyes: "happy", length: 520 },
  cheer: { eyes: "happy", length: 1100 },
  ponder: { eyes: "open", length: 900 },
  windUp: { eyes: "angry", length: 620 },
  flinch: { eyes: "squeezed", length: 700 },
  worry: { eyes: "worried", length: 900 },
  sulk: { eyes: "sad", length: 1200 },
  angry: { eyes: "angry", length: 800 },
  dizzy: { eyes: "dizzy", length: 1200 },
} satisfies Record<string, Manner>;

export type Mood = keyof typeof MOODS;
