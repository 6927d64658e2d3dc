// The king of the peak, in ermine, with a crown of ice.
import { both, disc, line, oval, path } from "../../toy.ts";
import { blush, clay, GOLD, gloss, INK, IVORY, limb, lumps, spots, tilted } from "./clay.ts";
import { brow, type Figure, mouthAt } from "./features.ts";

const FUR = "#96552f";
const TAN = "#f5c48c";
const VELVET = "#e02850";
const ICE = "#8fe4ff";

export const BEAR: Figure = {
  back:
    clay(
      both(path("M50 46H72C84 56 90 76 93 93Q72 97 50 94z")),
      VELVET,
      4,
      both(line("M78 62Q84 78 84 94", "#96123c", 1.4)),
    ) +
    clay(
      both(limb([8, 93, 2.6], [18, 94.8, 2.7], [32, 94.5, 2.6])),
      "#fff",
      1.4,
      both(spots(INK, [11, 93.6, 0.7], [19, 95, 0.7])),
    ),
  body:
    clay(both(limb([37, 82, 9], [35.5, 91, 7]) + oval(34.5, 94, 9.5, 3.8)), FUR, 3.4) +
    clay(both(lumps([28, 96, 1.4], [32.5, 96.6, 1.4], [37, 96.6, 1.4])), IVORY, 0.9) +
    clay(
      both(path("M50 42C71 42 77 58 77 73C77 86 66 92 50 92z")),
      FUR,
      6,
      oval(50, 77, 17, 14, TAN) +
        line("M43 77l2 3l2-2.4M53 77.6l2 2.4l2-3M48 83l2 2.6l2-2.6", "#d0925a", 0.7),
    ) +
    clay(
      both(lumps([28, 52, 5.6], [33, 57.5, 5.4], [39.5, 61.5, 4.8], [46, 63.5, 4.2])),
      "#fff",
      2.4,
      both(spots(INK, [27, 53, 0.8], [34, 60, 0.8], [42, 64, 0.8])),
    ) +
    clay(disc(50, 66.5, 3.4), GOLD, 1.4, disc(50, 66.5, 1.9, "#2cc4ff")),
  arm:
    clay(
      limb([6, 63, 1.3], [3, 60, 0.2]) +
        limb([9.5, 61, 1.3], [8, 57, 0.2]) +
        limb([5, 67, 1.3], [1.8, 65.5, 0.2]),
      IVORY,
      0.8,
    ) +
    clay(
      limb([30, 62, 7], [19.5, 69.5, 6.2], [11, 66.5, 6.4]),
      FUR,
      3.4,
      oval(11.5, 67.5, 3, 2.6, TAN) +
        spots(TAN, [7.2, 66.5, 1.1], [8.3, 63.5, 1.1], [11.3, 62.5, 1.1]),
    ),
  otherArm:
    clay(
      limb([82, 79, 1.3], [80.5, 84, 0.2]) +
        limb([86, 80, 1.3], [85.5, 85, 0.2]) +
        limb([89.5, 78, 1.3], [90.5, 83, 0.2]),
      IVORY,
      0.8,
    ) + clay(limb([70, 62, 7], [82, 66, 6.4], [85.5, 75, 5.8]), FUR, 3.4),
  skin: [FUR, "#d8382c"],
  head: (skin) =>
    clay(both(disc(31.5, 21.5, 7)), skin, 2.6, both(disc(31.8, 22, 3.8, TAN))) +
    clay(
      both(path("M50 17C63 17 70 24 72 35L76 41L73.5 42.5L76 48L72 48.5C69 57 60 61.5 50 61.5z")),
      skin,
      5.5,
      both(blush(40.5, 33, 7.5, 7, "#3a1a2c70")),
    ) +
    clay(both(path("M50 37C57 37 64 44 64 52S57 62.5 50 62.5z")), TAN, 3),
  mouth: mouthAt(50, 49, 20, "fangs"),
  snout: () =>
    line("M50 45V48.5", INK, 0.9) +
    clay(
      both(path("M50 39.3C54 39.3 56 40.3 55.6 42.3S52 46.3 50 46.3z")),
      "#3a2038",
      1.4,
      gloss(52, 40.8, 2.2, 8),
    ),
  brow: brow("#3a1c24"),
  hat: tilted(
    clay(
      both(path("M50 2L54 12L58 5.5L60 13L65.5 8L62.5 20H50z")),
      ICE,
      1.8,
      both(path("M50 2L54 12L52 20H50zM58 5.5L60 13L58 20H56z", "#ffffff80")),
    ) +
      clay(
        limb([37.5, 20, 1.7], [50, 19.3, 1.9], [62.5, 20, 1.7]),
        GOLD,
        1.2,
        spots("#e02850", [43, 19.5, 1], [50, 19.3, 1.2], [57, 19.5, 1]),
      ),
    3,
    50,
    20,
  ),
};
