// The marsh's smuggler, in a gangster's hat and waistcoat.
import { both, line, mirrored, oval, path } from "../../toy.ts";
import {
  clay,
  GOLD,
  gloss,
  IVORY,
  limb,
  lumps,
  shifted,
  spots,
  tilted,
  underChin,
} from "./clay.ts";
import { brow, type Figure, GAPES, THROAT, TONGUE } from "./features.ts";

const HIDE = "#4cba46";
const RIDGE = "#23803f";
const BELLY = "#f4ec9c";
const SUIT = "#6a38a8";

/** A row of teeth, which point down unless `length` is negative. */
function teeth(length: number, ...roots: [x: number, y: number][]): string {
  return roots
    .map(([x, y]) =>
      path(
        `M${x - 1.5} ${y}Q${x - 1} ${y + length * 0.7} ${x} ${y + length}Q${x + 1} ${y + length * 0.7} ${x + 1.5} ${y}z`,
      ),
    )
    .join("");
}

export const CROCODILE: Figure = {
  back:
    clay(path("M72 82L75 76L79 82L81 75L85 79L84 71L89 74L88 66L94 69L92 86z"), RIDGE, 1.4) +
    clay(
      limb([62, 85, 9], [78, 89.5, 7.5], [89.5, 84, 5], [94, 73, 2.6], [94, 64, 0.6]),
      HIDE,
      3.4,
      line("M66 97Q92 99 97 78", BELLY, 4.5),
    ),
  body:
    clay(both(limb([39, 82, 8], [36.5, 92, 5.4]) + oval(34.5, 94.5, 8.5, 3.2)), HIDE, 3) +
    clay(both(lumps([27.5, 96, 1.3], [31.5, 96.6, 1.3], [35.5, 96.7, 1.3])), IVORY, 0.8) +
    clay(
      both(path("M50 42C66 42 72 58 72 73C72 86 63 91 50 91z")),
      HIDE,
      5.5,
      oval(50, 74, 14, 22, BELLY) +
        line("M38 66H62M36 72H64M36 78Q50 80 64 78M38 84Q50 86.5 62 84", "#c9b85c", 0.7) +
        underChin(56),
    ) +
    clay(
      both(path("M60 49C69 53 73 64 73 76L61 83L51.5 75C56 68 59 60 60 49z")),
      SUIT,
      3,
      both(line("M57 55V84M61 50V84M65 50V84M69 50V84", "#b590e8", 0.4)),
    ) +
    clay(path("M47.5 57H52.5L51.5 60.5L54 70L50 74L46 70L48.5 60.5z"), "#f53d4a", 1.3) +
    line("M55 76Q61 80 67 73", GOLD, 0.9),
  arm:
    clay(
      limb([34, 61, 5.6], [22, 71.5, 4.4], [13, 70, 4.2]) +
        limb([12, 70, 2.4], [5.5, 66, 1.7]) +
        limb([12, 71.5, 2.2], [5, 71, 1.6]) +
        limb([14.5, 69, 2], [16, 64, 1.6]),
      HIDE,
      2.6,
    ) + clay(limb([20, 68, 0.9], [18.5, 71.5, 1], [18.5, 75.3, 0.9]), GOLD, 0.8),
  otherArm: clay(
    limb([66, 61, 5.4], [77, 66, 4.6], [79.5, 74, 4]) +
      lumps([76, 76, 1.9], [78.5, 78, 1.9], [81.5, 77.3, 1.8]),
    HIDE,
    2.6,
    spots(RIDGE, [76, 63.5, 0.9], [79, 66, 1], [81, 70, 0.7]),
  ),
  // The face is drawn looking left, and turned away from the hand that throws.
  skin: [HIDE, "#ee5a30"],
  head: (skin) =>
    mirrored(
      clay(path("M68 29L75 30L73 35L78.5 38L74 42L77.5 47L70 50z"), RIDGE, 1.4) +
        clay(
          oval(56, 41.5, 18, 15.5) + oval(47.5, 28.5, 7.4, 8.4) + oval(61.5, 28.5, 7.4, 8.4),
          skin,
          4.5,
          spots("#00000026", [69, 38, 1.2], [71, 42, 0.9]),
        ),
    ),
  mouth: (shape) =>
    mirrored(
      path(`M66 44L24 44L${26 + GAPES[shape] * 0.2} ${48 + GAPES[shape] * 0.56}L60 52z`, THROAT) +
        tilted(
          (shape === "roar"
            ? clay(limb([54, 48, 1.5], [43, 47.5, 2.4], [34, 48, 1.8]), TONGUE, 1.2)
            : "") +
            clay(
              teeth(-3.4, [25.5, 49.5], [33, 50.5], [41, 50.5], [49, 50], [57, 48.5]),
              IVORY,
              0.7,
            ) +
            clay(
              path(
                "M67 43.5C69 53 60 58 50 57.5C40 57 30 56.5 25 55Q20.5 53 21.5 49Q50 53.5 67 43.5z",
              ),
              BELLY,
              2.2,
            ) +
            (shape === "loll" ? clay(limb([38, 50, 2.4], [37, 57.5, 3]), TONGUE, 1.3) : ""),
          -GAPES[shape] * 0.8,
          66,
          45,
        ),
    ),
  snout: (skin) =>
    mirrored(
      clay(teeth(4, [21.5, 46.5], [29, 47.5], [45, 47.5], [53, 46.5], [60, 44.5]), IVORY, 0.7) +
        clay(teeth(4.4, [37, 47.5]), GOLD, 0.7) +
        clay(
          path(
            "M67.5 40.5C62 37.5 56 36 48 36C42 36.5 37 37 33 36.5C32 31.5 26.5 31.5 25.5 34.5C23 31 17.5 33 18 37.5C14.5 41 16 46.5 21 47C38 49 58 49 67.5 40.5z",
          ),
          skin,
          2.8,
          oval(21.5, 36.3, 1.1, 1.4, "#14482c") +
            oval(29, 35.6, 1.2, 1.4, "#14482c") +
            spots(RIDGE, [40, 41, 0.9], [44.5, 42.5, 0.7], [48, 40.5, 1]) +
            gloss(36, 39, 4, 0),
        ),
    ),
  brow: brow("#14482c"),
  hat: shifted(
    tilted(
      clay(
        path("M43 17L45 6Q46 3 49 4Q55 6.5 60 4Q63.5 3 64.5 6L67 17z"),
        SUIT,
        2.6,
        line("M42 14Q55 16.5 68 14", IVORY, 3.4),
      ) +
        clay(
          path("M34 19.5Q40 15.5 55 16.5Q68 16.5 76 14Q75 20.5 56 20.5Q44 19.5 34 19.5z"),
          SUIT,
          1.4,
        ),
      -6,
      55,
      19,
    ),
    -10,
    1.4,
  ),
};
