import type { VNode } from "preact";
import { keepPainted, type Layer } from "../../../kit/scenery/scene";
import { usePainted } from "../../../kit/scenery/use-painted";

interface Props {
  /** It is painted again when these change, so they must be memoised. */
  layers: Layer[];
  /** In points, as is `horizon`. */
  height: number;
  horizon: number;
}

/** A canvas that shows so many points from top to bottom. */
export function MapPicture({ layers, height, horizon }: Props): VNode {
  const canvas = usePainted(
    (element) =>
      keepPainted(element, layers, (across, down) => ({
        width: (across * height) / down,
        height,
        horizon,
      })),
    [layers, height, horizon],
  );
  return <canvas ref={canvas} class="scene" />;
}
