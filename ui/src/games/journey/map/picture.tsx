import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { releaseStatic } from "../../../kit/board/static-canvas";
import { keepPainted, type Layer } from "../../../kit/scenery/scene";

interface Props {
  /** It is painted again when these change, so they must be memoised. */
  layers: Layer[];
  /** In points, as is `horizon`. */
  height: number;
  horizon: number;
}

/** A canvas that shows so many points from top to bottom, and frees its pixels when it goes. */
export function MapPicture({ layers, height, horizon }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const stop = keepPainted(element, layers, (across, down) => ({
      width: (across * height) / down,
      height,
      horizon,
    }));
    return () => {
      stop();
      releaseStatic(element);
    };
  }, [layers, height, horizon]);
  return <canvas ref={canvas} class="scene" />;
}
