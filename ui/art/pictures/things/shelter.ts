import { emoji, shaded, tinted } from "../../draw.ts";
import { box, clipped, disc, glint, line, oval, path, solid } from "../../toy.ts";
import {
  BARK,
  BASALT,
  BLUE,
  boulder,
  CREAM,
  doorway,
  heap,
  ICE,
  LEAVES,
  litWindow,
  part,
  pole,
  RED,
  SNOW,
  STONE,
  STRAW,
  shrub,
  WOOD,
} from "./parts.ts";

/** A shape in upright stripes of a colour on cream. */
function striped(outline: string, colours: string[], width: number): string {
  const stripes = Array.from({ length: Math.ceil(50 / width) }, (_, index) =>
    box(width / 2 + index * 2 * width, 0, width, 100),
  );
  return part(
    path(outline) + clipped(shaded(stripes.join(""), colours), path(outline)),
    CREAM,
    2.5,
  );
}

/** A roof of two slopes, seen from its end. */
function gable(top: number, eaves: number, reach: number, colours: string[]): string {
  return (
    pole([50 - reach, eaves], [50, top], 8, colours) +
    pole([50 + reach, eaves], [50, top], 8, colours)
  );
}

function cave(colours: string[]): string {
  return (
    boulder(50, 94, 84, 66, colours) +
    doorway(50, 94, 40, 44) +
    boulder(14, 95, 24, 26, colours) +
    boulder(87, 95, 22, 18, colours)
  );
}

const TOWER = "M37 34h26l8 58q-21 5-42 0z";
const LOGS = [85, 76, 67, 58, 49].map((y) => part(box(14, y, 72, 9.5, 4.7), BARK, 1.4)).join("");

