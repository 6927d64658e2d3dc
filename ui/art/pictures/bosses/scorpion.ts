// The desert's outlaw, with a mask, a neckerchief and a wide hat.
import { both, line, mirrored, oval, path } from "../../toy.ts";
import { blush, clay, GOLD, gloss, limb, spots, tilted, underChin } from "./clay.ts";
import { brow, type Figure, mouthAt } from "./features.ts";

const ARMOUR = "#b8449c";
const JOINT = "#7a2a80";
const PLATE = "#ffc9a0";
const LEATHER = "#a05a2c";

const PINCER = path(
  "M17 77C7 78 2 70 2.5 63C3 58 5 54 8.5 52C10 56 9.5 61 13 63.5C20 63 24 74 17 77z",
);
const THUMB = path("M13 65C15.5 62 15 58 14.5 54.5C20 57 22.5 64 19.5 70z");

function claw(side: (shapes: string) => string): string {
  return (
    clay(side(limb([35, 71, 3.4], [26, 78, 2.9], [17, 75, 3])), JOINT, 1.8) +
    clay(side(THUMB), JOINT, 2, side(blush(15, 54, 5, 4.5, GOLD))) +
    clay(side(PINCER), ARMOUR, 3.2, side(blush(8, 52, 6, 5.5, GOLD)) + side(gloss(12, 68, 3, 0)))
  );
}

const TAIL = [
  [68, 80, 7.5],
  [77, 71, 7],
  [83.5, 60, 6.6],
  [88, 48.5, 6.2],
  [90.5, 37, 5.8],
  [90.5, 26, 5.3],
  [87, 16.5, 4.8],
] as const;

export const SCORPION: Figure = {
  back:
    TAIL.map(([x, y, radius]) =>
      clay(oval(x, y, radius, radius * 1.12), ARMOUR, 2.8, gloss(x + 2, y - 1, 2.2, 60)),
    ).join("") +
    clay(
      limb([80, 9, 5.4], [74, 7, 3.4], [68.5, 8.5, 1.4], [65.5, 12.5, 0.2]),
      GOLD,
      2.2,
      gloss(80.5, 6.5, 2.6),
    ),
  body:
    clay(both(limb([38, 80, 2.4], [22, 83, 2.3], [14.5, 88, 1.9], [12, 95.5, 0.5])), JOINT, 1.4) +
    clay(both(limb([40, 84, 2.4], [28.5, 86, 2.4], [23.5, 91, 2], [23, 97, 0.5])), ARMOUR, 1.4) +
    clay(
      both(limb([44, 87, 2.4], [37, 89.5, 2.4], [34.5, 93.5, 1.9], [35.5, 97.3, 0.5])),
      ARMOUR,
      1.4,
    ) +
    clay(
      oval(50, 75, 18, 17.5),
      ARMOUR,
      4.5,
      oval(50, 77, 11, 17, PLATE) + line("M31 75Q50 82 69 75M32 87Q50 92 68 87", JOINT, 0.7),
    ) +
    clay(limb([33.5, 81, 1.7], [42, 84, 1.9], [58, 84, 1.9], [66.5, 81, 1.7]), "#5e3020", 1.2) +
    clay(oval(50, 84.5, 4, 3), GOLD, 1.2, oval(50, 84.5, 1.8, 1.2, "#b9701a")) +
    clay(
      path("M33 61H67Q63 71 50 77Q37 71 33 61z"),
      "#19b8c4",
      2.2,
      spots(
        "#fff",
        [42, 68.5, 0.9],
        [50, 73, 0.9],
        [58, 68.5, 0.9],
        [47, 69, 0.6],
        [53.5, 69.5, 0.6],
      ) + underChin(62),
    ),
  arm: claw((shapes) => shapes),
  otherArm: claw(mirrored),
  skin: [ARMOUR, "#f53030"],
  head: (skin) =>
    clay(
      both(path("M50 27C64 27 72 35 72.5 46C73 58 63 66 50 66z")),
      skin,
      5,
      blush(50, 63, 17, 9, PLATE) +
        both(path("M50.2 38C44 33 32 33 26 38V46C34 51 44 51 50.2 46z", "#33184a")),
    ),
  mouth: mouthAt(50, 54, 20, "sharp"),
  brow: brow("#ffd98a"),
  hat: tilted(
    clay(
      path("M37 27L39.5 13.5Q41 9.5 45 11Q50 13.5 55 11Q59 9.5 60.5 13.5L63 27z"),
      LEATHER,
      3,
      line("M36 23.5Q50 26 64 23.5", "#4a2418", 3.4) +
        spots(GOLD, [43, 24.4, 0.9], [50, 24.8, 1.2], [57, 24.4, 0.9]),
    ) + clay(both(path("M50 27C61 27 70 26 76 19C81 26 70 32 50 31.5z")), LEATHER, 1.8),
    -5,
    50,
    30,
  ),
};
