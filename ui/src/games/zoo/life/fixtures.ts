// Where each thing that was built is drawn.
import type { PictureName } from "../../../../art/names.ts";
import type { Built, Habitat, Ornament, Purpose } from "../../../protocol";
import { lookOf, lookOfOrnament, pictureOf, pictureOfOrnament } from "../things";
import { type Box, type Field, isWet, type Point, pointOf, scaleAt } from "./field";
import type { Look } from "./looks";

/** One of a habitat's five things, or an ornament. */
export type Piece = Built | Ornament;

export interface Fixture extends Box {
  piece: Piece;
  /** Null for an ornament, which no animal uses. */
  purpose: Purpose | null;
  picture: PictureName;
  look: Look;
  size: number;
  /** What has a higher order is drawn in front. */
  order: number;
  isInWater: boolean;
  /** What it stands on there. */
  footing: { picture: PictureName; size: number; lift: number } | null;
}

/** How far down its picture a thing's foot is. */
export const FOOT = 0.94;

/** What stands on water that is too deep, too cold or too hot to wade in. */
export const FOOTINGS: Partial<Record<Habitat, PictureName>> = {
  harbour: "footing-raft",
  lake: "footing-floe",
  volcano: "footing-slab",
};

export function keyOf(piece: Piece): string {
  return "purpose" in piece ? piece.purpose : `ornament-${piece.id}`;
}

export function fixtureOf(field: Field, piece: Piece): Fixture {
  const { habitat, left, right } = field;
  const [purpose, picture, look] =
    "purpose" in piece
      ? [
          piece.purpose,
          pictureOf(habitat, piece.purpose, piece.choice),
          lookOf(habitat, piece.purpose, piece.choice),
        ]
      : [null, pictureOfOrnament(habitat, piece.kind), lookOfOrnament(habitat, piece.kind)];
  const { x: wanted, y } = pointOf(field, piece.spot);
  const size = look.size * scaleAt(field, y);
  const [wide, tall] = [(look.fills[0] * size) / 100, (look.fills[1] * size) / 100];
  const x = Math.min(Math.max(wanted, left + wide * 0.45), right - wide * 0.45);
  const middle = look.isFlat ? size * 0.17 : size * 0.04;
  const isInWater = isWet(field, { x, y: y - middle });
  const footing =
    isInWater && !look.floats
      ? {
          picture: FOOTINGS[habitat] ?? "footing-sandbank",
          size: wide * 1.2 + size * 0.2,
          lift: look.isFlat ? middle * 0.6 : middle,
        }
      : null;
  const order = look.isFlat ? y - 2 * middle : y;
  return { piece, purpose, picture, look, x, y, wide, tall, size, order, isInWater, footing };
}

/** A point of a thing's picture, given in percent from its top left. */
export function pointOn({ x, y, size }: Fixture, [across, down]: [number, number]): Point {
  return { x: x + (across / 100 - 0.5) * size, y: y + (down / 100 - FOOT) * size };
}
