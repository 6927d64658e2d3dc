// The lake's bully, wrapped up for a snowball fight.
import { both, line, mirrored, oval, path } from "../../toy.ts";
import { blush, clay, gloss, INK, limb, lumps, spots, tilted, underChin } from "./clay.ts";
import { brow, type Figure, mouthAt } from "./features.ts";

const COAT = "#6aa6dc";
const DAPPLE = "#447cc0";
const CREAM = "#eef0fb";
const WOOL = "#f0384a";

function flipper(side: (shapes: string) => string): string {
  return clay(
    side(path("M36 62C28 57 22 64 15 63C10 62 6 60 3.5 62C2 68 9 76 19 76C27 76 38 72 36 62z")),
    COAT,
    3,
    side(line("M5 65Q8 67.5 11 68M7.5 70Q10 71.5 13 71.5", "#38426e", 0.7)),
  );
}

export const SEAL: Figure = {
  back:
    clay(
      path("M86 90C83 86 84 79 88 76C91 79 92 83 91.5 86C94 84.5 96 85 98 86.5C97 92 92 95 88 94z"),
      DAPPLE,
      2,
      line("M88 87L88 80.5M91 91L95 88", "#38426e", 0.6),
    ) +
    clay(
      limb([62, 87, 10], [77, 91.5, 5.8], [87, 91, 3.2]),
      COAT,
      3.5,
      spots(DAPPLE, [81, 90, 1.4], [85.5, 90.5, 0.8]),
    ),
  body:
    clay(
      both(path("M50 44C66 44 70 56 74 68C80 86 74 97.5 50 97.5z")),
      COAT,
      7,
      oval(50, 82, 17.5, 20, CREAM) +
        spots(DAPPLE, [28, 80, 2], [29.5, 87, 1.4], [72, 82, 2.2], [70.5, 89, 1.4]) +
        line("M41 88Q50 91 59 88M44 92.5Q50 94 56 92.5", "#c4c8e6", 0.7) +
        underChin(66),
    ) +
    clay(
      path("M56 62L65 60Q66 71 69 79L60 81.5Q57 72 56 62z") +
        [0, 1, 2]
          .map((at) =>
            limb([61.4 + at * 3.2, 80 - at * 0.9, 0.8], [62.2 + at * 3.4, 84.5 - at * 0.9, 0.7]),
          )
          .join(""),
      WOOL,
      2,
      line("M55 71L69 68M56 77L70 74", "#fff", 2.4),
    ) +
    clay(
      limb([31, 56, 4.2], [39, 62, 4.6], [50, 64, 4.8], [61, 62, 4.6], [69, 56, 4.2]),
      WOOL,
      2.4,
      line("M36 55L32 64M44 58L42 69M54 58L55.5 69M63 56L66.5 66", "#fff", 2.8),
    ),
  arm: flipper((shapes) => shapes),
  otherArm: flipper(mirrored),
  skin: [COAT, "#e8506c"],
  head: (skin) =>
    clay(
      both(path("M50 16C64 16 71 26 72 37C76 51 66 61.5 50 61.5z")),
      skin,
      5.5,
      blush(50, 54, 15, 9, CREAM) +
        both(blush(32.5, 44, 4.5, 3.2, "#ff8fb0b0")) +
        both(blush(40.5, 34, 7.5, 7.5, "#38306e70")),
    ),
  mouth: mouthAt(50, 51, 19, "fangs"),
  snout: () =>
    clay(
      both(tilted(oval(44, 46.5, 7, 4.8), -10, 44, 46.5)),
      CREAM,
      2,
      both(spots("#8a8fb8", [41, 46, 0.55], [44, 47.5, 0.55], [41.5, 48.6, 0.55])),
    ) +
    both(
      line("M38 45Q30 41.5 23 43.5M37.5 47.2Q29 46 23 49.5M38.5 49.2Q32 50 27.5 54", "#fff", 0.8),
    ) +
    clay(
      both(path("M50 39.8C53 39.8 54.8 40.5 54.5 42S51.5 45.5 50 45.5z")),
      INK,
      1.2,
      gloss(51.5, 41, 1.8, 8),
    ),
  brow: brow("#2f3560"),
  hat: tilted(
    clay(
      path("M34 20C35 10 44 6.5 52 7C60 7 65 12 66 20z"),
      WOOL,
      3,
      line("M34 15L38 12.5L42 15L46 12L50 14.5L54 12L58 15L62 12.5L66 15", "#fff", 1.1),
    ) +
      clay(
        limb([33, 22, 2.7], [41, 19.6, 2.9], [50, 19, 2.9], [59, 19.6, 2.9], [67, 22, 2.7]),
        "#fff",
        1.6,
        line(
          "M36 16V26M40 15V25M44 15V25M48 15V25M52 15V25M56 15V25M60 15V25M64 16V26",
          "#cfd3ee",
          0.6,
        ),
      ) +
      clay(
        lumps([55, 5.5, 3], [52.5, 5, 1.8], [57.5, 6.5, 1.8], [54.5, 3.2, 1.6], [57, 3.8, 1.7]),
        "#fff",
        1.6,
      ),
    4,
    50,
    20,
  ),
};
