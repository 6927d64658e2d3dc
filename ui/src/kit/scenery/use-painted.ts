import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { releaseStatic } from "../board/static-canvas";

/** Keeps a canvas painted until `inputs` change, and frees its pixels when it goes. */
export function usePainted(
  keep: (canvas: HTMLCanvasElement) => (() => void) | undefined,
  inputs: unknown[],
): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  // A plain effect would ask for the pictures only after a frame without them.
  useLayoutEffect(() => keep(canvas.current as HTMLCanvasElement), inputs);
  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    return () => releaseStatic(element);
  }, []);
  return canvas;
}
