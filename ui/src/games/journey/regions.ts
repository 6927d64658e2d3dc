import { useState } from "preact/hooks";
import type { PictureName } from "../../../art/names.ts";
import { useTune } from "../../audio/music";
import type { BoardPlace } from "../../kit/board/floor/looks";
import { useBackdrop } from "../../kit/scenery/backdrop";
import { EMBLEMS } from "../../kit/scenery/emblems";

// biome-ignore format: a list of words
const REGIONS: BoardPlace[] = [
  "meadow", "lake", "harbour", "rainforest", "coast", "marsh", "volcano", "desert", "bamboo", "peak",
];

export function placeOf(region: number): BoardPlace {
  return REGIONS[region] ?? "meadow";
}

export function emblemOf(region: number): PictureName {
  return EMBLEMS[placeOf(region)];
}

/** Sets the backdrop and the music to a region's. */
export function useRegion(region: number): void {
  useBackdrop(placeOf(region));
  useTune(region);
}

/**
 * The same for a map, which covers the backdrop. That is painted for the level to come, but not
 * until the returned listener has heard the map's own land fade in.
 */
export function useRegionUnderMap(region: number): (ended: AnimationEvent) => void {
  const [isLandShown, setLandShown] = useState(false);
  useBackdrop(isLandShown ? placeOf(region) : null);
  useTune(region);
  return ({ target }) => {
    if (target instanceof HTMLCanvasElement) setLandShown(true);
  };
}
