// How each thing stands and is used. The build reads this table too, for the size of its picture.

export interface Look {
  /** Its picture's width in points, of which an upright phone is 390 across. */
  size: number;
  /** How wide and how tall it is, in percent of its picture. */
  fills: [number, number];
  /** Where an animal's feet go if it gets on or in, in percent of the picture from the top left. */
  seat?: [number, number];
  /** Where its water ripples, in the same terms. */
  water?: [number, number];
  /** Set if it lies on the ground, so that what stands beside it is drawn over it. */
  isFlat?: true;
  /** Set if it needs nothing to stand on in water. */
  floats?: true;
  /** How a toy answers being played with. */
  moves?: "bounces" | "springs" | "rocks";
}

// biome-ignore format: a table
const TABLE = {
  pond: { size: 150, fills: [96, 42], water: [50, 75], isFlat: true },
  koiPond: { size: 150, fills: [96, 42], water: [50, 75], isFlat: true },
  waterhole: { size: 150, fills: [96, 42], water: [50, 75], isFlat: true },
  oasis: { size: 150, fills: [96, 70], water: [50, 75], isFlat: true },
  rockPool: { size: 146, fills: [96, 58], water: [50, 75], isFlat: true },
  iceHole: { size: 140, fills: [96, 42], water: [50, 75], isFlat: true },
  hotSpring: { size: 146, fills: [96, 46], water: [50, 75], isFlat: true },
  waterfall: { size: 146, fills: [96, 82], water: [50, 80], isFlat: true },
  iceFountain: { size: 136, fills: [96, 76], water: [50, 78], isFlat: true },
  fountain: { size: 100, fills: [84, 88], water: [50, 48] },
  well: { size: 116, fills: [66, 88], water: [50, 64] },
  trough: { size: 112, fills: [90, 56], water: [50, 63] },
  barrel: { size: 92, fills: [62, 70], water: [50, 37] },
  bath: { size: 100, fills: [88, 80], water: [48, 46] },
  spout: { size: 118, fills: [78, 70], water: [46, 70] },

  mushroomHouse: { size: 136, fills: [86, 88], seat: [46, 97] },
  burrow: { size: 146, fills: [94, 66], seat: [50, 97] },
  tent: { size: 142, fills: [88, 80], seat: [50, 97] },
  igloo: { size: 146, fills: [92, 64], seat: [50, 98] },
  cabin: { size: 140, fills: [86, 84], seat: [42, 97] },
  iceCave: { size: 146, fills: [96, 68], seat: [50, 96] },
  cave: { size: 146, fills: [96, 70], seat: [50, 96] },
  crystalCave: { size: 146, fills: [96, 76], seat: [50, 96] },
  lighthouse: { size: 160, fills: [60, 88], seat: [50, 97] },
  beachHut: { size: 132, fills: [80, 82], seat: [50, 97] },
  stiltHut: { size: 146, fills: [82, 86], seat: [50, 74] },
  sandcastle: { size: 140, fills: [88, 76], seat: [50, 97] },
  treehouse: { size: 160, fills: [84, 90], seat: [50, 97] },
  pyramid: { size: 150, fills: [88, 78], seat: [48, 96] },
  teahouse: { size: 144, fills: [88, 84], seat: [50, 92] },
  barn: { size: 142, fills: [84, 86], seat: [50, 97] },
  hut: { size: 130, fills: [86, 88], seat: [50, 97] },
  observatory: { size: 146, fills: [70, 80], seat: [50, 97] },
  hollowLog: { size: 136, fills: [86, 56], seat: [36, 90] },

  boulders: { size: 116, fills: [94, 58], seat: [52, 41] },
  stumps: { size: 112, fills: [90, 60], seat: [54, 44] },
  lookout: { size: 116, fills: [82, 62], seat: [52, 38] },
  bales: { size: 116, fills: [90, 50], seat: [50, 47] },
  crates: { size: 108, fills: [82, 58], seat: [50, 39] },
  iceberg: { size: 116, fills: [92, 58], seat: [51, 42] },
  slide: { size: 104, fills: [88, 86], seat: [30, 28] },
  mesa: { size: 120, fills: [90, 58], seat: [51, 41] },
  basalt: { size: 116, fills: [90, 60], seat: [52, 42] },
  bridge: { size: 136, fills: [94, 50], seat: [50, 62] },
  toadstools: { size: 120, fills: [92, 60], seat: [50, 40] },

  beachBall: { size: 58, fills: [90, 90], moves: "bounces", floats: true },
  football: { size: 54, fills: [90, 90], moves: "bounces", floats: true },
  lifebuoy: { size: 64, fills: [90, 90], moves: "bounces", floats: true },
  drum: { size: 70, fills: [70, 88], seat: [50, 10], moves: "springs" },
  sled: { size: 100, fills: [88, 56], seat: [56, 44], moves: "rocks" },
  snowman: { size: 92, fills: [74, 90], moves: "rocks" },
  trampoline: { size: 118, fills: [92, 38], seat: [50, 72], moves: "springs" },
  swing: { size: 128, fills: [92, 84], seat: [50, 76], moves: "rocks" },
  seesaw: { size: 132, fills: [92, 42], seat: [24, 72], moves: "rocks" },
  mud: { size: 122, fills: [96, 40], seat: [50, 79], moves: "springs", isFlat: true },
  gong: { size: 100, fills: [80, 82], moves: "rocks" },
  kite: { size: 116, fills: [50, 88], moves: "rocks" },

  carrots: { size: 104, fills: [92, 58] },
  appleTree: { size: 140, fills: [62, 88] },
  peachTree: { size: 140, fills: [62, 88] },
  berries: { size: 100, fills: [88, 68] },
  melons: { size: 108, fills: [92, 54] },
  fruit: { size: 88, fills: [82, 76] },
  bananas: { size: 128, fills: [68, 90] },
  coconuts: { size: 136, fills: [66, 90] },
  fish: { size: 84, fills: [66, 76] },
  shrimps: { size: 88, fills: [82, 62] },
  seaweed: { size: 100, fills: [72, 84], floats: true },
  shoots: { size: 100, fills: [74, 90] },
  hay: { size: 104, fills: [86, 64] },
  corn: { size: 90, fills: [78, 70] },
  honey: { size: 92, fills: [84, 72] },
  cactusFruit: { size: 112, fills: [76, 90] },
  ferns: { size: 104, fills: [90, 72] },
} satisfies Record<string, Look>;

export type Thing = keyof typeof TABLE;
export const LOOKS: Record<Thing, Look> = TABLE;
