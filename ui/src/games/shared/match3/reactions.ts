// What an animal does as it is cleared. Its tile only crouches or pops. The rest is particles, so
// it goes on over the falling tiles, and the move does not wait for it.
import type { PictureName } from "../../../../art/names.ts";
import { type Point, plus } from "../../../kit/board/cells";
import type { Particle } from "../../../kit/board/particle";
import { between, delayed, shockWave, spray } from "../../../kit/board/sprays";
import { settings } from "../../../state/overview";
import { COLOURS, DROPS, pictureOfTile } from "./pictures";

/** The tile's `crouch` ends here, and the animal springs from it. */
const CROUCH_MS = 70;
const HOP_MS = 250;
const HOP = { x: 0, y: -0.42 };
/** An animal's width in cells at the top of its hop. */
export const HOP_SIZE = 1.34;

/** How each animal's bits move: hearts and bubbles rise, water falls, and the rest flutter down. */
const BITS: Record<string, Partial<Particle>> = {
  1: { fall: -0.35 },
  2: { fall: 0.8, spin: 6 },
  3: { fall: 1.5 },
  4: { fall: 0.45, spin: 3 },
  5: { fall: -0.7, size: [0.35, 0.6], fade: 0.12 },
  6: { fall: 0.7, spin: 5 },
};

/** An animal with delight on its face. Anything else, and a plain shape, keeps its picture. */
export function delighted(name: string): PictureName {
  const hasFace = COLOURS.includes(name) && !settings.value.plainTiles;
  return hasFace ? (`delighted-${name}` as PictureName) : pictureOfTile(name);
}

function bitOf(colour: string): PictureName {
  const drop = DROPS[COLOURS.indexOf(colour)] as PictureName;
  return settings.value.plainTiles ? drop : (`fx-bit-${colour}` as PictureName);
}

/** What a board loads ahead, so that its first match has it. */
export function reactionPictures(): PictureName[] {
  return COLOURS.flatMap((colour) => [delighted(colour), bitOf(colour)]);
}

/** Where and when the animal that hops from a point is highest. It pops there, or flies on. */
export function topOfHop(point: Point): { from: Point; delay: number } {
  return { from: plus(point, HOP), delay: CROUCH_MS + HOP_MS };
}

/** An animal's own bits, thrown out from a point. */
export function bits(colour: string, from: Point, count: number, reach: number): Particle[] {
  const look = { count, reach, size: [0.62, 0.46], life: 480, fade: 0.3, ...BITS[colour] } as const;
  return spray([bitOf(colour)], from, look);
}

/** It springs up, stretched tall, rounds out, and pops into `count` bits. */
export function hop(colour: string, point: Point, count: number, reach: number): Particle[] {
  const { from: top, delay } = topOfHop(point);
  const animal: Particle = {
    picture: delighted(colour),
    from: point,
    to: top,
    size: [1.45, HOP_SIZE],
    length: [0.85, HOP_SIZE],
    spin: between(-0.25, 0.25),
    delay: CROUCH_MS,
    life: HOP_MS,
    fade: 0.02,
    vital: true,
  };
  const pop = [shockWave(top, 1.6, 220), ...bits(colour, top, count, reach)];
  return [animal, ...delayed(delay, pop)];
}
