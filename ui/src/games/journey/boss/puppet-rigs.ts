// Where each boss's parts and joints are on its 100-unit square. The art build reads this too.
import type { Boss } from "../../../protocol";

export type Spot = readonly [x: number, y: number];
export type Box = readonly [x: number, y: number, width: number, height: number];

export const MOUTHS = ["grin", "roar", "snarl", "pout", "loll"] as const;
export type Mouth = (typeof MOUTHS)[number];

export interface Rig {
  neck: Spot;
  /** The pivot of the limb that throws, which is on the left. */
  shoulder: Spot;
  otherShoulder?: Spot;
  /** The middle of what it holds. */
  hand: Spot;
  /** The degrees by which a limb is fully raised. */
  swing: number;
  otherSwing?: number;
  /** The middle of the hat's lower edge. */
  brim: Spot;
  /** The eyes are level, and of one size. */
  eyes: { left: number; right: number; y: number; radius: number; iris: string; lash?: string };
  /** Its snout flushes with the rest of its face. */
  hasSkinSnout?: true;
  /** What each drawing covers. A test gives the right box when a drawing outgrows its own. */
  boxes: Record<"body" | "arm" | "head" | "mouth" | "hat", Box> &
    Partial<Record<"back" | "otherArm" | "snout", Box>>;
}

// biome-ignore format: a table
export const RIGS: Record<Boss, Rig> = {
  boar: {
    neck: [50, 58], shoulder: [29, 61], otherShoulder: [71, 61], hand: [4, 55], swing: 48, brim: [50, 22],
    eyes: { left: 41, right: 59, y: 32.5, radius: 5.6, iris: "#b8641c" },
    boxes: {
      body: [21, 42, 58, 57], arm: [0, 51, 40, 26], otherArm: [61, 52, 31, 33],
      head: [17, 12, 66, 55], mouth: [38, 48, 26, 20], snout: [27, 36, 46, 24], hat: [17, 2, 52, 23],
    },
  },
  seal: {
    neck: [50, 58], shoulder: [30, 66], otherShoulder: [71, 65], hand: [4, 54], swing: 42, brim: [50, 24],
    eyes: { left: 40.5, right: 59.5, y: 34.5, radius: 5.8, iris: "#2a78d8" },
    boxes: {
      back: [50, 74, 50, 25], body: [22, 42, 56, 57], arm: [2, 58, 36, 20], otherArm: [62, 58, 36, 20],
      head: [25, 14, 50, 49], mouth: [39, 46, 24, 19], snout: [21, 38, 58, 18], hat: [28, 0, 43, 28],
    },
  },
  crab: {
    neck: [50, 76], shoulder: [32, 72], otherShoulder: [68, 72], hand: [13, 30], swing: 12, brim: [50, 33],
    eyes: { left: 41, right: 59, y: 40.5, radius: 6, iris: "#1c8ca8" },
    boxes: {
      body: [5, 63, 90, 37], arm: [1, 29, 36, 48], otherArm: [63, 29, 36, 48],
      head: [17, 30, 66, 53], mouth: [35, 56, 32, 25], snout: [31, 52, 38, 13], hat: [21, 3, 58, 33],
    },
  },
  python: {
    neck: [51, 52], shoulder: [26, 85], hand: [8, 47], swing: 14, brim: [50, 20],
    eyes: { left: 40.5, right: 59.5, y: 31, radius: 6.2, iris: "#58b020" },
    boxes: {
      body: [15, 34, 79, 66], arm: [2, 52, 33, 41],
      head: [24, 17, 52, 42], mouth: [35, 38, 31, 25], hat: [27, 1, 45, 23],
    },
  },
  dodo: {
    neck: [49, 53], shoulder: [31, 64], otherShoulder: [69, 63], hand: [4, 53], swing: 40, brim: [48, 23],
    eyes: { left: 41, right: 55.5, y: 33.5, radius: 5.2, iris: "#d8861c" },
    boxes: {
      back: [65, 64, 33, 30], body: [22, 40, 56, 60], arm: [1, 56, 37, 23], otherArm: [59, 55, 35, 29],
      head: [21, 18, 47, 40], mouth: [41, 43, 32, 22], snout: [31, 25, 52, 34], hat: [29, 2, 38, 24],
    },
  },
  crocodile: {
    neck: [47, 54], shoulder: [31, 63], otherShoulder: [69, 62], hand: [5, 58], swing: 42, brim: [45, 23], hasSkinSnout: true,
    eyes: { left: 38.5, right: 52.5, y: 29.5, radius: 5.3, iris: "#e0a010" },
    boxes: {
      back: [51, 62, 47, 37], body: [24, 40, 52, 60], arm: [2, 54, 39, 24], otherArm: [59, 54, 26, 28],
      head: [20, 18, 44, 41], mouth: [30, 42, 50, 29], snout: [31, 31, 55, 23], hat: [22, 3, 45, 22],
    },
  },
  dragon: {
    neck: [50, 58], shoulder: [32, 64], otherShoulder: [68, 64], hand: [6, 58], swing: 48, brim: [50, 24], hasSkinSnout: true,
    eyes: { left: 41, right: 59, y: 32.5, radius: 5.6, iris: "#f08a14" },
    boxes: {
      back: [1, 18, 98, 51], body: [21, 42, 78, 58], arm: [1, 56, 40, 23], otherArm: [59, 56, 40, 23],
      head: [20, 1, 60, 65], mouth: [36, 45, 30, 23], snout: [34, 36, 32, 18], hat: [31, 9, 38, 17],
    },
  },
  scorpion: {
    neck: [50, 62], shoulder: [35, 71], otherShoulder: [65, 71], hand: [10, 47], swing: 20, brim: [50, 32],
    eyes: { left: 40.5, right: 59.5, y: 43, radius: 5.2, iris: "#18a8a0", lash: "#ffd98a" },
    boxes: {
      back: [59, 1, 39, 89], body: [10, 56, 80, 44], arm: [1, 50, 39, 33], otherArm: [60, 50, 39, 33],
      head: [26, 25, 48, 43], mouth: [38, 48, 25, 20], hat: [20, 8, 58, 26],
    },
  },
  tortoise: {
    neck: [50, 54], shoulder: [29, 63], otherShoulder: [71, 63], hand: [6, 56], swing: 46, otherSwing: 12, brim: [50, 22],
    eyes: { left: 41.5, right: 58.5, y: 33.5, radius: 5, iris: "#8a5a24" },
    boxes: {
      back: [14, 33, 72, 59], body: [24, 46, 52, 54], arm: [2, 54, 37, 23], otherArm: [61, 26, 38, 64],
      head: [28, 15, 44, 60], mouth: [40, 43, 21, 16], snout: [33, 41, 34, 24], hat: [26, 4, 48, 22],
    },
  },
  bear: {
    neck: [50, 58], shoulder: [28, 63], otherShoulder: [72, 63], hand: [4, 54], swing: 46, brim: [50, 22],
    eyes: { left: 40.5, right: 59.5, y: 33, radius: 5.3, iris: "#2cb0f0" },
    boxes: {
      back: [4, 44, 92, 55], body: [21, 40, 58, 60], arm: [0, 53, 39, 25], otherArm: [61, 53, 32, 34],
      head: [22, 13, 56, 51], mouth: [38, 43, 25, 20], snout: [43, 38, 14, 12], hat: [33, 0, 35, 24],
    },
  },
};