export const SHELTER = {
  mushroomHouse:
    part(path("M28 46h44q8 28 4 46q-26 5-52 0q-4-18 4-46z"), CREAM, 3) +
    doorway(46, 94, 24, 33) +
    litWindow(67, 68, 4.5) +
    part(path("M5 46Q10 6 50 6T95 46q-2 9-45 9T5 46z"), RED, 4) +
    solid(
      oval(28, 27, 8, 6.5) +
        oval(56, 18, 8, 5.5) +
        oval(76, 37, 7, 6) +
        oval(48, 41, 7, 5) +
        oval(16, 43, 4, 3.4),
      CREAM,
      0.8,
    ) +
    shrub(20, 95, 18),
  burrow:
    part(box(68, 26, 9, 18, 2), STONE) +
    part(path("M3 92Q6 32 50 32T97 92q-47 6-94 0z"), ["#b4ec5c", "#2f9434"], 4) +
    part(path("M29 94V74a21 21 0 0 1 42 0v20z"), WOOD) +
    doorway(50, 94, 32, 36) +
    litWindow(82, 75, 4.5) +
    heap("🌼", 15, [
      [32, 36],
      [48, 29],
    ]) +
    emoji("🌷", { x: 16, y: 82, size: 22 }),
  tent:
    line("M50 20V5", "#6e4028", 1.6) +
    solid(path("M50 4l15 5-15 5z"), STRAW, 0.8) +
    striped("M50 16Q66 42 88 52l6 41q-44 4-88 0l6-41Q34 42 50 16z", ["#ff7a5c", "#d8304c"], 11.1) +
    shaded(path("M50 50Q56 78 70 94H30Q44 78 50 50z"), ["#24122c", "#54344c"]) +
    pole([12, 52], [88, 52], 4, STRAW),
  igloo:
    part(path("M4 90Q4 30 50 30T96 90q-46 8-92 0z"), ["#ffffff", "#9cc4f0"], 4) +
    line(
      "M21 44q29 8 58 0M9 61q41 10 82 0M5 76q45 10 90 0M40 32l-3 15M61 32l3 15M27 46l-5 17M50 48v12M74 46l5 17M15 63l-2 14M86 63l2 14M22 80v12M79 80v12",
      "#6ca4e0aa",
      1.3,
    ) +
    part(path("M28 95V77a22 22 0 0 1 44 0v18z"), SNOW, 2) +
    doorway(50, 95, 30, 32),
  cabin:
    part(box(66, 14, 10, 22, 1.5), STONE) +
    solid(path("M16 52L50 20l34 32z"), WOOD) +
    LOGS +
    doorway(42, 94, 24, 34) +
    litWindow(70, 71, 5.5) +
    litWindow(50, 40, 4.5) +
    gable(19, 52, 41, BARK) +
    gable(14, 47, 41, SNOW),
  iceCave:
    cave(ICE) +
    part(path("M20 44Q26 26 42 26h22q16 2 19 20q-8 6-14-1q-8 7-17-1q-9 8-17 0q-8 6-15 0z"), SNOW) +
    solid(path("M37 55l3 13 3-16zM47 50l3 12 3-12zM57 52l3 15 3-12z"), SNOW, 0.6) +
    glint(82, 58, 6),
  cave: cave(STONE) + shrub(30, 38, 24) + emoji("🌿", { x: 78, y: 76, size: 26 }),
  crystalCave:
    tinted(
      heap("💎", 24, [
        [32, 26, 160],
        [66, 23, 195],
      ]),
      { hue: 90, saturation: 1.5 },
    ) +
    cave(BASALT) +
    heap("💎", 15, [
      [15, 66, -20],
      [86, 73, 20],
    ]),
  lighthouse:
    part(box(40, 17, 20, 16, 2), ["#fff8c0", "#ffc02c"]) +
    part(path("M35 19Q50-6 65 19z"), RED) +
    part(
      path(TOWER) + clipped(shaded(box(0, 44, 100, 12) + box(0, 68, 100, 12), RED), path(TOWER)),
      CREAM,
      3,
    ) +
    pole([34, 34], [66, 34], 4.5, BLUE) +
    doorway(50, 94, 21, 26) +
    boulder(23, 95, 20, 15) +
    boulder(77, 95, 18, 11) +
    glint(62, 22, 9, "#fff6b0"),
  beachHut:
    striped("M18 94V44L50 18l32 26v50z", BLUE, 7.7) +
    doorway(50, 94, 28, 40) +
    gable(15, 45, 39, RED) +
    emoji("🛟", { y: 39, size: 18 }),
  stiltHut:
    [22, 40, 60, 78].map((x) => pole([x, 70], [x, 92], 5, BARK)).join("") +
    part(box(22, 38, 56, 36, 2), WOOD) +
    line("M30 42v30M70 42v30", "#7a452070", 1.2) +
    doorway(50, 74, 26, 29) +
    pole([12, 75], [88, 75], 6) +
    part(
      path(
        "M50 6Q66 26 92 42q-8 6-15 1q-7 6-14 1q-6 5-13 0q-7 5-13 0q-7 5-14-1q-7 5-15-1Q34 26 50 6z",
      ),
      STRAW,
      3,
    ),
  sandcastle:
    line("M50 24V5", "#6e4028", 1.4) +
    solid(path("M50 4l14 5-14 5z"), RED, 0.8) +
    part(path("M34 60V22h8v6h4v-6h8v6h4v-6h8v38z"), ["#ffd880", "#d89438"]) +
    doorway(50, 46, 8, 11) +
    part(box(20, 54, 60, 40, 2), ["#f8c868", "#c8802c"]) +
    [6, 70]
      .map((x) => part(path(`M${x} 94l2-52h5v5h3v-5h4v5h3v-5h5l2 52z`), ["#ffd880", "#cc8430"]))
      .join("") +
    doorway(50, 94, 27, 31) +
    heap("🐚", 12, [
      [18, 68],
      [82, 68],
    ]),
  treehouse:
    part(path("M26 94q10-12 9-44h30q-1 32 9 44z"), BARK, 3) +
    doorway(50, 94, 21, 26) +
    shrub(50, 54, 66) +
    shrub(19, 56, 34) +
    shrub(81, 56, 34) +
    part(path("M33 58V36l17-13 17 13v22z"), WOOD) +
    litWindow(50, 43, 6) +
    gable(21, 37, 21, RED) +
    pole([26, 59], [74, 59], 5),
  pyramid:
    part(path("M50 16L97 93H3z"), ["#ffe08c", "#d08a34"], 2.5) +
    path("M50 16L97 93H72z", "#7a381030") +
    line(
      "M32 47h36M23 62h54M13 77h74M44 47v15M62 62v15M30 62v15M22 77v15M79 77v15",
      "#9a582070",
      1.2,
    ) +
    part(path("M50 14L60 32H40z"), ["#fff6a0", "#ffb81e"], 1) +
    doorway(48, 93, 24, 28) +
    glint(57, 18, 6),
  teahouse:
    part(box(22, 46, 56, 44), CREAM) +
    doorway(50, 90, 28, 35) +
    pole([22, 48], [22, 88], 6, RED) +
    pole([78, 48], [78, 88], 6, RED) +
    part(box(12, 88, 76, 7, 2), STONE) +
    part(disc(50, 13, 4.5), STRAW) +
    part(
      path("M50 14Q62 42 97 36Q92 52 74 52H26Q8 52 3 36Q38 42 50 14z"),
      ["#3fc8b4", "#147c84"],
      3,
    ) +
    heap("🏮", 16, [
      [10, 56],
      [90, 56],
    ]),
  barn:
    part(path("M14 94V50l12-24 24-12 24 12 12 24v44z"), RED, 3) +
    part(box(30, 56, 40, 38, 1), CREAM, 1) +
    shaded(box(34, 60, 32, 34), ["#24122c", "#54344c"]) +
    litWindow(50, 38, 6) +
    pole([10, 53], [24, 24], 6, CREAM) +
    pole([90, 53], [76, 24], 6, CREAM) +
    pole([24, 24], [50, 11], 6, CREAM) +
    pole([76, 24], [50, 11], 6, CREAM),
  hut: emoji("🛖"),
  observatory:
    pole([56, 40], [80, 16], 11, STRAW) +
    pole([78, 18], [83, 13], 14, BLUE) +
    part(path("M17 56a33 33 0 0 1 66 0z"), ["#c4e4ff", "#5c8ce0"], 3) +
    line("M50 24Q34 34 34 55M50 24Q66 34 66 55", "#3c5cb066", 1.3) +
    part(box(18, 56, 64, 38, 2), CREAM, 2.5) +
    pole([16, 57], [84, 57], 5, BLUE) +
    doorway(50, 94, 25, 30) +
    heap("⭐", 11, [
      [27, 74],
      [73, 74],
    ]),
  hollowLog:
    part(path("M36 44l42 4q17 2 17 22T78 92l-42 2z"), BARK, 3) +
    line("M64 58l20 1M68 72h22M64 84l16-1", "#4a281666", 1.5) +
    part(oval(36, 69, 27, 25.5), WOOD) +
    shaded(oval(36, 70, 20, 19), ["#24122c", "#54344c"]) +
    part(path("M48 45q18-6 34 3q-3 8-10 4q-6 6-11 0q-8 3-13-7z"), LEAVES, 1.2) +
    emoji("🍄", { x: 74, y: 38, size: 20 }),
};
