// What each region of the map is made of.
import type { PictureName } from "../../../../art/names.ts";
import { FIREFLIES, glowing } from "../../../kit/scenery/night";
import type { Layer, PaintContext } from "../../../kit/scenery/scene";
import { strewn } from "../../../kit/scenery/things";

/** Water, ice or lava: its bank, and its colour at the edge and in the middle. */
export type Water = [bank: string, edge: string, middle: string];
/** Stone or wood: its lit side, its shaded side and its joints. */
export type Material = [lit: string, shaded: string, joints: string];

/** How the road comes into a region from the one below. */
export type Crossing =
  | { kind: "start" }
  | { kind: "cliff"; rock: Material }
  | { kind: "shore"; beach: string }
  | { kind: "river"; water: Water; bridge: Material };

export interface Land {
  /** The ground at the region's top and at its foot. */
  ground: [string, string];
  crossing: Crossing;
  /** The posts of its gate, and the floor of its boss's lair. */
  stone: Material;
  /** Its pools. A land with none is a sea, where whatever is not a boat stands on an islet. */
  water?: Water;
  /** Set for a great water in its middle, which the road crosses on planks. */
  hasLake?: boolean;
  marks: Layer[];
  /** Each stands in a bend of the road, from the foot up. */
  landmarks: PictureName[];
  /** These crowd the sides, and those are dotted between. */
  woods: PictureName[];
  plants: PictureName[];
}

const WOOD: Material = ["#eab470", "#b8763a", "#7a4520"];
const SANDSTONE: Material = ["#fff0d0", "#e0b478", "#b8844a"];
const BASALT: Material = ["#a8869c", "#6c4c68", "#3c243c"];
const LAVA: Water = ["#8c2428", "#ff5a1c", "#ffd24a"];

