import type { JourneyMap as MapView } from "../../protocol";
import { ask } from "../../state/backend";

export async function loadMap(): Promise<MapView> {
  return (await ask({ type: "journeyMap" }, "journeyMap")).map;
}
