import { emoji, placed, shaded } from "../../draw.ts";
import { box, glint, line, oval, path, solid } from "../../toy.ts";
import {
  BARK,
  BASALT,
  boulder,
  CREAM,
  crate,
  ICE,
  part,
  pole,
  RED,
  SANDSTONE,
  SNOW,
  STRAW,
  shrub,
  WOOD,
} from "./parts.ts";

/** An upright cylinder with a flat top to stand on. */
function column(
  x: number,
  top: number,
  foot: number,
  radius: number,
  side: string[],
  lid: string[],
): string {
  const trunk = `M${x - radius} ${top}V${foot - 3}q${radius} 7 ${2 * radius} 0V${top}z`;
  return part(path(trunk), side, 2.5) + solid(oval(x, top, radius, radius * 0.32), lid, 1);
}

function stump(x: number, top: number, foot: number, radius: number): string {
  const ring = `<g fill="none" stroke="#b9733a" stroke-width="1">${oval(x, top, radius * 0.55, radius * 0.16)}</g>`;
  const grain = line(
    `M${x - radius / 2} ${top + 9}v${(foot - top) / 3}M${x + radius / 3} ${foot - 5}v${(top - foot) / 3}`,
    "#4a281655",
    1.4,
  );
  return column(x, top, foot, radius, BARK, ["#ffe0a8", "#eab878"]) + ring + grain;
}

function bale(x: number, foot: number): string {
  return (
    part(box(x - 22, foot - 25, 44, 25, 6), STRAW, 2.5) +
    line(
      `M${x - 18} ${foot - 17}h6M${x - 4} ${foot - 9}h9M${x - 3} ${foot - 19}h6M${x + 13} ${foot - 13}h6`,
      "#b8781c88",
      1.1,
    ) +
    line(`M${x - 10} ${foot - 24}v23M${x + 10} ${foot - 24}v23`, "#c8402c", 2)
  );
}

function toadstool(colours: string[]): string {
  return (
    part(path("M41 56h18l4 37q-13 4-26 0z"), CREAM, 2.5) +
    part(path("M12 58Q14 36 50 36T88 58q0 7-38 7T12 58z"), colours, 3) +
    solid(oval(28, 50, 6, 4) + oval(52, 55, 7, 4) + oval(72, 48, 5, 3.4), CREAM, 0.6)
  );
}

const LID = ["#d8c8e4", "#a894bc"];
const RAILS = [
  [14, 78],
  [30, 66],
  [50, 62],
  [70, 66],
  [86, 78],
];

export const CLIMB = {
  boulders:
    boulder(52, 84, 56, 46) + boulder(23, 94, 40, 28) + boulder(76, 95, 42, 22) + shrub(50, 96, 18),
  stumps:
    stump(54, 42, 88, 21) +
    stump(22, 64, 93, 16) +
    stump(79, 76, 95, 15) +
    emoji("🍄", { x: 48, y: 87, size: 17 }),
  lookout:
    pole([32, 46], [76, 86], 4, BARK) +
    pole([72, 46], [30, 86], 4, BARK) +
    pole([32, 42], [27, 92], 6) +
    pole([72, 42], [77, 92], 6) +
    line("M82 38V12", "#6e4028", 1.8) +
    solid(path("M82 11l15 6-15 6z"), RED, 0.8) +
    part(box(18, 36, 68, 9, 3), WOOD) +
    [54, 65, 76, 86]
      .map((y) => pole([23 - (y - 44) / 3.2, y], [36 - (y - 44) / 3.2, y], 3, CREAM))
      .join("") +
    pole([23, 42], [7, 93], 3.4, CREAM) +
    pole([37, 42], [21, 93], 3.4, CREAM),
  bales: bale(27, 94) + bale(73, 94) + bale(50, 70),
  crates: crate(29, 94, 38, 30) + crate(70, 94, 40, 30) + crate(50, 65, 40, 28),
  iceberg:
    part(path("M20 92l10-48h42l12 48z"), ICE, 3) +
    path("M58 44h14l12 48H64z", "#1454b030") +
    part(path("M27 44q2-7 24-7t24 7l-2 8-6-3-5 8-6-7-8 5-6-5-7 7-4-7z"), SNOW) +
    boulder(19, 95, 30, 26, ICE) +
    boulder(82, 95, 28, 17, ICE) +
    glint(42, 70, 6),
  slide: emoji("🛝"),
  mesa:
    part(path("M12 93l14-22 2-22q-6-10 4-11h38q10 1 4 11l2 22 13 22q-38 4-77 0z"), SANDSTONE, 3) +
    line("M30 52h42M28 63h22m8 0h15M22 78h14m8 0h35", "#ffd0a080", 2.2) +
    shaded(oval(51, 40, 23, 3.4), ["#ffc08c", "#f09c64"]) +
    boulder(14, 95, 22, 14, SANDSTONE) +
    emoji("🌵", { x: 84, y: 82, size: 26 }),
  basalt:
    column(52, 40, 86, 18, BASALT, LID) +
    column(26, 58, 90, 14, BASALT, LID) +
    column(78, 64, 91, 14, BASALT, LID) +
    column(44, 78, 95, 13, BASALT, LID) +
    column(13, 82, 95, 9, BASALT, LID),
  bridge:
    RAILS.map(([x = 0, y = 0]) => pole([x, y], [x, y - 17], 4, RED)).join("") +
    line("M14 64Q50 32 86 64", "#e8405a", 3.6) +
    part(path("M3 90Q22 58 50 58T97 90l-2 4H78Q68 76 50 76T22 94H5z"), WOOD, 2) +
    part(path("M3 92Q24 65 50 65T97 92l-1 3H80Q68 76 50 76T20 95H4z"), RED, 2),
  toadstools:
    toadstool(["#c88cff", "#8440dc"]) +
    placed(toadstool(["#ffb84c", "#f07818"]), { x: 21, y: 74, size: 48 }) +
    placed(toadstool(RED), { x: 80, y: 79, size: 38 }),
};
