// The meadow's bully, in dungarees, with a saucepan for a helmet.
import { both, box, disc, line, oval, path } from "../../toy.ts";
import { blush, clay, GOLD, gloss, IVORY, limb, spots, tilted, underChin } from "./clay.ts";
import { brow, type Figure, mouthAt } from "./features.ts";

const HIDE = "#a8613f";
const BRISTLE = "#512a2c";
const DENIM = "#3b7fe0";
const STEEL = "#aebbd6";

const TORSO = both(path("M50 44C70 44 77 59 77 73C77 86 66 91 50 91z"));
const SKULL = both(
  path(
    "M50 17C62 17 69 24 71 34L76.5 37L73.5 40.5L78.5 45.5L73.5 47.5L75.5 53L69.5 53.5C65 61 59 65 50 65z",
  ),
);
const EAR = path("M60 23C63 14 73 12 81 15C81 24 77 31 69 32z");
const TUSK = limb([37.5, 56, 2.5], [32.5, 51.5, 2.7], [31, 45.5, 1.7], [32.5, 40.5, 0.2]);

export const BOAR: Figure = {
  body:
    clay(both(path("M30 97.5C29 91 32 88 38 88S47 91 46 97.5H39.5L38 94L36.5 97.5z")), BRISTLE, 2) +
    clay(TORSO, HIDE, 6, underChin(62)) +
    clay(
      both(path("M50 66H63Q64 74 77 74C77 81 74 85 72 87V91H53L52 88H50z")),
      DENIM,
      4.5,
      line("M42 73H58V77Q58 83 50 83T42 77z", "#a8d4ff", 0.7) +
        tilted(`<g fill="#ffb63c">${box(28, 79, 7, 6, 1)}</g>`, 14, 31, 82),
    ) +
    clay(both(box(27, 88.5, 20.5, 4, 2)), "#8cc2ff", 1.2) +
    clay(both(limb([35, 55, 2.2], [39.5, 69, 2.2])), DENIM, 1.4) +
    clay(both(disc(39.5, 69.5, 1.9)), GOLD, 1),
  arm:
    clay(limb([31, 60, 7], [19.5, 69, 6], [11.5, 66.5, 5.2]), HIDE, 3.5) +
    clay(
      path("M13.5 61Q14.5 67 10.5 72C6 71.5 2.5 69 2 66L7 65.5L3.5 61.5C6 59.5 10 59.5 13.5 61z"),
      BRISTLE,
      1.8,
    ),
  otherArm:
    clay(limb([70, 61, 7], [82, 66, 6.4], [85, 74, 5.4]), HIDE, 3.5) +
    clay(
      path("M79.5 75Q85 73 90.5 74.5C91 79 89 82.5 86 83.5L84.6 79L82.5 83C80 81.5 79 78 79.5 75z"),
      BRISTLE,
      1.8,
    ),
  skin: [HIDE, "#e0402e"],
  head: (skin) =>
    clay(
      both(EAR),
      skin,
      2.4,
      both(path("M65 25C67 19 73 17 78 18C77 23 75 27 70 29z", "#ff9aa8")),
    ) +
    clay(
      SKULL,
      skin,
      5.5,
      blush(50, 55, 19, 11, "#f0b588") + both(blush(41, 32.5, 8, 7.5, `${BRISTLE}90`)),
    ),
  mouth: mouthAt(50, 53.5, 21, "square"),
  snout: () =>
    clay(both(TUSK), IVORY, 1.6) +
    clay(
      both(path("M50 37.5C56 37.5 61 42 61 46.5S56 52 50 52z")),
      "#ff8f9f",
      2.6,
      both(oval(45.6, 45.6, 1.9, 2.9, "#7d2248")) + gloss(54, 40.5, 3.2, 18),
    ),
  brow: brow(BRISTLE),
  hat: tilted(
    clay(
      limb([38, 16, 1.5], [28, 12, 1.7], [20, 8.6, 2.3]),
      "#e8443c",
      1.2,
      disc(20, 8.6, 0.9, "#5c0f2e"),
    ) +
      clay(
        path("M36 20L37.5 9Q38 5.5 42 5.5H58Q62 5.5 62.5 9L64 20z"),
        STEEL,
        3,
        line("M57.5 8.5L58.5 17", "#fff", 1.8) +
          line("M43 10Q46.5 11 45 14.5", "#6d76a3", 0.9) +
          spots("#6d76a3", [39.5, 14, 0.7], [39.2, 16.5, 0.7]),
      ) +
      clay(limb([34.5, 20, 1.4], [50, 21.2, 1.6], [65.5, 20, 1.4]), "#dde6f7", 1.2),
    5,
    50,
    20,
  ),
};
