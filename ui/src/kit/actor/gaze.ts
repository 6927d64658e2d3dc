import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Acting, ClientPoint } from "./acting";

/** Where eyes point: from -1 to 1 rightwards, and the same downwards. */
export interface Gaze {
  x: number;
  y: number;
}

export const AHEAD: Gaze = { x: 0, y: 0 };

function centreOf(element: Element): ClientPoint {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { clientX: left + width / 2, clientY: top + height / 2 };
}

/** The way from an element to what it looks at. It is measured after the frame of a touch. */
export function useGaze(acting: Acting, from: RefObject<Element | null>): Gaze {
  const [gaze, setGaze] = useState(AHEAD);
  const target = acting.target.value;
  useEffect(() => {
    if (!target || !from.current) return setGaze(AHEAD);
    const centre = centreOf(from.current);
    const end = target instanceof Element ? centreOf(target) : target;
    const x = end.clientX - centre.clientX;
    const y = end.clientY - centre.clientY;
    const distance = Math.hypot(x, y) || 1;
    setGaze({ x: x / distance, y: y / distance });
  }, [target, from]);
  return gaze;
}
