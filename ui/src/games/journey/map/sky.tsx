import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ground } from "../../../kit/scenery/land";
import { PLACES } from "../../../kit/scenery/places";
import type { Layer } from "../../../kit/scenery/scene";
import { placeOf } from "../regions";
import { landOf, MOONLIGHT } from "./lands";
import { MapPicture } from "./picture";

/** More points than its canvas has, so that all in it looks small and far away. */
const FRAME = { height: 280, horizon: 222 };

/** The sky and the distance of a region's place, down to where its land begins. */
export function Sky({ region }: { region: number }): VNode {
  const layers = useMemo((): Layer[] => {
    const place = PLACES[placeOf(region)];
    const landBegins = place.findIndex(({ surfaceIn }) => surfaceIn);
    const land = ground(0, ...landOf(region).ground);
    return [
      ...place.slice(0, landBegins),
      { paint: (context) => land.paint({ ...context, moonlight: context.moonlight && MOONLIGHT }) },
    ];
  }, [region]);
  return <MapPicture layers={layers} {...FRAME} />;
}
