import {
  AVENUE,
  ground,
  hills,
  mist,
  peaks,
  pier,
  pond,
  river,
  sea,
  towers,
  volcano,
} from "./land";
import { atNight, byDay, FIREFLIES, glowing, lamp, moon, night } from "./night";
import type { Layer } from "./scene";
import { aurora, BUNTING, canopy, clouds, RAINBOW, STARS, SUNBEAMS, sky, sun } from "./sky";
import { BAMBOO, bushes, fence, ifWide, prop, row, strewn } from "./things";

const GRASSLAND = [
  ground(0, "#a5e455", "#62c23c", "#3aa23c"),
  ground(0.3, "#86d748", "#49b33c", "#2f9638"),
  ground(0.74, "#58bb3e", "#2c9138"),
  strewn("tuft", "#2c8f3470", 34),
  strewn("daisy", "#ffffff", 15),
];

export const MEADOW_POND = pond(0.84, 0.5, 105, "#ecd592", "#2d9fe8", "#7fdcff");

/** Each place's layers, from back to front. */
// biome-ignore format: a line for the sky, the distance, the land and what stands on it
export const PLACES = {
  home: [
    sky("#2590f5", "#74c8ff", "#dcf4ff"), night("#365698", "#070b2c", "#15246a", "#35509c"), moon(0.2, -0.33, 19),
    clouds(), peaks(84, "#9cc8f0", "#3c60b01c", "#ffffff"), mist("#e4f4ffa0"),
    hills(30, "#7ccc78", "#a5df8a"), row("tree", 52, 40, 2), mist("#e2f7e050"),
    ...GRASSLAND, AVENUE, prop("wheel", 0.86, 0.07, 132), prop("tree", 0.05, 0.13, 130), ifWide(prop("thing-hut", 0.2, 0.14, 96)), ifWide(prop("palm", 0.99, 0.24, 140)), lamp(0.27, 0.2), lamp(0.73, 0.2), FIREFLIES,
    bushes("#4cb83c", "#1c7a34"),
  ],
  meadow: [
    sky("#2f9ff5", "#7ccbff", "#d4f1ff"), night("#365698", "#070b2c", "#15246a", "#35509c"), moon(0.78, -0.31),
    sun(0.3, -0.74, 22, "#fff0a0"), clouds(),
    hills(62, "#8fd3c0", "#b5e6c8"), hills(30, "#86d07a", "#a5df8a"), row("tree", 44, 47, 4), mist("#e2f7e070"),
    ...GRASSLAND, MEADOW_POND,
    prop("tree", 0.05, 0.13, 128), prop("thing-hut", 0.9, 0.11, 96), ifWide(prop("tree", 0.17, 0.07, 84)), ifWide(prop("tree", 0.03, 0.6, 170)), lamp(0.05, 0.42), FIREFLIES,
    bushes("#4cb83c", "#1c7a34"), prop("tulip", 0.06, 0.93, 48), prop("mushroom", 0.16, 0.97, 32), prop("sunflower", 0.94, 0.93, 70),
  ],
  lake: [
    sky("#3558cf", "#7fa5f2", "#f3e2f6"), night("#344a88", "#050a28", "#0e2458", "#1e5484"), moon(0.94, -0.46, 16),
    glowing(aurora(-0.55, "#8dffd8")),
    peaks(120, "#9db6ee", "#3c4fb038", "#ffffff"), mist("#eaf1ffb0"), row("fir", 54, 36),
    ground(0, "#ffffff", "#cfe2fa"), pond(0.5, 0.42, 260, "#ffffff", "#7cc4f2", "#c4ecff", "#8fd2f7"),
    ground(0.74, "#ffffff", "#c6dcf8"), strewn("ripple", "#9dbfee70", 12),
    prop("fir", 0.04, 0.14, 130), prop("fir", 0.96, 0.12, 110), ifWide(prop("fir", 0.13, 0.2, 96)), ifWide(prop("fir", 0.97, 0.66, 180)), lamp(0.2, 0.13), lamp(0.95, 0.82, 76),
    prop("thing-snowman", 0.09, 0.93, 84), prop("iceBlock", 0.92, 0.95, 52), strewn("flake", "#ffffffd0", 60, -1),
  ],
  harbour: [
    sky("#2592ea", "#86d2ff", "#fff1d6"), night("#54507c", "#080c30", "#222a70", "#8a5484"), moon(0.5, -0.33),
    sun(0.5, -0.3, 24, "#ffe9a0"), clouds(),
    hills(34, "#6fb9b4", "#9fd6c6"), row("cottage", 40, 62, 11), mist("#fff1d660", 0, 50),
    sea(0, "#58c8f2", "#1f8fdc", "#1462b8"), prop("ship", 0.86, 0.09, 88), prop("sailboat", 0.1, 0.14, 84), ifWide(prop("sailboat", 0.93, 0.5, 110)),
    pier(0.66), lamp(0.05, 0.84, 76), lamp(0.95, 0.84, 76), prop("anchor", 0.08, 0.95, 62), prop("thing-lifebuoy", 0.93, 0.96, 56),
  ],
  rainforest: [
    sky("#0f9b8e", "#5fd6ae", "#d6f7b8"), night("#3a6890", "#04142a", "#0a3850", "#1c6c74"), moon(0.6, -0.52),
   
    towers(150, 1, "#3fb596", "#8fe0b0"), row("palm", 110, 64), mist("#b4efb8b0"), row("darkTree", 78, 46),
    ground(0, "#58c648", "#1f8f45", "#0f6a3e"), river(0.56, 34, "#1a7040", "#1fa9c4", "#4fd0e0"), ground(0.76, "#1f8f45", "#0c5a38"),
    strewn("tuft", "#0a503a70", 36), SUNBEAMS, ifWide(prop("palm", 0.09, 0.26, 190)), prop("palm", 0.03, 0.2, 190), prop("palm", 0.98, 0.17, 165), canopy("#0a5c42", "#16874a", "#3fb14a"),
    bushes("#1f9a48", "#084a34"), prop("hibiscus", 0.07, 0.98, 64), prop("fern", 0.95, 1, 100), FIREFLIES,
  ],
  coast: [
    sky("#17a8ee", "#86e0fb", "#fff6d0"), night("#544c90", "#0a0c38", "#34287c", "#c8647c"), moon(0.78, -0.5),
    sun(0.78, -0.5, 28, "#fff0a0"), clouds(),
    sea(-0.16, "#1c9fe0", "#3fe0dc", "#3fe0dc", "#3fe0dc"), prop("island", 0.3, -0.11, 62), ifWide(prop("sailboat", 0.84, -0.06, 50)),
    ground(0.2, "#ffeeb8", "#f8d488", "#eebc66"), river(0.19, 20, "#ffffffd0", "#a8f5ec"), strewn("ripple", "#d9a04a60", 14, 0.32), strewn("pebble", "#e0a860", 8, 0.32),
    prop("palm", 0.03, 0.33, 190), prop("palm", 0.99, 0.36, 160), ifWide(prop("palm", 0.13, 0.4, 130)), lamp(0.05, 0.8, 72), atNight(strewn("spark", "#7cf4ff", 70, -0.1, 0.17)),
    prop("parasol", 0.9, 0.95, 92), prop("shell", 0.07, 0.96, 40), ifWide(prop("coral", 0.15, 0.86, 56)),
  ],
  marsh: [
    sky("#4a6f9c", "#8fb5b4", "#e6efc8"), night("#48688c", "#08122a", "#16344c", "#3c6868"), moon(0.26, -0.5, 25),
    sun(0.26, -0.45, 24, "#f6f8d8"),
    row("darkTree", 96, 58, 14), mist("#dcebd0e0", -0.05, 120), row("darkTree", 62, 84), mist("#dcebd080"),
    ground(0, "#8fb862", "#4f8a52", "#2f6648"), pond(0.12, 0.3, 120, "#4a7442", "#2f8a8a", "#7cc8b0"), pond(0.86, 0.72, 150, "#3f6a40", "#277a80", "#66bca8"),
    strewn("reed", "#2c5c38", 22), mist("#eaf5e070", 0.2, 50), mist("#eaf5e040", 0.62, 60), prop("darkTree", 0.98, 0.16, 150),
    bushes("#3f8450", "#1c4a3c"), prop("lotus", 0.9, 0.78, 52), prop("stump", 0.06, 0.95, 58), lamp(0.94, 0.42), prop("mushroom", 0.16, 0.97, 38), glowing(strewn("spark", "#f4ff9a", 16, -0.4)),
  ],
  volcano: [
    sky("#3c1444", "#b8324a", "#ff9a44"), night("#9880a0", "#0e0620", "#40102e", "#b03424"),
    peaks(70, "#7c2c4c", "#2a0a3038"), volcano(0.68, 135), glowing(mist("#ff7a3a55", 0, 50)),
    ground(0, "#74404c", "#4a2840", "#2e1830"), glowing(river(0.3, 22, "#a82c24", "#ff5a1c", "#ffa028", "#ffe060")), ground(0.6, "#553046", "#2a162e"), glowing(river(0.87, 32, "#9a2424", "#ff5a1c", "#ffa028", "#ffe060")),
    strewn("pebble", "#2a142c", 16, 0.05, 0.22), strewn("pebble", "#20102490", 18, 0.4, 0.8),
    prop("darkRock", 0.06, 0.12, 70), prop("flame", 0.94, 0.17, 46), prop("darkRock", 0.94, 1, 84), prop("flame", 0.07, 0.98, 56), glowing(strewn("spark", "#ffb43c", 26, -1)),
  ],
  desert: [
    sky("#38a8ec", "#b4e4f4", "#ffe8b4", "#ffb866"), night("#584694", "#0a0a34", "#2c2070", "#a04c78"), moon(0.3, -0.45, 27),
    sun(0.3, -0.36, 36, "#fff0b0"),
    towers(96, 0.2, "#d9764a", "#f0a868"), mist("#ffd090a0", 0, 60), hills(22, "#f5b664", "#eea250"),
    ground(0, "#ffd884", "#f0ac52"), ground(0.28, "#f8c46c", "#e4963f"), ground(0.7, "#f2b45a", "#d47f34"),
    strewn("ripple", "#b8682850", 20), strewn("pebble", "#c47838", 8), ifWide(pond(0.1, 0.52, 70, "#8fc04c", "#1fa9d4", "#7fe4f0")), ifWide(prop("palm", 0.04, 0.47, 120)),
    prop("cactus", 0.07, 0.12, 84), prop("cactus", 0.92, 0.07, 52), prop("cactus", 0.95, 0.96, 116), prop("jar", 0.07, 0.96, 54), lamp(0.05, 0.8, 72),
  ],
  bamboo: [
    sky("#f080a8", "#ffc4c8", "#fff0d8"), night("#4c529c", "#140a34", "#40206c", "#8c4484"), moon(0.64, -0.52, 28),
    sun(0.64, -0.52, 30, "#ffe0c0"),
    towers(170, 1, "#a58cc4", "#f5d8dc"), towers(104, 1, "#5fa898", "#cfe8cc"), mist("#fff4ecb0", 0, 60), row("blossomTree", 50, 70),
    ground(0, "#b4e070", "#62b858", "#3c9650"), ground(0.68, "#6cbc58", "#2f8648"), strewn("tuft", "#2c804870", 26), strewn("daisy", "#ffc4dc", 22),
    prop("pagoda", 0.8, 0.07, 96), ifWide(pond(0.86, 0.56, 84, "#d8dcc8", "#3ca8c8", "#9fe4e8")), BAMBOO,
    bushes("#4cac50", "#1c6c40"), prop("blossom", 0.07, 0.97, 42), prop("lantern", 0.93, 0.96, 58), lamp(0.16, 0.2), FIREFLIES, strewn("flake", "#ffd4e4", 22, -1),
  ],
  peak: [
    sky("#0e0c3c", "#30268a", "#8a5cc8"), STARS, night("#68689c", "#05041e", "#181254", "#48308c"),
    glowing(aurora(-0.45, "#5cf0d0")), glowing(prop("moon", 0.84, -0.5, 58)),
    peaks(135, "#5448ac", "#140c4850", "#dcd8ff"), mist("#a888e880", 0, 60), row("nightFir", 48, 42),
    ground(0, "#a8a4ec", "#625cbc", "#3c368c"), ground(0.36, "#8480d8", "#3a3488"), ground(0.76, "#605ab8", "#2a246c"), strewn("pebble", "#38308490", 14),
    prop("nightFir", 0.04, 0.15, 124), prop("nightFir", 0.97, 0.13, 100), prop("tent", 0.1, 0.95, 80), prop("rock", 0.94, 0.97, 56), glowing(strewn("spark", "#fff4b0", 14)),
  ],
  farm: [
    sky("#3a8ef0", "#8fd0ff", "#ffe9c4"), night("#3a549c", "#090b30", "#242470", "#7c4488"), moon(0.56, -0.38, 17),
    clouds(), BUNTING,
    hills(48, "#e8cc6c", "#f4e09c"), prop("wheel", 0.12, 0, 128), hills(16, "#8cd068", "#a5df7a"), mist("#fff4d050", 0, 50),
    ...GRASSLAND, prop("bigTop", 0.88, 0.05, 104), ifWide(prop("cottage", 0.22, 0.05, 84)), fence(0.09), ifWide(prop("tree", 0.97, 0.6, 170)),
    bushes("#4cb83c", "#1c7a34"), prop("wheat", 0.06, 0.96, 70), FIREFLIES, prop("sunflower", 0.94, 0.95, 66),
  ],
  garden: [
    sky("#4aa4f5", "#a8dcff", "#ffeef0"), night("#3e56a4", "#0a0c34", "#222a78", "#5c4ca0"), moon(0.62, -0.45),
    byDay(RAINBOW), clouds("#ffffff", "#ffdcec"),
    hills(36, "#94d8a8", "#bceab8"), row("blossomTree", 58, 56), mist("#fff0f460"),
    ...GRASSLAND, strewn("daisy", "#ffa8d0", 20), strewn("daisy", "#ffe860", 12), fence(0.06), prop("cottage", 0.1, 0.12, 110), prop("blossomTree", 0.95, 0.15, 130), lamp(0.95, 0.84, 72), FIREFLIES,
    bushes("#4cb83c", "#1c7a34"), prop("hyacinth", 0.06, 0.95, 62), prop("tulip", 0.16, 0.98, 44), prop("tulip", 0.94, 0.94, 56),
  ],
  savanna: [
    sky("#e8627c", "#ffa85c", "#ffe48c"), night("#544890", "#100a34", "#48205c", "#c85444"), moon(0.5, -0.36, 30),
    sun(0.5, -0.2, 48, "#ffe070"), clouds("#ffd8b8", "#ff9c88"),
    hills(40, "#c8768a", "#eea478"), row("acacia", 58, 110), mist("#ffd88070", 0, 50),
    ground(0, "#ecd060", "#c4ac3c", "#94942c"), ground(0.4, "#d8bc4c", "#8c8c2c"), pond(0.9, 0.66, 100, "#b88c48", "#3c9cc8", "#ffd0a0"), strewn("tuft", "#7c742080", 46),
    prop("acacia", 0.06, 0.14, 180), prop("acacia", 0.95, 0.08, 110), bushes("#8ca434", "#4c6c24"), prop("rock", 0.07, 0.97, 54), prop("wheat", 0.95, 0.98, 66), FIREFLIES,
  ],
  jungle: [
    sky("#1aa0b4", "#7fdcc4", "#f0f8b8"), night("#3c6494", "#04122c", "#0c3458", "#1e647c"), moon(0.5, -0.5, 23),
    sun(0.5, -0.4, 26, "#fff8b8"),
    peaks(110, "#58b8a4", "#0c506424"), mist("#d8f4c0b0"), row("tree", 70, 40), row("palm", 84, 120),
    ground(0, "#6ccc48", "#2c9c44", "#14743e"), ground(0.72, "#2c9c44", "#0e603a"), strewn("tuft", "#0a503a70", 36), SUNBEAMS,
    ifWide(prop("thing-hut", 0.1, 0.2, 110)), ifWide(pond(0.9, 0.5, 90, "#d8c484", "#1f9cd4", "#6cdcec")), ifWide(prop("palm", 0.98, 0.42, 200)), canopy("#0c6448", "#249a4c"),
    bushes("#28a448", "#0a5236"), prop("fern", 0.04, 1, 92), prop("hibiscus", 0.95, 0.99, 58), FIREFLIES,
  ],
} satisfies Record<string, Layer[]>;

export type PlaceName = keyof typeof PLACES;
