// A habitat's ground as it lies in one window, or in a shared picture. Lengths are in points.
import { PLACES } from "../../../kit/scenery/places";
import { type Frame, waterOf } from "../../../kit/scenery/scene";
import { yAt } from "../../../kit/scenery/strokes";
import type { Habitat, Spot } from "../../../protocol";

export interface Point {
  x: number;
  y: number;
}

export interface Field {
  habitat: Habitat;
  frame: Frame;
  /** The sides of what can be used, since the backdrop runs on under a rail or a notch. */
  left: number;
  right: number;
}

/** The room that something takes, with its foot at the point. */
export interface Box extends Point {
  wide: number;
  tall: number;
}

/** No animal stands nearer than this, where a screen's buttons begin. */
export const NEAREST = 78;
/** How much ground things have at their full size: that of an upright phone. */
const FULL_AREA = 390 * 540;

export function pointOf({ frame, left, right }: Field, { across, depth }: Spot): Point {
  return { x: left + ((right - left) * across) / 100, y: yAt(frame, depth / 100) };
}

/** Things are smaller further off, and smaller where there is less ground to share. */
export function scaleAt({ frame, left, right }: Field, y: number): number {
  const reach = (frame.height - frame.horizon) * (frame.squeeze ?? 1);
  const room = Math.min(1, Math.sqrt(((right - left) * reach) / FULL_AREA), reach / 260);
  return room * (0.94 + (0.22 * (y - frame.horizon)) / reach);
}

/** Laying out the animals tries thousands of points, so each field is surveyed once. */
const waters = new WeakMap<Field, ReturnType<typeof waterOf>>();

export function isWet(field: Field, { x, y }: Point): boolean {
  const isWaterAt = waters.get(field) ?? waterOf(PLACES[field.habitat], field.frame);
  waters.set(field, isWaterAt);
  return isWaterAt(x, y);
}

function shared(from: number, to: number, otherFrom: number, otherTo: number): number {
  return Math.max(0, Math.min(to, otherTo) - Math.max(from, otherFrom));
}

/** How much of one box the other covers, from 0 to 1. */
export function coverage(one: Box, other: Box): number {
  const across = shared(
    one.x - one.wide / 2,
    one.x + one.wide / 2,
    other.x - other.wide / 2,
    other.x + other.wide / 2,
  );
  const down = shared(one.y - one.tall, one.y, other.y - other.tall, other.y);
  return (across * down) / (one.wide * one.tall);
}

/** How much of the smaller box the two share. */
export function overlap(one: Box, other: Box): number {
  return Math.max(coverage(one, other), coverage(other, one));
}

/** How much of a box's width is off the field, from 0 to 1. */
export function overhang({ left, right }: Field, { x, wide }: Box): number {
  return 1 - shared(x - wide / 2, x + wide / 2, left, right) / wide;
}
