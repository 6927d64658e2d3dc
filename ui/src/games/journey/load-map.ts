import type { JourneyMap as MapView } from "../../protocol";
import { ask } from "../../state/backend";
import { overview } from "../../state/overview";

export async function loadMap(): Promise<MapView> {
  return (await ask({ type: "catalog", which: { kind: "journeyMap" } }, "journeyMap")).map;
}

/** The stars that so many levels can earn. */
export function mostStars(levels: number): number {
  return levels * overview.value.limits.starsPerLevel;
}
