// How a boss acts. Every boss has the same joints, so one table serves them all.
import type { Mouth, Rig, Spot } from "./puppet-rigs.ts";

export type BossPose =
  "waiting" | "roaring" | "aiming" | "throwing" | "flinching" | "gloating" | "sulking" | "beaten";

/** How long each pose moves at normal speed. The boss then keeps still, as the pose left it. */
export const POSE_MS: Record<BossPose, number> = {
  waiting: 300,
  roaring: 1100,
  aiming: 500,
  throwing: 700,
  flinching: 480,
  gloating: 1000,
  sulking: 1000,
  beaten: 1200,
};

/** The missile leaves the hand so long after "throwing" begins, at normal speed. */
export const RELEASE_MS = 260;

/** How the joints stand at one moment. Lengths are in units, and angles in degrees clockwise. */
export interface Stance {
  hop?: number;
  lean?: number;
  /** Above 1 the boss is tall and thin, and below 1 it is squat. */
  stretch?: number;
  /** The share of its height that the body has lost, with the head and limbs riding on it. */
  slump?: number;
  tilt?: number;
  /** How far the head has sunk. */
  nod?: number;
  /** 1 is fully raised, and -1 hangs down. */
  arm?: number;
  otherArm?: number;
  wag?: number;
  /** How far the hat has jumped, or that it lies on the ground. */
  hat?: number | "fallen";
}

/** Those of an actor's expressions that a villain has use for. */
type Expression = "angry" | "shut" | "happy" | "squeezed" | "sad" | "dizzy";

export interface Act {
  eyes: Expression;
  mouth: Mouth;
  /** Stances on the way, each at a share of the pose's time. */
  through: [at: number, stance: Stance][];
  /** Where it comes to rest. Under reduced motion this is all that is seen, so it tells the pose. */
  rest: Stance;
}

const WOUND_UP: Stance = { lean: 2, stretch: 1.02, tilt: 8, arm: 1, otherArm: 0.25, wag: -3 };
const BELLOW: Stance = { stretch: 1.06, nod: -2, arm: 0.85, otherArm: 1.1, hat: 4 };
const CHORTLE: Stance = { lean: -3, tilt: -9, arm: 0.35, otherArm: -0.1 };
const DROOP: Stance = { slump: 0.1, tilt: 9, nod: 4, arm: -0.6, otherArm: -0.3, wag: 5 };
const FLOP: Stance = { slump: 0.32, tilt: -16, nod: 5, arm: -0.4, otherArm: 0.2, hat: "fallen" };

// biome-ignore format: a table
export const ACTS: Record<BossPose, Act> = {
  waiting: { eyes: "angry", mouth: "grin", through: [], rest: {} },
  roaring: {
    eyes: "angry", mouth: "roar", rest: { ...BELLOW, stretch: 1.02, hat: 0 },
    through: [
      [0.16, { stretch: 0.86, nod: 4, arm: -0.6, otherArm: -0.3, wag: 5 }],
      [0.3, { ...BELLOW, stretch: 1.12, hat: 7, wag: -6 }],
      [0.42, { ...BELLOW, tilt: -7, wag: 4 }], [0.54, { ...BELLOW, tilt: 7, wag: -4 }],
      [0.66, { ...BELLOW, tilt: -5, wag: 4 }], [0.78, { ...BELLOW, tilt: 4, wag: -3 }],
    ],
  },
  aiming: {
    eyes: "angry", mouth: "grin", rest: WOUND_UP,
    through: [[0.3, { lean: -3, stretch: 0.93, arm: -0.5 }], [0.7, { ...WOUND_UP, lean: 7, stretch: 1.06, arm: 1.15, hat: 1.5 }]],
  },
  throwing: {
    eyes: "angry", mouth: "roar", rest: { lean: -3, tilt: -4, nod: 1.5, arm: -0.45, otherArm: 0.3 },
    through: [
      [0.27, { lean: 11, stretch: 1.08, tilt: 11, arm: 1.3, otherArm: -0.2, wag: -6 }],
      [RELEASE_MS / POSE_MS.throwing, { hop: 4, lean: -2, stretch: 1.06, arm: 0.7, otherArm: 0.4, hat: 2 }],
      [0.5, { lean: -11, stretch: 0.88, tilt: -9, nod: 4, arm: -0.85, otherArm: 0.9, wag: 6, hat: 5 }],
      [0.75, { lean: -5, stretch: 0.98, tilt: -5, nod: 2, arm: -0.65, otherArm: 0.4 }],
    ],
  },
  flinching: {
    eyes: "squeezed", mouth: "snarl", rest: { lean: 2, stretch: 0.96, tilt: 7, nod: 2, arm: 0.3, otherArm: 0.4 },
    through: [
      [0.16, { hop: 3, lean: 8, stretch: 1.08, tilt: 14, nod: -2, arm: 0.7, otherArm: 1.1, wag: -7, hat: 7 }],
      [0.45, { lean: -4, stretch: 0.88, tilt: -7, nod: 3, arm: -0.2, otherArm: 0.2, wag: 5, hat: 3 }],
      [0.72, { lean: 3, stretch: 1.01, tilt: 9, arm: 0.4, otherArm: 0.5 }],
    ],
  },
  gloating: {
    eyes: "happy", mouth: "roar", rest: CHORTLE,
    through: [
      [0.12, { ...CHORTLE, stretch: 0.92, nod: 2, wag: 5 }], [0.26, { ...CHORTLE, hop: 4, stretch: 1.05, arm: 0.8, wag: -5, hat: 2 }],
      [0.4, { stretch: 0.92, nod: 2, wag: 5 }], [0.54, { hop: 4, lean: 3, stretch: 1.05, tilt: 8, arm: 0.8, wag: -5, hat: 2 }],
      [0.68, { stretch: 0.93, nod: 2, wag: 5 }], [0.82, { ...CHORTLE, hop: 2, stretch: 1.03, arm: 0.6, hat: 1 }],
    ],
  },
  sulking: {
    eyes: "sad", mouth: "pout", rest: DROOP,
    through: [[0.2, { stretch: 1.06, nod: -2, arm: 0.3, otherArm: 0.3, hat: 2 }], [0.55, { ...DROOP, slump: 0.14, tilt: -6 }], [0.78, { ...DROOP, tilt: 11 }]],
  },
  beaten: {
    eyes: "dizzy", mouth: "loll", rest: FLOP,
    through: [
      [0.14, { hop: 7, stretch: 1.1, arm: 1, otherArm: 1.2, wag: -6, hat: 6 }],
      [0.32, { lean: -9, tilt: -14, arm: 0.2, otherArm: 0.9, hat: 3 }],
      [0.5, { lean: 9, tilt: 14, arm: 0.8, wag: 5, hat: 8 }],
      [0.7, { ...FLOP, stretch: 0.86, tilt: -6, nod: 8 }], [0.84, { ...FLOP, stretch: 1.04, tilt: -19, nod: 3 }],
    ],
  },
};

