import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { freeLater } from "../../../kit/held-animations";
import { reducedMotion } from "../../../state/appearance";
import type { Bearing, Stance } from "./cast";
import type { Field } from "./field";
import { bearingAt, DRY } from "./water";

/** Milliseconds for each point of the way, and the least and most that any walk takes. */
const PACE = 11;
const SHORTEST_MS = 700;
const LONGEST_MS = 2600;

type Place = Pick<Stance, "x" | "y" | "lift" | "order" | "size">;

export interface Walk extends Bearing {
  /** How long it stands before it sets off. */
  wait: number;
  /** False if it walks to the left. */
  facesRight: boolean;
}

/** The order is a depth, so that the compositor sorts a walking animal among the things. */
export function transformOf(
  { x, y, order }: Omit<Place, "lift" | "size">,
  pixels: number,
  lift = 0,
): string {
  return `translate3d(${x * pixels}px, ${(y - lift) * pixels}px, ${order}px)`;
}

/** Along the ground, with a jump down at the start or up at the end if it needs one. */
function keyframesOf(from: Place, to: Stance, pixels: number): Keyframe[] {
  const frame = (offset: number, place: Place, easing = "linear"): Keyframe => ({
    offset,
    easing,
    transform: `${transformOf(place, pixels, place.lift)} scale(${place.size / to.size})`,
  });
  if (to.dweller.gait === "fly") return [frame(0, from, "ease-in-out"), frame(1, to)];
  const stride = Math.sign(to.x - from.x) * Math.min(34, Math.abs(to.x - from.x) / 3);
  const ground = (place: Place, step: number): Place => ({
    ...place,
    x: place.x + step,
    lift: 0,
    order: place.y + 2,
  });
  const down =
    from.lift > 10
      ? [frame(0, from, "ease-in"), frame(0.16, ground(from, stride))]
      : [frame(0, from)];
  const apex = { ...to, x: to.x - stride / 2, lift: to.lift + 20 };
  const up =
    to.lift > 10 ? [frame(0.74, ground(to, -stride), "ease-out"), frame(0.9, apex, "ease-in")] : [];
  return [...down, ...up, frame(1, to)];
}

/** How many places along a walk are tried for water. */
const SOUNDINGS = 16;

/** How it is borne as it sets off, and then after each shore, by the share of the way there. */
function crossingsOf(field: Field, from: Place, to: Stance): [number, Bearing][] {
  const soundings = Array.from({ length: SOUNDINGS }, (_, step): [number, Bearing] => {
    const share = step / SOUNDINGS;
    const foot = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    const isAloft = (from.lift > 0 && share < 0.16) || (to.lift > 0 && share > 0.74);
    return [share, isAloft ? DRY : bearingAt(field, to.dweller, foot, to.size)];
  });
  return soundings.filter(([, { draught, footing }], step) => {
    const before = soundings[step - 1]?.[1];
    return draught !== before?.draught || footing !== before.footing;
  });
}

/** Where a walk that is being cut short has got to. */
function placeNow(element: HTMLElement, pixels: number, size: number): Place {
  const { m11, m41, m42, m43 } = new DOMMatrix(getComputedStyle(element).transform);
  return { x: m41 / pixels, y: m42 / pixels, lift: 0, order: m43, size: m11 * size };
}

interface Route {
  field: Field;
  pixels: number;
  /** Where it is when it is first shown. */
  start: Stance;
  stance: Stance;
  wait: number;
}

/** Walks an element to each new stance, and describes the walk until it has arrived. */
export function useWalk(element: RefObject<HTMLElement | null>, route: Route): Walk | null {
  const { field, pixels, start, stance, wait } = route;
  const last = useRef({ field, stance: start, animation: null as Animation | null });
  const [walk, setWalk] = useState<Walk | null>(null);

  useLayoutEffect(() => {
    const body = element.current as HTMLElement;
    const before = last.current;
    const from = before.animation ? placeNow(body, pixels, before.stance.size) : before.stance;
    before.animation?.cancel();
    last.current = { field, stance, animation: null };
    const way = Math.hypot(stance.x - from.x, stance.y - stance.lift - from.y + from.lift);
    // In a window of another size it is simply there.
    if (way < 2 || field !== before.field || stance.dweller.isShadow || reducedMotion.peek())
      return setWalk(null);

    const duration = Math.min(LONGEST_MS, SHORTEST_MS + way * PACE);
    const animation = body.animate(keyframesOf(from, stance, pixels), {
      duration,
      delay: wait,
      fill: "backwards",
    });
    last.current.animation = freeLater(animation);
    animation.onfinish = () => {
      last.current.animation = null;
      setWalk(null);
    };
    const facesRight = stance.x > from.x;
    for (const [share, bearing] of crossingsOf(field, from, stance)) {
      const cross = (): void => {
        if (last.current.animation === animation) setWalk({ wait, facesRight, ...bearing });
      };
      // An empty animation keeps time with the walk, as a timer would not.
      if (share > 0) freeLater(body.animate(null, wait + share * duration)).onfinish = cross;
      else cross();
    }
  }, [field, stance.x, stance.y, stance.lift]);
  return walk;
}
