import type { VNode } from "preact";
import type { PictureName } from "../../../art/names.ts";
import { PLACES } from "../../kit/scenery/places";
import { keepPainted, type Layer } from "../../kit/scenery/scene";
import { isDry, plant } from "../../kit/scenery/strokes";
import { usePainted } from "../../kit/scenery/use-painted";
import { landOf } from "../journey/map/lands";
import { placeOf } from "../journey/regions";
import { HORIZON, MAP_HEIGHT } from "./layout";

/** How far from the middle the path and its pins reach. */
const PATH_REACH = 170;
/** How many points of spare width make room for one more tree. */
const ROOM_FOR_ONE = 36;

/** Trees beside the path, smaller towards the horizon, where a window has room for them. */
function wayside(region: number): Layer {
  const pictures = landOf(region).woods;
  return {
    pictures,
    paint(context) {
      const { width, random } = context;
      const room = Math.max(0, width / 2 - PATH_REACH - 50);
      const count = landOf(region).water ? Math.floor(room / ROOM_FOR_ONE) : 0;
      for (let index = 0; index < count; index++) {
        const name = pictures[index % pictures.length] as PictureName;
        const depth = (index + random() * 0.6) / count;
        const size = 56 + 26 * depth;
        const reach = PATH_REACH + size / 2 + random() * room;
        const x = width / 2 + (index % 2 ? reach : -reach);
        // The nearest fifth of a place has things of its own.
        const y = HORIZON + 120 + depth * (MAP_HEIGHT - HORIZON - 220);
        if (isDry(context, x, y)) plant(context, name, x, y, size);
      }
    },
  };
}

/** A region's place, with a low sky so that the land has room for a whole trail. */
export function TrailScenery({ region }: { region: number }): VNode {
  const canvas = usePainted(
    (element) => {
      const layers = [...PLACES[placeOf(region)], wayside(region)];
      return keepPainted(element, layers, (across, down) => {
        // The style sheet makes its font a hundred of the map's points.
        const point = Number.parseFloat(getComputedStyle(element).fontSize) / 100;
        return { width: across / point, height: down / point, horizon: HORIZON };
      });
    },
    [region],
  );
  return (
    <div class="trail-scenery">
      <canvas ref={canvas} class="scene" />
    </div>
  );
}
