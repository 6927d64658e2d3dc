// What a board throws into the air: light, and the pieces of what it breaks.
import { blurred, emoji, outlined, picture, placed, shaded, washed } from "../draw.ts";
import { box, disc, glint, leaf, line, oval, path, solid, starOutline } from "../toy.ts";
import { ivyLeaf } from "./obstacles.ts";
import { bee, rocket } from "./specials.ts";
import { HEART, HUES } from "./tiles.ts";

function light(colours: string[], pixels = 64) {
  return picture(shaded(disc(50, 50, 50), colours, "radial"), pixels);
}

/** A band with a white core. Its colours are given from the edge inwards. */
export function beam(...colours: string[]) {
  return picture(shaded(box(0, 0, 100, 100), [...colours, "#fff", ...[...colours].reverse()]), 48);
}

function drop(colours: string[]) {
  return picture(solid(disc(50, 50, 44), colours, 8) + oval(38, 30, 16, 10, "#fffc"), 32);
}

function puff(colours: string[]) {
  const cloud =
    "M24 34A22 22 0 0 1 62 18A20 20 0 0 1 86 46A22 22 0 0 1 64 82A19 19 0 0 1 30 78A24 24 0 0 1 24 34z";
  return picture(blurred(shaded(path(cloud), colours, "radial"), 1.5), 64);
}

function paper(colour: string) {
  return picture(`<g fill="${colour}">${box(4, 24, 92, 52, 10)}</g>`, 24);
}

const CLEAR = "#ffd25e00";
const BOLT = "M2 50L13 36L22 58L41 30L50 68L66 42L73 56L87 38L98 50";
const LILY_PAD = "M50 52L36 9A45 45 0 1 0 64 9z";
const DROPLET = "M50 4C62 28 80 44 80 64A30 30 0 0 1 20 64C20 44 38 28 50 4z";
const FEATHER =
  "M54 3C80 20 80 42 72 56L60 58L68 65Q60 80 48 82C26 72 22 54 28 38L38 42L32 29Q40 12 54 3z";
const BAMBOO_LEAF = "M50 2C80 34 78 70 50 98C22 70 20 34 50 2z";

/** One of the small things that an animal leaves behind as it pops. */
function bit(shapes: string) {
  return picture(shapes, 48);
}

export const PARTICLES = {
  "fx-glow": light(["#fff", "#fff8d0", "#ffd84db0", "#ffa51e40", "#ffa51e00"]),
  "fx-ring": light([...Array(9).fill(CLEAR), "#ffd25e30", "#ffe28a80", "#fff", CLEAR], 160),
  "fx-rays": picture(
    shaded(path(starOutline(14, 50, 13)), ["#fff", "#fff3a8", "#ffc425a0", CLEAR], "radial"),
    160,
  ),
  "fx-beam": beam(CLEAR, "#ffb01e90", "#ffe98a"),
  "fx-bolt": picture(blurred(line(BOLT, "#ff7af0", 17), 3) + line(BOLT, "#fff", 6), 128),
  "fx-spark": picture(blurred(disc(50, 50, 20, "#ffd84d"), 8) + glint(50, 50, 50), 48),
  "fx-star": picture(emoji("⭐"), 64),
  "fx-fire": puff(["#fff", "#fff06a", "#ffb01e", "#ff6a14"]),
  "fx-smoke": puff(["#fff", "#fff", "#d9d4ea"]),
  "fx-rocket": picture(outlined(placed(rocket(62), { x: 64, size: 68 }), "#fff", 1.2), 192),
  "fx-bee": picture(outlined(placed(bee(), { size: 94 }), "#fff", 2), 128),
  "fx-plank": picture(
    outlined(
      solid(path("M6 36H88L80 45L94 52L84 64H12L18 54L5 47z"), ["#ffd791", "#cf8436"]) +
        line("M26 46H60M42 55H74", "#8f4d1c", 2.5),
      "#53270a",
      3,
    ),
    64,
  ),
  "fx-shard": picture(
    outlined(
      path("M52 5L80 62L42 94L22 50z", "#8fe0ff") + path("M52 5L50 58L22 50z", "#fff"),
      "#e9fcff",
      4,
    ),
    48,
  ),
  "fx-leaf": picture(outlined(placed(leaf(), { size: 92 }), "#0b2c08", 3), 48),
  "fx-tuft": puff(["#86ad2a", "#3f6d16"]),
  "fx-bit-1": bit(solid(path(HEART), ["#ffb3cf", "#ff3d7f"], 7) + oval(30, 30, 9, 7, "#fffc")),
  "fx-bit-2": bit(
    solid(path(LILY_PAD), HUES[2], 6) + line("M50 54V84M50 54L22 62M50 54L78 62", "#178a2e", 5),
  ),
  "fx-bit-3": bit(solid(path(DROPLET), ["#d2f6ff", "#2aa4ff"], 6) + oval(38, 60, 7, 12, "#fffd")),
  "fx-bit-4": bit(
    solid(path(FEATHER), ["#fffbc2", "#ffcf24"], 4) + line("M53 24L47 96", "#e58500", 5),
  ),
  "fx-bit-5": bit(
    shaded(disc(50, 50, 46), ["#cf8bff20", "#cf8bff40", "#c070ff90", "#f3dcff"], "radial") +
      line("M24 44A28 28 0 0 1 46 22", "#fff", 9),
  ),
  "fx-bit-6": bit(
    solid(path(BAMBOO_LEAF), ["#f4ffe0", "#a5dd7a"], 4) + line("M50 22V94", "#4f9a3a", 4),
  ),
  "fx-ivy": bit(outlined(placed(ivyLeaf(), { size: 92 }), "#2a1404", 3)),
  "fx-drop-1": drop(HUES[1]),
  "fx-drop-2": drop(HUES[2]),
  "fx-drop-3": drop(HUES[3]),
  "fx-drop-4": drop(HUES[4]),
  "fx-drop-5": drop(HUES[5]),
  "fx-drop-6": drop(HUES[6]),
  "fx-paper-1": paper("#ff4d7d"),
  "fx-paper-2": paper("#6fe83a"),
  "fx-paper-3": paper("#38c4ff"),
  "fx-paper-4": paper("#ffdc2e"),
  "fx-paper-5": paper("#c070ff"),
  "star-empty": picture(washed(emoji("⭐"), "#8d84a0", 0.86), 128),
  sparkles: picture(emoji("✨"), 96),
};
