// The coast's snob, with a top hat and a monocle.
import { both, disc, line, mirrored, oval, path } from "../../toy.ts";
import { blush, clay, GOLD, gloss, limb, shifted, tilted, underChin } from "./clay.ts";
import { brow, type Figure, GAPES, THROAT, TONGUE } from "./features.ts";

const PLUMAGE = "#5f74e0";
const QUILL = "#4250b8";
const DOWN = "#f3eeff";
const BEAK = "#ffc93c";
const SHANK = "#ff9d2e";
const SILK = "#3a2c58";

const TOES =
  limb([41, 86, 2.2], [41, 94, 1.7]) +
  limb([41, 94.5, 1.9], [32, 96.2, 1.4]) +
  limb([41, 94.5, 1.9], [39, 96.5, 1.5]) +
  limb([41, 94.5, 1.9], [46, 96.3, 1.4]);

export const DODO: Figure = {
  back:
    clay(limb([70, 85, 3], [83, 88, 3.8], [92, 85, 3.2], [93, 81, 1.8]), "#ff9ccc", 2) +
    clay(limb([70, 84, 3], [84, 81, 4.4], [92, 74, 4.2], [90, 68.5, 2.4]), "#ffd0e8", 2.2),
  body:
    clay(both(TOES), SHANK, 1.2) +
    clay(
      both(
        path("M50 42C59 42 60 52 66 56C81 66 79 84 64 87.5L61 90.5L58.5 88.5L55.5 90.5L54 89H50z"),
      ),
      PLUMAGE,
      6.5,
      both(path("M50 54C62 56 67 66 65 76Q63 80 61 78Q59 84 55.5 81Q53 86 49.8 84z", DOWN)) +
        line("M42 73q2 2.5 4 0M48 76.5q2 2.5 4 0M54 73q2 2.5 4 0", "#c4bdf0", 0.7) +
        underChin(55, 14),
    ) +
    clay(both(path("M50 64L58.5 59.5Q61 64 58.5 68.5z")), "#f0305e", 1.5) +
    clay(disc(50, 64, 1.9), "#f0305e", 1.1),
  arm:
    clay(
      limb([27, 68, 3], [17, 74, 3.2], [9, 74, 1.8]) +
        limb([26, 66, 3], [14, 69, 3.2], [5, 67, 1.9]),
      QUILL,
      1.8,
    ) +
    clay(
      limb([31, 64, 5.4], [21, 66, 5.4], [12, 63.5, 3.2], [6, 59.5, 1.9]),
      PLUMAGE,
      2.8,
      line("M24 63q-3 2 0 4M19 64q-3 1.5 -.5 4", "#aab6ff", 0.7),
    ),
  otherArm:
    clay(
      limb([76, 68, 3], [85, 71, 2.8], [88.5, 76, 1.5]) +
        limb([75, 69, 3], [81, 75, 2.8], [82, 80.5, 1.5]),
      QUILL,
      1.8,
    ) +
    clay(
      limb([66, 62, 5.2], [77, 65.5, 5], [85, 66.5, 2.8], [90.5, 69, 1.6]),
      PLUMAGE,
      2.8,
      line("M78 63q3 2 0 4", "#aab6ff", 0.7),
    ),
  // The face is drawn looking left, and turned away from the hand that throws.
  skin: [PLUMAGE, "#e83a58"],
  head: (skin) =>
    mirrored(
      clay(
        oval(52, 38, 18.5, 18) + path("M66 30L75 30L70.5 35L77 38L70.5 41L74.5 46L65 48z"),
        skin,
        5,
        blush(48, 39, 15, 12, "#fbe4ec"),
      ),
    ),
  mouth: (shape) =>
    mirrored(
      path(`M56 46L33 46L35 ${48 + GAPES[shape] * 0.42}z`, THROAT) +
        tilted(
          clay(path("M57 45.5C56 54 46 56 38 54.5Q30 53 28.5 49.5Q42 51 57 45.5z"), SHANK, 1.8) +
            (shape === "roar" ? clay(limb([49, 47.5, 0.8], [38, 48.5, 1.4]), TONGUE, 0.8) : "") +
            (shape === "loll" ? clay(limb([42, 49.5, 1.7], [41, 55.5, 2.2]), TONGUE, 1) : ""),
          -GAPES[shape],
          56,
          46,
        ),
    ),
  snout: () =>
    mirrored(
      `<circle cx="59" cy="33.5" r="6.8" fill="none" stroke="${GOLD}" stroke-width="1.2"/>` +
        line("M65 37Q70 46 66 53", GOLD, 0.7) +
        clay(
          path(
            "M58 44C55 41 52 38 47 38.5C41 39.5 38 39.5 34 37.5C25 34 18 40 18.5 48C18.7 52 20 55 22.5 57C23.5 53 26 50.5 31 50C41 50 52 49.5 58 44z",
          ),
          BEAK,
          3,
          blush(20, 47, 11, 16, "#ff5a36") +
            line("M35 38Q31.5 43 33 50", "#e08a1e", 0.7) +
            tilted(oval(41, 43.5, 2, 0.8, "#a8561a"), -6, 41, 43.5) +
            gloss(27, 39.5, 3.6, -14),
        ),
    ),
  brow: brow("#2b2670"),
  hat: shifted(
    tilted(
      clay(
        path("M43 20L41 4.5Q52 1.5 63 4.5L61 20z"),
        SILK,
        2.6,
        line("M40 16Q52 18.5 64 16", "#f0305e", 3.8) + line("M58.5 6L58 12", "#ffffff60", 1.6),
      ) +
        clay(
          limb(
            [35.5, 18.5, 0.9],
            [42, 20.8, 1.5],
            [52, 21.5, 1.6],
            [62, 20.8, 1.5],
            [68.5, 18.5, 0.9],
          ),
          SILK,
          1.2,
        ),
      -7,
      52,
      21,
    ),
    -4,
    1,
  ),
};
