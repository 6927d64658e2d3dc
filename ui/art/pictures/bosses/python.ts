// It wears the helmet of an explorer who came too close, and throws with its tail.
import { both, disc, line, oval, path } from "../../toy.ts";
import { type Ball, blush, clay, gloss, limb, tilted } from "./clay.ts";
import { brow, type Figure, mouthAt } from "./features.ts";

const SCALES = "#a35ae6";
const BLOTCH = "#ffd23c";
const BELLY = "#ffeab4";
const KHAKI = "#f2dfb0";

function diamonds(...places: Ball[]): string {
  const diamond = (x: number, y: number, size: number, colour: string): string => {
    const outline = `M${x - size} ${y}L${x} ${y - size * 0.9}L${x + size} ${y}L${x} ${y + size * 0.9}z`;
    return path(outline, colour) + line(outline, colour, 1.2);
  };
  return places
    .map(([x, y, size]) => diamond(x, y, size, "#5d2aa8") + diamond(x, y, size * 0.5, BLOTCH))
    .join("");
}

const mouth = mouthAt(50, 44.5, 25, "fangs");
const FORK = clay(
  limb([50, 47.8, 0.8], [52, 54.5, 0.8], [57, 57.5, 0.7], [62, 56.5, 0.2]) +
    limb([56, 57, 0.7], [59.5, 61.5, 0.2]),
  "#ff3d5e",
  0.7,
);

export const PYTHON: Figure = {
  body:
    clay(oval(54, 77, 26, 9), "#6d34b4", 3) +
    clay(
      limb([50, 44, 8.5], [57, 56, 8.5], [55, 67, 9], [48, 78, 10]),
      SCALES,
      4,
      line("M48 44Q57 56 53 65T45 79", BELLY, 9.5) +
        line(
          "M46 57Q52 59 58 56M47 61.5Q52 63.5 58 62M45 65.5Q50 68.5 57 67.5M43 69.5Q48 73 54 72.5",
          "#dba868",
          0.6,
        ) +
        blush(53, 54, 12, 5, "#2c123370"),
    ) +
    clay(
      limb([24, 86, 7.5], [34, 89.5, 8], [54, 90, 7.8], [74, 89.5, 8], [85, 85, 7.5]),
      SCALES,
      4,
      line("M18 92Q30 99 54 98.5T91 91", BELLY, 5) +
        diamonds([23, 86, 3.6], [35, 90, 4], [48, 91, 4], [61, 91, 4], [74, 90, 4], [86, 85, 3.6]),
    ) +
    clay(
      limb([33, 73, 6], [38, 77.5, 6.8], [54, 79.5, 7], [70, 77.5, 6.8], [76, 72, 6]),
      SCALES,
      3.6,
      line("M28 79Q36 87 54 87T82 77", BELLY, 4) +
        diamonds([32.5, 73, 3], [42.5, 77.5, 3.6], [54, 78.5, 3.6], [65.5, 77.5, 3.6], [76, 72, 3]),
    ),
  arm: clay(
    limb(
      [27, 85, 6],
      [14, 80, 5],
      [10.5, 70, 4],
      [14, 62, 3],
      [11, 56, 2.2],
      [5.5, 56.5, 1.4],
      [4.5, 60, 0.6],
    ),
    SCALES,
    2.6,
    diamonds([13, 79, 2.8], [10.5, 69.5, 2.3], [14, 61.5, 1.7]),
  ),
  skin: [SCALES, "#f0386a"],
  head: (skin) =>
    clay(
      both(path("M50 22C54 18 66 17 69 27C70 32 74 34 74 41C74 51 62 57 50 57z")),
      skin,
      5,
      blush(50, 56, 22, 10, BELLY) +
        both(tilted(oval(46.5, 40.5, 0.9, 1.4, "#3c1670"), -25, 46.5, 40.5)) +
        both(diamonds([29.5, 38, 1.6])) +
        gloss(54, 37.5, 3, 10),
    ),
  mouth: (shape) => mouth(shape) + (shape === "grin" ? FORK : ""),
  brow: brow("#3c1670"),
  hat: tilted(
    clay(disc(50, 3.8, 1.5), KHAKI, 1) +
      clay(
        path("M36.5 16C36.5 7 43 4 50 4S63.5 7 63.5 16z"),
        KHAKI,
        3,
        line("M50 4V14M44 5.5Q41.5 9 41.5 14M56 5.5Q58.5 9 58.5 14", "#c9a872", 0.5) +
          line("M35 14.5Q50 11 65 14.5", "#a8502c", 3),
      ) +
      clay(path("M29 20.5Q35 14.5 50 14.5T71 20.5Q62 18.5 50 19.5Q38 18.5 29 20.5z"), KHAKI, 1.4),
    5,
    50,
    18,
  ),
};