export type Part =
  keyof Omit<Rig["boxes"], "mouth"> | "flushedHead" | "flushedSnout" | "brow" | Mouth;

/** A part's place on the boss, and its corner on the one picture that holds all the parts. */
export interface Cut {
  box: Box;
  corner: Spot;
}

export interface Sheet {
  cuts: Map<Part, Cut>;
  /** In units, where the width is 100. */
  height: number;
}

/** Lays a boss's parts out in rows, the tallest first, each in the first row with room for it. */
export function sheetOf({ boxes, eyes, hasSkinSnout }: Rig): Sheet {
  const { mouth, ...others } = boxes;
  const parts = Object.entries({
    ...others,
    ...Object.fromEntries(MOUTHS.map((shape) => [shape, mouth])),
    flushedHead: boxes.head,
    ...(hasSkinSnout && { flushedSnout: boxes.snout }),
    brow: [eyes.left - 12, eyes.y - 5, 21, 12],
  }) as [Part, Box][];
  const rows: { top: number; filled: number }[] = [];
  const sheet: Sheet = { cuts: new Map(), height: 0 };
  for (const [part, box] of parts.sort(([, a], [, b]) => b[3] - a[3])) {
    let row = rows.find(({ filled }) => filled + box[2] <= 100);
    if (!row) {
      row = { top: sheet.height, filled: 0 };
      rows.push(row);
      sheet.height += box[3];
    }
    sheet.cuts.set(part, { box, corner: [row.filled, row.top] });
    row.filled += box[2];
  }
  return sheet;
}
