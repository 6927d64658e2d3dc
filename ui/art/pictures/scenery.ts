import { cutOut, emoji, placed, shaded, tinted } from "../draw.ts";

const ACACIA = `<path d="M47 94q3-20-3-32L28 44l4-2 17 15 3-18h4l-1 20 17-16 3 3-19 21q-2 14 1 27z" fill="#6b3d24"/>
${shaded('<path d="M4 42q4-12 20-11q8-12 28-10q20-2 26 9q16 0 18 12q-10 6-26 3q-18 5-38 0q-18 3-28-3z"/>', ["#9ccb45", "#3f7d2c"])}`;

const SNOWY_FIR = `${emoji("🌲")}${placed(shaded('<path d="M50 0Q62 2 92 72Q84 92 70 76Q60 100 48 78Q34 98 28 76Q14 90 8 72Q38 2 50 0z"/>', ["#fff", "#dcebff"]), { y: 19, size: 29 })}`;

/** What stands in the backdrops and beside the map's path. */
export const SCENERY = {
  tree: cutOut(emoji("🌳"), 256),
  darkTree: cutOut(tinted(emoji("🌳"), { hue: 35, brightness: 0.75 }), 192),
  blossomTree: cutOut(tinted(emoji("🌳"), { hue: 215, saturation: 0.9, brightness: 1.45 }), 192),
  fir: cutOut(SNOWY_FIR, 192),
  nightFir: cutOut(tinted(emoji("🌲"), { hue: 85, brightness: 0.7 }), 192),
  palm: cutOut(emoji("🌴"), 256),
  acacia: cutOut(ACACIA, 256),
  cactus: cutOut(emoji("🌵"), 192),
  cottage: cutOut(emoji("🏡"), 224),
  pagoda: cutOut(emoji("🏯"), 224),
  tent: cutOut(emoji("⛺")),
  bigTop: cutOut(emoji("🎪"), 224),
  wheel: cutOut(emoji("🎡"), 224),
  island: cutOut(emoji("🏝️")),
  sailboat: cutOut(emoji("⛵")),
  ship: cutOut(emoji("🚢")),
  anchor: cutOut(emoji("⚓"), 128),
  parasol: cutOut(emoji("⛱️")),
  shell: cutOut(emoji("🐚"), 96),
  coral: cutOut(emoji("🪸"), 128),
  iceBlock: cutOut(emoji("🧊"), 128),
  sunflower: cutOut(emoji("🌻"), 128),
  tulip: cutOut(emoji("🌷"), 128),
  hyacinth: cutOut(emoji("🪻"), 128),
  hibiscus: cutOut(emoji("🌺"), 128),
  lotus: cutOut(emoji("🪷"), 128),
  blossom: cutOut(emoji("🌸"), 96),
  fern: cutOut(emoji("🌿")),
  wheat: cutOut(emoji("🌾"), 128),
  mushroom: cutOut(emoji("🍄"), 128),
  stump: cutOut(emoji("🪵"), 128),
  rock: cutOut(emoji("🪨"), 128),
  darkRock: cutOut(tinted(emoji("🪨"), { brightness: 0.5, saturation: 3 }), 128),
  flame: cutOut(emoji("🔥"), 128),
  volcano: cutOut(emoji("🌋")),
  jar: cutOut(emoji("🏺"), 128),
  lantern: cutOut(emoji("🏮"), 128),
  moon: cutOut(emoji("🌙")),
  flag: cutOut(emoji("🚩")),
};
