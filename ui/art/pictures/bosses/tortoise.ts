// The bamboo grove's old grump. It has stood so long that moss grows on it.
import { both, box, line, oval, path } from "../../toy.ts";
import { clay, IVORY, limb, lumps, shifted, spots, tilted, underChin } from "./clay.ts";
import { type Figure, mouthAt } from "./features.ts";

const SKIN = "#a9c24e";
const WRINKLE = "#6b8530";
const SHELL = "#9a5630";
const PLASTRON = "#ffd98a";
const MOSS = "#3fae4a";
const HAIR = "#fbf8ff";

export const TORTOISE: Figure = {
  back:
    clay(
      both(path("M50 35C72 35 84 50 84 68C84 82 72 90 50 90z")),
      SHELL,
      5,
      both(line("M66 38L69 48L80 49M69 48L72 62L85 64M72 62V76L81 81", "#562a1e", 1.1)),
    ) +
    clay(
      lumps(
        [22, 50, 3.4],
        [25.5, 45, 3.8],
        [30, 41, 3.4],
        [20, 55, 2.2],
        [71, 41.5, 3.4],
        [76, 45.5, 3.6],
        [79, 50.5, 2.6],
      ),
      MOSS,
      1.8,
    ),
  body:
    clay(
      both(limb([37, 84, 7], [35.5, 92, 6]) + oval(35, 94.5, 8, 3.2)),
      SKIN,
      3,
      both(line("M30 90Q35 92 41 90", WRINKLE, 0.6)),
    ) +
    clay(both(lumps([29.5, 96, 1.5], [34, 96.5, 1.5], [38.5, 96.3, 1.5])), IVORY, 0.9) +
    clay(oval(50, 69, 24.5, 21.5), "#d98e42", 3) +
    clay(
      oval(50, 69.5, 20.5, 19),
      PLASTRON,
      4.5,
      line("M50 52V90M29 66Q50 71 71 66M31 77Q50 83 69 77", "#cf9444", 0.9) + underChin(56),
    ),
  arm:
    clay(lumps([6.5, 64.5, 1.4], [5.5, 68, 1.4], [9.5, 62.5, 1.4]), IVORY, 0.8) +
    clay(
      limb([31, 62, 5.8], [20.5, 69.5, 5.2], [11.5, 67.5, 5.2]),
      SKIN,
      3,
      line("M22 65Q20 69 22 74M18.5 65Q17 69 18 73.5", WRINKLE, 0.6),
    ),
  otherArm:
    clay(
      box(87.4, 37, 3, 51, 1.5),
      "#e0b44c",
      1.2,
      line("M86 46H93M86 57H93M85 79H92", "#8a5e1e", 0.9),
    ) +
    clay(
      path("M89.5 41Q91 32 97.5 30Q97 38 89.5 41z") + path("M89.5 39Q84 35 84.5 28Q90 32 89.5 39z"),
      MOSS,
      1,
    ) +
    clay(
      limb([69, 62, 5.8], [79.5, 70, 5], [88, 67.5, 4.8]),
      SKIN,
      3,
      line("M78 66Q80 70 78 74.5M89 65.5H93M89 68.8H93", WRINKLE, 0.6),
    ),
  skin: [SKIN, "#f06a3c"],
  head: (skin) =>
    clay(
      both(path("M50 17C62 17 68 24 68.5 34C73 46 66 58 50 58z")),
      skin,
      5,
      both(line("M35.5 39.5Q40 43 45 40.5", "#00000038", 0.7)) +
        both(oval(48, 41.5, 0.7, 1, "#3c4a1c")) +
        spots("#00000020", [62, 23, 1.3], [65, 27, 0.8]),
    ) +
    clay(
      path("M43 56Q50 54 57 56C58 63 53 66 54 73C48 71 43 65 43 56z"),
      HAIR,
      1.8,
      line("M48 58Q48 65 52 70M52.5 58Q53 61 52 65", "#cfc8e8", 0.5),
    ),
  mouth: mouthAt(50, 47.5, 16, "square"),
  snout: () =>
    clay(
      both(
        limb([48.5, 45, 1.2], [42.5, 45.5, 2.3], [37.5, 50, 2.3], [36, 57, 1.4], [37.5, 63, 0.2]),
      ),
      HAIR,
      1.4,
    ),
  brow: clay(limb([4, 0, 1.6], [-1, -0.8, 2.2], [-6.5, 0.2, 1.7], [-9.5, 4.5, 0.2]), HAIR, 1.2),
  hat: shifted(
    tilted(
      clay(oval(50, 19, 19, 3), "#f5d8b8", 1.2) +
        clay(
          path("M27.5 18C31 8 41 4 50 4S69 8 72.5 18Q70 20 66 19Q50 16 34 19Q30 20 27.5 18z"),
          "#ee4540",
          3,
          oval(41, 10, 3.4, 2.3, IVORY) +
            oval(54, 7.5, 3, 1.8, IVORY) +
            oval(63, 13.5, 3.2, 2.2, IVORY) +
            oval(33, 15.5, 2, 1.5, IVORY) +
            oval(50, 14, 2, 1.3, IVORY),
        ),
      -5,
      50,
      19,
    ),
    0,
    2,
  ),
};