// biome-ignore format: a table
const LANDS: [Land, ...Land[]] = [
  {
    ground: ["#6cc840", "#8edb4c"], crossing: { kind: "start" }, stone: SANDSTONE, water: ["#ecd592", "#2d9fe8", "#7fdcff"],
    marks: [strewn("tuft", "#2c8f3460", 40), strewn("daisy", "#ffffff", 22), FIREFLIES],
    landmarks: ["thing-barn", "wheel", "thing-burrow", "cottage"], woods: ["tree", "tree", "thing-appleTree", "tree"], plants: ["sunflower", "tulip", "small-shrub", "mushroom", "thing-bales"],
  },
  {
    ground: ["#dcebfc", "#eef6ff"], crossing: { kind: "cliff", rock: ["#a8c0e8", "#6880b8", "#4c6098"] }, stone: ["#e4f6ff", "#94cdf2", "#5c9cd8"], water: ["#ffffff", "#74bff0", "#c4ecff"], hasLake: true,
    marks: [strewn("ripple", "#9dbfee70", 14), strewn("flake", "#ffffff", 50)],
    landmarks: ["thing-cabin", "thing-iceFountain", "thing-igloo", "thing-iceberg", "thing-iceCave"], woods: ["fir"], plants: ["small-snowyShrub", "fir", "small-snowyShrub", "fir", "thing-snowman"],
  },
  {
    ground: ["#2ea4ea", "#38b0ee"], crossing: { kind: "shore", beach: "#ffffff" }, stone: WOOD,
    marks: [strewn("ripple", "#ffffff60", 34)],
    landmarks: ["thing-lighthouse", "ship", "cottage", "thing-crates", "thing-beachHut"], woods: ["sailboat", "cottage", "sailboat", "thing-boulders"], plants: ["rock", "anchor", "thing-barrel", "thing-lifebuoy", "palm"],
  },
  {
    ground: ["#2c9c48", "#48b848"], crossing: { kind: "shore", beach: "#ffe6a8" }, stone: ["#c4d8a8", "#84a474", "#4c7450"], water: ["#1a7040", "#1fa9c4", "#6cdce4"],
    marks: [strewn("tuft", "#0a503a60", 50), strewn("daisy", "#ffd23a", 8), FIREFLIES],
    landmarks: ["thing-treehouse", "thing-waterfall", "thing-hut", "thing-cave"], woods: ["darkTree", "palm", "tree", "darkTree"], plants: ["fern", "hibiscus", "small-shrub", "fern"],
  },
  {
    ground: ["#f6d07c", "#fbdc90"], crossing: { kind: "river", water: ["#e8c070", "#1fa9d4", "#6ce4ec"], bridge: WOOD }, stone: WOOD, water: ["#fffbe8", "#5ce8dc", "#1cb0e4"], hasLake: true,
    marks: [strewn("ripple", "#d9a04a60", 16), strewn("pebble", "#e0a860", 10)],
    landmarks: ["thing-beachHut", "thing-sandcastle", "sailboat", "thing-lookout", "thing-rockPool"], woods: ["palm", "thing-coconuts", "palm"], plants: ["shell", "coral", "thing-beachBall", "shell"],
  },
  {
    ground: ["#4f8a58", "#74a660"], crossing: { kind: "river", water: ["#4a7442", "#2f8a8a", "#7cc8b0"], bridge: ["#b89868", "#80603c", "#503820"] }, stone: ["#b4c0a4", "#7c8c74", "#4c5c4c"], water: ["#3f6a40", "#277a80", "#66bca8"], hasLake: true,
    marks: [strewn("reed", "#2c5c38", 30), glowing(strewn("spark", "#f4ff9a", 16))],
    landmarks: ["thing-mushroomHouse", "thing-hollowLog", "thing-stiltHut", "thing-toadstools", "thing-well"], woods: ["darkTree"], plants: ["mushroom", "fern", "thing-stumps", "lotus"],
  },
  {
    ground: ["#5c3448", "#6c3c4c"], crossing: { kind: "river", water: LAVA, bridge: BASALT }, stone: BASALT, water: LAVA,
    marks: [strewn("pebble", "#2a142c", 26), glowing(strewn("spark", "#ffb43c", 24))],
    landmarks: ["thing-crystalCave", "volcano", "thing-hotSpring", "volcano"], woods: ["thing-basalt", "darkRock"], plants: ["flame", "darkRock", "small-gem", "flame"],
  },
  {
    ground: ["#eeac54", "#f8c46c"], crossing: { kind: "cliff", rock: ["#e8905a", "#b0543c", "#843830"] }, stone: ["#f8b484", "#d9764a", "#a04c30"], water: ["#8fc04c", "#1fa9d4", "#7fe4f0"],
    marks: [strewn("ripple", "#b8682850", 26), strewn("pebble", "#c47838", 10)],
    landmarks: ["thing-tent", "thing-pyramid", "thing-oasis", "thing-pyramid"], woods: ["cactus", "thing-mesa", "thing-cactusFruit"], plants: ["rock", "jar", "rock"],
  },
  {
    ground: ["#6cbc58", "#9cd468"], crossing: { kind: "river", water: ["#d8dcc8", "#3ca8c8", "#9fe4e8"], bridge: ["#ff8a78", "#dc3848", "#8e1128"] }, stone: ["#ffd8c8", "#e86868", "#b03040"], water: ["#d8dcc8", "#3ca8c8", "#9fe4e8"],
    marks: [strewn("tuft", "#2c804860", 30), strewn("daisy", "#ffc4dc", 30), FIREFLIES],
    landmarks: ["thing-teahouse", "pagoda", "thing-gong", "thing-koiPond"], woods: ["bamboo", "bamboo", "blossomTree"], plants: ["blossom", "small-lamp", "small-shrub"],
  },
  {
    ground: ["#4c46a4", "#8480d8"], crossing: { kind: "cliff", rock: ["#6c60c0", "#40388c", "#2a246c"] }, stone: ["#dcd8ff", "#9c94e4", "#5c54ac"], water: ["#b8b4f4", "#30268a", "#5c9ce0"],
    marks: [strewn("pebble", "#38308490", 16), glowing(strewn("spark", "#fff4b0", 26))],
    landmarks: ["tent", "thing-observatory", "thing-cabin", "thing-crystalCave"], woods: ["nightFir"], plants: ["nightFir", "darkRock", "nightFir", "small-lamp", "nightFir"],
  },
];

export function landOf(region: number): Land {
  return LANDS[region] ?? LANDS[0];
}

/** In the dark theme one light falls on every region, so that their pictures still meet. */
export const MOONLIGHT = "#6a64b4";

/** What to paint a water with. Lava keeps its colours at night. */
export function brushFor(context: PaintContext, water: Water): PaintContext {
  return water === LAVA ? { ...context, moonlight: undefined } : context;
}
