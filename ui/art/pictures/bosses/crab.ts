// The harbour's pirate captain. Its shell is its head, and its body is little but legs.
import { both, disc, line, mirrored, oval, path } from "../../toy.ts";
import { blush, clay, GOLD, gloss, INK, IVORY, limb, shifted, spots, tilted } from "./clay.ts";
import { brow, type Figure, mouthAt } from "./features.ts";

const SHELL = "#ff7a45";
const LEG = "#e8552f";
const BELLY = "#ffe0b0";
const FELT = "#37305e";

const ARM = limb([32, 72, 3.4], [19, 71, 3], [14, 62, 3.2]);
const PINCER = path(
  "M14 63C4 62 1 52 3 44C4 38 8 33 13 31C14 35 12 37 13.5 39L11.5 41L13.5 43.5L12 46Q14 49 17 48C24 51 23 63 14 63z",
);
const THUMB = path("M16 50L18 45.5L16.5 43.5L18.5 41.5Q17.5 38 19 35.5C25 40 26 50 20 56z");

function claw(side: (shapes: string) => string): string {
  return (
    clay(side(ARM), LEG, 2) +
    clay(side(THUMB), LEG, 2.2, side(blush(20, 36, 5, 4, BELLY))) +
    clay(
      side(PINCER),
      SHELL,
      3.6,
      side(
        blush(12, 32, 6, 5, BELLY) + spots("#ffb27a", [7, 50, 1.3], [10, 55, 1], [6.5, 55, 0.7]),
      ),
    ) +
    clay(side(limb([11, 64.5, 1.3], [14.5, 64.8, 1.4], [18, 63, 1.3])), GOLD, 1)
  );
}

export const CRAB: Figure = {
  body:
    clay(both(limb([34, 76, 3], [17, 77.5, 2.9], [10, 84, 2.3], [8, 94, 0.5])), "#cf4230", 1.8) +
    clay(both(limb([36, 80, 3], [24, 82.5, 3.1], [19.5, 89, 2.5], [20, 97, 0.6])), LEG, 1.8) +
    clay(limb([42, 82, 3], [34, 86, 3.2], [31.5, 91.5, 2.5], [33.5, 97.3, 0.6]), SHELL, 1.8) +
    clay(limb([66, 87, 2.4], [67, 91, 1.3], [67.5, 96.5, 1.3]), "#b9763a", 1.2) +
    clay(limb([58, 82, 3], [65.5, 86, 3.3]), SHELL, 1.8) +
    clay(
      oval(50, 77, 21, 12),
      BELLY,
      3.5,
      line("M32 82Q50 87 68 82M43 80V90M57 80V90", "#e0a070", 0.7),
    ),
  arm: claw((shapes) => shapes),
  otherArm: claw(mirrored),
  skin: [SHELL, "#e0182e"],
  head: (skin) =>
    clay(both(limb([42, 54, 3.4], [41, 44, 3]) + oval(41, 39.5, 7.6, 8.2)), skin, 2.4) +
    clay(
      both(
        path(
          "M50 49C58 49 64 49.5 68 52L73 50L73.5 55.5L78.5 56L77 61L81 64L76.5 67C72 77 62 81.5 50 81.5z",
        ),
      ),
      skin,
      5.5,
      blush(50, 80, 24, 9, BELLY) +
        both(spots("#ffffff50", [32, 57, 1.5], [36, 54.5, 1], [28.5, 61, 1])) +
        gloss(60, 54, 5, 14),
    ),
  mouth: mouthAt(50, 63, 26, "square"),
  snout: () =>
    clay(
      both(
        limb(
          [48.5, 59.5, 1.5],
          [43, 60.5, 2.2],
          [36.5, 60, 1.3],
          [33.5, 56.5, 0.7],
          [35.5, 54.5, 0.3],
        ),
      ),
      FELT,
      1.2,
    ),
  brow: brow(FELT),
  hat: shifted(
    tilted(
      clay(
        limb([60, 16, 1], [66, 8, 3], [73, 6, 2.8], [78, 9.5, 0.5]),
        "#ff3d6e",
        1.6,
        line("M61 14Q67 4 77 8.5", "#ffb0c4", 0.5),
      ) +
        clay(
          both(
            path(
              "M50 7C60 7 63 14 67 18C70 20.5 74 19 77 17.5C78 25 72 30.5 66 30C60 28.5 56 27.5 50 27.5z",
            ),
          ),
          FELT,
          3,
          both(line("M50 7.5C60 7.5 63 14.5 67 18.5C70 21 74 19.5 77 18", GOLD, 3)),
        ) +
        clay(
          both(
            limb([44.5, 18, 0.5], [55.5, 24, 0.5]) + disc(44.3, 17.8, 0.7) + disc(44.3, 24.2, 0.7),
          ),
          IVORY,
          0.6,
        ) +
        clay(
          oval(50, 17.5, 3.7, 3.3) + oval(50, 20.5, 2, 1.7),
          IVORY,
          0.9,
          both(disc(48.4, 17.8, 1.1, INK)),
        ),
      -4,
      50,
      28,
    ),
    0,
    3.5,
  ),
};
