// The volcano's maker of fireworks, with its goggles pushed up.
import { both, disc, line, mirrored, oval, path } from "../../toy.ts";
import { blush, clay, GOLD, gloss, IVORY, limb, lumps, spots, tilted, underChin } from "./clay.ts";
import { brow, type Figure, mouthAt } from "./features.ts";

const SCALES = "#1fc2b0";
const DEEP = "#12808c";
const BELLY = "#ffe08a";
const WEB = "#ff5c9e";
const HORN = "#ffe2a0";

const WING = path("M64 60L82 24C92 30 98 42 97.5 56Q92 51 88.5 58Q83 54 80 62Q74 59 70 67z");

function arm(side: (shapes: string) => string): string {
  return (
    clay(
      side(
        limb([7, 66, 1.2], [4, 62.5, 0.2]) +
          limb([6, 71, 1.2], [2.5, 69.5, 0.2]) +
          limb([15.5, 65, 1.2], [15, 61, 0.2]),
      ),
      IVORY,
      0.7,
    ) +
    clay(
      side(
        limb([34, 63, 5.4], [23, 72, 4.4], [13.5, 70.5, 4.2]) +
          limb([12, 70, 2.4], [7.5, 66.5, 1.8]) +
          limb([12, 72, 2.2], [7, 71.3, 1.7]) +
          limb([14.5, 69, 2], [15.5, 65.5, 1.7]),
      ),
      SCALES,
      2.6,
    )
  );
}

export const DRAGON: Figure = {
  back:
    clay(both(WING), WEB, 3, both(line("M82 25Q89 40 88.5 58M82 25Q82 44 80 62", "#b8246e", 1))) +
    clay(
      both(
        limb([64, 58, 2.4], [75, 42, 1.9], [81.5, 24.5, 1.9]) +
          limb([82, 24.5, 1.6], [93, 36, 1.2], [97.3, 55, 0.4]) +
          limb([82, 24, 1.6], [80.5, 19.5, 0.2]),
      ),
      DEEP,
      1.2,
    ),
  body:
    clay(path("M85.5 86Q85 81 95 76Q99 86 95 88L90.5 85z"), WEB, 1.6) +
    clay(limb([62, 86, 8], [78, 92, 4.8], [87, 89.5, 3], [91, 84, 1.5]), SCALES, 2.6) +
    clay(both(path("M50 44C65 44 72 60 72 75C72 87 63 92 50 92z")), SCALES, 5.5, underChin(62)) +
    clay(
      oval(50, 74.5, 13.5, 17),
      BELLY,
      3.6,
      line(
        "M36 67Q50 71 64 67M36 73.5Q50 77.5 64 73.5M36 80Q50 84 64 80M38 86Q50 89.5 62 86",
        "#e09a3c",
        0.8,
      ) + underChin(62),
    ) +
    clay(
      both(oval(33, 85.5, 7.5, 8.5) + oval(32, 94, 9, 3.7)),
      SCALES,
      3.2,
      both(spots(DEEP, [29.5, 82, 1.1], [33, 80.5, 0.8], [29, 86, 0.8])),
    ) +
    clay(both(lumps([25, 95.8, 1.5], [29.5, 96.4, 1.5], [34, 96.4, 1.5])), IVORY, 0.9),
  arm: arm((shapes) => shapes),
  otherArm: arm(mirrored),
  skin: [SCALES, "#f5503c"],
  head: (skin) =>
    clay(
      both(limb([38, 23, 4], [31.5, 16, 3.3], [30, 9, 2], [33, 3, 0.3])),
      HORN,
      2,
      both(line("M30 21L36 16.5M27 15L34 13M27 9L33 9.5", "#d9a050", 0.7)),
    ) +
    clay(both(path("M33 29L22.5 27L26.5 33.5L21.5 37L27 40L24 45.5L33 45z")), WEB, 1.6) +
    clay(
      both(path("M50 17C62 17 69 24 69.5 35C70 40 72 43 72 48C72 58 61 64 50 64z")),
      skin,
      5,
      blush(50, 61, 19, 9, BELLY) + both(blush(41, 33, 7.5, 7.5, "#0c306050")),
    ),
  mouth: mouthAt(50, 51.5, 24, "sharp"),
  snout: (skin) =>
    clay(
      both(path("M50 39.5Q53 39.5 54.5 40C56 36.5 62 37.5 62 42C66 45 64 50 59 51Q55 52 50 52z")),
      skin,
      2.6,
      both(tilted(oval(41.8, 42.3, 1.4, 2, "#0c4458"), -25, 41.8, 42.3)) + gloss(52, 43, 3.4, 5),
    ),
  brow: brow("#0c4458"),
  hat:
    clay(limb([34, 23, 1.5], [42, 18.5, 1.8], [58, 18.5, 1.8], [66, 23, 1.5]), "#7a3f2a", 1.2) +
    clay(both(disc(43.5, 16.5, 5.4)), GOLD, 1.6) +
    clay(
      both(disc(43.5, 16.5, 3.2)),
      "#ff7a2e",
      1.4,
      gloss(44.6, 15.2, 1.9, 35) + gloss(57.6, 15.2, 1.9, 35),
    ),
};
