import type { PictureName } from "../../../art/names.ts";
import { useTune } from "../../audio/music";
import type { BoardPlace } from "../../kit/board/floor/looks";
import { useBackdrop } from "../../kit/scenery/backdrop";
import { EMBLEMS } from "../../kit/scenery/emblems";

interface RegionLook {
  place: BoardPlace;
  /** What stands beside the map's path. */
  wayside: PictureName[];
}

// biome-ignore format: a table
const REGIONS: [RegionLook, ...RegionLook[]] = [
  { place: "meadow", wayside: ["tree", "sunflower", "cottage", "tree", "tulip", "mushroom"] },
  { place: "lake", wayside: ["fir", "snowman", "fir", "iceBlock"] },
  { place: "harbour", wayside: ["sailboat", "island", "lifebuoy", "ship"] },
  { place: "rainforest", wayside: ["palm", "hibiscus", "darkTree", "fern", "tree"] },
  { place: "coast", wayside: ["palm", "parasol", "shell", "palm", "coral"] },
  { place: "marsh", wayside: ["darkTree", "mushroom", "stump", "darkTree", "fern"] },
  { place: "volcano", wayside: ["volcano", "darkRock", "flame", "darkRock"] },
  { place: "desert", wayside: ["cactus", "rock", "cactus", "jar", "palm"] },
  { place: "bamboo", wayside: ["blossomTree", "pagoda", "blossomTree", "lantern", "tree"] },
  { place: "peak", wayside: ["nightFir", "rock", "nightFir", "tent"] },
];

export function lookOf(region: number): RegionLook {
  return REGIONS[region] ?? REGIONS[0];
}

export function emblemOf(region: number): PictureName {
  return EMBLEMS[lookOf(region).place];
}

/** Sets the backdrop and the music to a region's. */
export function useRegion(region: number): void {
  useBackdrop(lookOf(region).place);
  useTune(region);
}
