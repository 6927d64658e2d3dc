import { emoji, tinted } from "../../draw.ts";
import { box, line, path, solid } from "../../toy.ts";
import { BARK, boulder, crate, heap, part, pole, shrub, soil, STRAW, WOOD } from "./parts.ts";

/** The front of a wide basket, over the foot of what it holds. */
const BASKET =
  part(path("M12 64h76l-7 26q-31 8-62 0z"), WOOD, 2.5) +
  line("M16 75h68M19 84h62M28 66l2 26M42 66l1 27M58 66l-1 27M72 66l-2 26", "#8a502888", 1.3) +
  pole([12, 64], [88, 64], 6.5);

const HAY = solid(path("M10 62l4-14 7 6 4-16 8 10 6-16 8 12 7-14 5 15 9-11 2 15 10-9 1 13 8-4 1 12-14 18H24z"), STRAW, 2.5);
const FRONDS = [[28, 34, -5], [72, 30, 5], [50, 14, 6]]
  .map(([x = 0, top = 0, sway = 0]) => `M${x} 88q${-3 * sway} ${(top - 88) / 4} 0 ${(top - 88) / 2}t0 ${(top - 88) / 2}`)
  .join("");

export const EAT = {
  carrots:
    soil() + heap("🥕", 36, [[28, 58, -45], [50, 54, -45], [72, 58, -45]]) +
    part(path("M10 80q8-12 20-9q10-6 20-2q10-4 20 2q12-3 20 9q-40 16-80 0z"), ["#a06a44", "#7a4a2c"]) +
    heap("🥕", 30, [[60, 82, 35]]) + heap("🥬", 26, [[28, 79]]),
  appleTree:
    emoji("🌳") + heap("🍎", 15, [[34, 36], [56, 22], [66, 46], [46, 54], [24, 56], [72, 88], [28, 88]]),
  peachTree:
    tinted(emoji("🌳"), { hue: 20, brightness: 0.9 }) + heap("🌸", 11, [[44, 20], [74, 58], [48, 38]]) +
    heap("🍑", 17, [[31, 38], [61, 26], [62, 46], [42, 57], [72, 87]]),
  berries:
    shrub(50, 94, 88, ["#5cc050", "#1c7c3c"]) + heap("🍓", 19, [[40, 46, -12], [22, 72, 10], [62, 78, 14]]) +
    heap("🫐", 20, [[62, 52], [42, 74], [80, 70]]),
  melons:
    soil() + heap("🌿", 34, [[20, 62, -50], [80, 60, 10]]) + heap("🍈", 36, [[52, 58]]) + heap("🍉", 34, [[30, 74, -40], [70, 75, -40]]),
  fruit: heap("🍍", 48, [[52, 38, 20]]) + heap("🍇", 32, [[76, 53]]) + heap("🥭", 28, [[24, 55]]) + heap("🍊", 24, [[48, 58]]) + BASKET,
  bananas:
    emoji("🌴", { x: 50, y: 46, size: 92 }) + heap("🍌", 28, [[24, 70, -15], [46, 66], [68, 70, 15]]) + crate(46, 95, 66, 22),
  coconuts: emoji("🌴", { y: 48, size: 96 }) + heap("🥥", 22, [[26, 84], [74, 85, 60], [42, 87, 30]]),
  fish:
    heap("🐟", 38, [[66, 36, 20], [32, 38, 25]]) +
    part(path("M22 48h56l-6 43q-22 7-44 0z"), ["#e4ecf8", "#7c8cb0"], 3) + pole([22, 49], [78, 49], 6, ["#f4f8ff", "#9cacc8"]) +
    line("M24 56q26 34 52 0", "#4c5c80", 2),
  shrimps: heap("🦐", 34, [[28, 52, -10], [72, 52, 20], [50, 46]]) + BASKET,
  seaweed:
    line(FRONDS, "#1c8c54", 12) + line(FRONDS, "#5cd878", 7) + line(FRONDS, "#1c8c5488", 1.2) +
    boulder(34, 94, 40, 18) + boulder(68, 95, 36, 14) + heap("🦪", 22, [[66, 78]]),
  shoots: emoji("🎍"),
  hay:
    HAY + pole([22, 92], [38, 72], 5, BARK) + pole([78, 92], [62, 72], 5, BARK) +
    [14, 32, 50, 68, 86].map((x) => pole([x, 60], [50 + (x - 50) * 0.7, 80], 3.6)).join("") +
    pole([10, 60], [90, 60], 5) + pole([22, 80], [78, 80], 5),
  corn: heap("🌽", 40, [[28, 48, -60], [72, 48, -20], [50, 42, -42]]) + crate(50, 94, 76, 34),
  honey: part(box(20, 78, 60, 16, 5), BARK, 2) + heap("🍯", 64, [[50, 51]]) + heap("🌼", 24, [[15, 83], [86, 84]]),
  cactusFruit:
    emoji("🌵") + tinted(heap("🍓", 15, [[50, 9, 180], [20, 30, 170], [80, 20, 190], [26, 88, 90], [76, 88, -70]]), { hue: -25 }),
  ferns:
    soil() + heap("🌿", 54, [[28, 56, -60], [72, 56, 15], [50, 42, -25]]) + heap("🥬", 32, [[36, 76, -20], [64, 77, 20]]),
};
