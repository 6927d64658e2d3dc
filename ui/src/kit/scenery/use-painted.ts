import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { releaseStatic } from "../board/static-canvas";

/** Keeps a canvas painted until `inputs` change, and frees its pixels when it goes. */
export function usePainted(
  keep: (canvas: HTMLCanvasElement) => () => void,
  inputs: unknown[],
): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const stop = keep(element);
    return () => {
      stop();
      releaseStatic(element);
    };
  }, inputs);
  return canvas;
}