/** How a joint has moved: a shift, and then a turn and a scale about its pivot. */
export interface Move {
  pivot: Spot;
  x?: number;
  y?: number;
  turn?: number;
  wide?: number;
  tall?: number;
}

/**
 * The hat hangs from the `crown`, which follows the head until the hat falls. The `grip` follows
 * the arm, so that a missile is held in front of everything.
 */
export type Joint =
  "whole" | "back" | "body" | "arm" | "otherArm" | "head" | "crown" | "hat" | "grip";

const FEET: Spot = [50, 98];

export function movesOf(rig: Rig, stance: Stance, isFurious: boolean): Record<Joint, Move> {
  const { hop = 0, lean = 0, stretch = 1, slump = 0, tilt = 0, nod = 0 } = stance;
  const { arm = 0, otherArm = 0, wag = 0, hat = 0 } = stance;
  const { neck, shoulder, otherShoulder = shoulder, swing, otherSwing = swing, brim } = rig;
  const sunk = ([, y]: Spot): number => (FEET[1] - y) * slump;
  const limb = (pivot: Spot, raised: number, degrees: number): Move => ({
    pivot,
    x: -Math.sign(degrees) * Math.max(raised, 0) * 4,
    y: sunk(pivot) - Math.max(raised, 0) * 4,
    turn: raised * degrees,
  });
  const head: Move = { pivot: neck, y: sunk(neck) + nod, turn: tilt };
  const askew = isFurious ? { x: 6, turn: 19 } : { turn: hat === "fallen" ? 0 : hat * -2 };
  return {
    whole: { pivot: FEET, y: -hop, turn: lean, wide: 1 + (1 - stretch) * 0.8, tall: stretch },
    back: { pivot: FEET, turn: wag, tall: 1 - slump },
    body: { pivot: FEET, wide: 1 + slump * 0.4, tall: 1 - slump },
    arm: limb(shoulder, arm, swing),
    grip: limb(shoulder, arm, swing),
    otherArm: limb(otherShoulder, otherArm, -otherSwing),
    head,
    crown: hat === "fallen" ? { pivot: neck } : head,
    hat:
      hat === "fallen"
        ? { pivot: brim, x: 79 - brim[0], y: 95 - brim[1], turn: 8, wide: 0.78, tall: 0.78 }
        : { pivot: brim, y: -hat, ...askew },
  };
}

/** Each expression's left brow: its height over the eye in radii, and its slope. */
const BROWS: Record<Expression, [lift: number, slope: number]> = {
  angry: [0.68, 21],
  shut: [0.68, 18],
  happy: [1.15, 4],
  squeezed: [1.05, 14],
  sad: [0.55, -23],
  dizzy: [1.45, -16],
};

export function browOf({ eyes }: Rig, expression: Expression, isFurious: boolean): Move {
  const [lift, slope] = BROWS[expression];
  const size = (eyes.radius / 5) * (isFurious ? 1.15 : 1);
  const turn = slope + (isFurious && slope > 0 ? 8 : 0);
  return { pivot: [eyes.left, eyes.y], y: -lift * eyes.radius, turn, wide: size, tall: size };
}

export const STARS_WIDTH = 58;

/** The middle of the stars that circle a beaten boss's head. */
export function starsOf({ eyes }: Rig): Spot {
  return [42, eyes.y - 1];
}
