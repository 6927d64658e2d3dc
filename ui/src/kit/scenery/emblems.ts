import type { PictureName } from "../../../art/names.ts";
import type { PlaceName } from "./places";

/** The picture that stands for each place. */
export const EMBLEMS: Record<PlaceName, PictureName> = {
  home: "lion",
  meadow: "sunflower",
  lake: "thing-snowman",
  harbour: "sailboat",
  rainforest: "hibiscus",
  coast: "parasol",
  marsh: "lotus",
  volcano: "volcano",
  desert: "cactus",
  bamboo: "lantern",
  peak: "moon",
  farm: "bigTop",
  garden: "tulip",
  savanna: "acacia",
  jungle: "fern",
};
