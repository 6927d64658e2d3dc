export interface Region {
  /** The sky behind a level: its glow, and the dark that it fades to. */
  glow: string;
  night: string;
  /** The map's ground, and the band that crosses it: a river, a dune, a flow of lava. */
  ground: string;
  band: string;
  /** Fluent emoji that stand beside the path. The first is the region's emblem. */
  scenery: [string, ...string[]];
}

// biome-ignore format: a table
export const REGIONS: [Region, ...Region[]] = [
  { glow: "#1a7a60", night: "#0b3b36", ground: "#3f9a4b", band: "#4db3ec", scenery: ["sunflower", "deciduous-tree", "ewe", "tulip", "butterfly"] },
  { glow: "#2b6c9e", night: "#10294a", ground: "#a9cfe8", band: "#e9f7ff", scenery: ["snowman", "evergreen-tree", "penguin", "snowflake", "seal"] },
  { glow: "#1c6f86", night: "#0c2f45", ground: "#1f7fb8", band: "#43a6dc", scenery: ["sailboat", "spouting-whale", "anchor", "ship", "dolphin"] },
  { glow: "#2d7328", night: "#0e2e14", ground: "#17602f", band: "#2e9fa8", scenery: ["parrot", "palm-tree", "monkey", "hibiscus", "sloth"] },
  { glow: "#11777c", night: "#0a3640", ground: "#e3c077", band: "#3cc6d8", scenery: ["coconut", "palm-tree", "crab", "beach-with-umbrella", "spiral-shell"] },
  { glow: "#566b2a", night: "#1e2a16", ground: "#4f6636", band: "#3a7f78", scenery: ["mushroom", "crocodile", "lotus", "turtle", "herb"] },
  { glow: "#96381f", night: "#2e1214", ground: "#4a2e2e", band: "#f2682a", scenery: ["volcano", "fire", "sauropod", "rock", "t-rex"] },
  { glow: "#94591a", night: "#3a2112", ground: "#dd9f4e", band: "#f0c477", scenery: ["cactus", "camel", "scorpion", "sun", "rock"] },
  { glow: "#9a3d64", night: "#351530", ground: "#76ab62", band: "#f3b5cf", scenery: ["panda", "tanabata-tree", "red-paper-lantern", "cherry-blossom", "mountain"] },
  { glow: "#50409e", night: "#17123a", ground: "#2b2563", band: "#4f46a8", scenery: ["crescent-moon", "snow-capped-mountain", "sparkles", "eagle", "comet"] },
];
