import { blurred, emoji, shaded, tinted } from "../../draw.ts";
import { disc, glint, line, oval, path, solid } from "../../toy.ts";
import {
  BARK,
  BASALT,
  boulder,
  heap,
  ICE,
  LEAVES,
  part,
  pole,
  pool,
  RED,
  reeds,
  rim,
  SNOW,
  STONE,
  shrub,
  WATER,
  WOOD,
} from "./parts.ts";

const SAND = ["#fff0c0", "#dcae64"];
const LAGOON = ["#12b0c8", "#8ff4e8"];
const CANE = ["#b4e860", "#4ca434"];

function lilyPad(x: number, y: number): string {
  return solid(oval(x, y, 7.5, 3.4), LEAVES, 0.8);
}

function stream(outline: string, width: number): string {
  return line(outline, "#5cc8fa", width) + line(outline, "#e4f8ff", width * 0.35);
}

const STEAM = blurred(
  line("M36 66q-7-8 0-15t0-15M51 64q-7-9 0-18t0-18M66 66q-7-8 0-15t0-13", "#ffffffd0", 4),
  0.9,
);

export const DRINK = {
  pond:
    reeds(80, 66) +
    pool(SAND) +
    lilyPad(32, 71) +
    lilyPad(68, 78) +
    emoji("🪷", { x: 68, y: 72, size: 17 }) +
    boulder(14, 90, 15, 10) +
    boulder(25, 94, 10, 6),
  koiPond:
    pool(STONE, ["#1484c8", "#5cd8e0"]) +
    rim("back") +
    tinted(
      heap("🐟", 19, [
        [38, 76, 12],
        [62, 73, 170],
      ]),
      { hue: 170, saturation: 2.2, brightness: 1.1 },
    ) +
    rim("front") +
    emoji("🌸", { x: 84, y: 62, size: 15 }),
  waterhole:
    reeds(20, 66) +
    reeds(31, 63) +
    pool(["#b8834c", "#7a4c28"], ["#2c94c0", "#9fe4e4"]) +
    boulder(84, 90, 18, 12) +
    reeds(88, 76),
  oasis:
    emoji("🌴", { x: 66, y: 35, size: 64 }) +
    shrub(24, 67, 22) +
    pool(["#a8dc58", "#4ca438"], LAGOON) +
    emoji("🌺", { x: 16, y: 84, size: 15 }),
  rockPool:
    emoji("🪸", { x: 70, y: 50, size: 30 }) +
    pool(STONE, LAGOON) +
    rim("back") +
    rim("front") +
    emoji("🐚", { x: 22, y: 62, size: 16 }) +
    emoji("⭐", { x: 66, y: 87, size: 13, turn: 15 }),
  iceHole:
    boulder(72, 66, 20, 18, ICE) +
    boulder(86, 72, 14, 12, ICE) +
    pool(SNOW, ["#0c4ca8", "#2f9cec"]) +
    part(path("M28 72l10-3 8 3-5 5-11-1z"), SNOW, 1) +
    boulder(16, 90, 16, 11, ICE) +
    glint(74, 50, 6),
  hotSpring: pool(BASALT, LAGOON) + rim("back", BASALT) + STEAM + rim("front", BASALT),
  waterfall:
    pool(STONE) +
    boulder(50, 66, 52, 54) +
    boulder(24, 72, 30, 36) +
    boulder(77, 72, 30, 30) +
    shrub(29, 38, 20) +
    shrub(75, 46, 16) +
    solid(path("M42 13q8-3 16 0q4 24 4 60H38q0-36 4-60z"), ["#3fb4f8", "#b4f0ff"], 1.5) +
    line("M46 20v18M53 28v22M44 48v16M57 56v10", "#ffffffc0", 1.4) +
    solid(disc(38, 73, 5) + disc(46, 75, 6) + disc(55, 75, 6) + disc(63, 73, 4.5), SNOW, 1),
  fountain: emoji("⛲"),
  iceFountain:
    pool(SNOW) +
    part(path("M44 76l2-26h8l2 26q-6 3-12 0z"), ICE) +
    part(path("M26 42h48q-3 14-24 14T26 42z"), ICE) +
    shaded(oval(50, 42, 24, 4.5), SNOW) +
    solid(path("M28 46l3 18 4-14zM65 50l4 16 3-20z"), SNOW, 0.8) +
    stream("M50 41V20M50 36Q46 12 35 26M50 36Q54 12 65 26", 4.5) +
    glint(76, 24, 6) +
    glint(24, 32, 4),
  well:
    pole([27, 66], [27, 28], 5) +
    pole([73, 66], [73, 28], 5) +
    pole([27, 41], [73, 41], 3.5, BARK) +
    part(path("M20 64v22q0 8 30 8t30-8V64z"), STONE, 2.5) +
    solid(oval(50, 64, 30, 8.5), ["#f4f0fa", "#c4c0d4"], 1) +
    shaded(oval(50, 64, 23, 5.4), WATER) +
    line("M21 77q29 12 58 0M34 72v9M52 74v9M68 71v9M42 84v9M61 83v9", "#6c688866", 1.2) +
    line("M50 41v7", "#6e4028", 1.2) +
    emoji("🪣", { y: 54, size: 16 }) +
    part(path("M14 32L30 8h40l16 24q-36 6-72 0z"), RED, 2.5),
  trough:
    pole([22, 80], [19, 92], 6, BARK) +
    pole([78, 80], [81, 92], 6, BARK) +
    pole([84, 60], [84, 38], 6, ["#8fa8c8", "#4c6488"]) +
    pole([84, 38], [70, 38], 6, ["#8fa8c8", "#4c6488"]) +
    part(path("M14 56h72l8 12H6z"), BARK) +
    shaded(path("M17 59h66l5 9H12z"), WATER) +
    stream("M69 43v19", 3.4) +
    part(path("M5 67h90l-6 19H11z"), WOOD, 2) +
    line("M10 76h80M24 68v17M76 68v17", "#7a452080", 1.3),
  barrel:
    part(path("M24 36Q14 64 25 88q25 11 50 0Q86 64 76 36z"), WOOD, 3) +
    line("M37 44q-4 24 0 47M50 45v48M63 44q4 24 0 47", "#7a452070", 1.2) +
    line("M21 52q29 11 58 0M22 77q28 11 56 0", "#5c6c8c", 4) +
    solid(oval(50, 36, 26, 8.5), BARK, 1) +
    shaded(oval(50, 36.5, 22, 6), WATER) +
    emoji("💧", { x: 50, y: 20, size: 17 }) +
    emoji("💧", { x: 64, y: 24, size: 10 }),
  bath: emoji("🛁"),
  spout:
    shrub(22, 84, 30) +
    pole([76, 90], [76, 28], 8, CANE) +
    pole([86, 90], [86, 42], 7, CANE) +
    line("M72 48h8M72 68h8M83 60h6M83 76h6", "#2b7428", 1.4) +
    part(path("M18 70q0 24 28 24t28-24z"), STONE, 3) +
    solid(oval(46, 70, 28, 8), STONE, 1) +
    shaded(oval(46, 70, 22, 5.4), WATER) +
    stream("M49 45q-4 8-4 25", 3.6) +
    pole([88, 33], [51, 43], 7, CANE),
};
