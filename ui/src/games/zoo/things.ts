// What can be built in each habitat, with its picture and its name.
import type { PictureName } from "../../../art/names.ts";
import { t } from "../../i18n";
import type { Catalogue } from "../../i18n/en";
import type { Habitat, OrnamentKind, Purpose } from "../../protocol";
import { LOOKS, type Look, type Thing } from "./life/looks";

type Trinket = keyof Catalogue["things"]["ornaments"];

/** A choice is saved as its place in one of these rows, so a row's order never changes. */
// biome-ignore format: a table
const CHOICES: Record<Habitat, Record<Purpose, [Thing, Thing, Thing]>> = {
  meadow: {
    drink: ["pond", "fountain", "well"], shelter: ["mushroomHouse", "burrow", "tent"], climb: ["stumps", "boulders", "slide"],
    play: ["trampoline", "football", "kite"], eat: ["carrots", "appleTree", "berries"],
  },
  lake: {
    drink: ["iceHole", "hotSpring", "iceFountain"], shelter: ["igloo", "cabin", "iceCave"], climb: ["iceberg", "slide", "lookout"],
    play: ["sled", "snowman", "beachBall"], eat: ["fish", "shrimps", "hay"],
  },
  harbour: {
    drink: ["barrel", "fountain", "bath"], shelter: ["lighthouse", "beachHut", "stiltHut"], climb: ["crates", "slide", "lookout"],
    play: ["beachBall", "lifebuoy", "trampoline"], eat: ["fish", "shrimps", "seaweed"],
  },
  rainforest: {
    drink: ["waterfall", "pond", "spout"], shelter: ["treehouse", "stiltHut", "hollowLog"], climb: ["lookout", "toadstools", "stumps"],
    play: ["swing", "drum", "trampoline"], eat: ["bananas", "fruit", "ferns"],
  },
  coast: {
    drink: ["rockPool", "barrel", "fountain"], shelter: ["sandcastle", "beachHut", "lighthouse"], climb: ["boulders", "lookout", "slide"],
    play: ["beachBall", "kite", "lifebuoy"], eat: ["coconuts", "seaweed", "shrimps"],
  },
  marsh: {
    drink: ["pond", "waterfall", "barrel"], shelter: ["stiltHut", "hollowLog", "mushroomHouse"], climb: ["toadstools", "bridge", "stumps"],
    play: ["mud", "seesaw", "lifebuoy"], eat: ["melons", "shrimps", "ferns"],
  },
  volcano: {
    drink: ["hotSpring", "waterfall", "trough"], shelter: ["crystalCave", "tent", "hut"], climb: ["basalt", "mesa", "toadstools"],
    play: ["drum", "trampoline", "seesaw"], eat: ["ferns", "fruit", "coconuts"],
  },
  desert: {
    drink: ["oasis", "well", "trough"], shelter: ["tent", "pyramid", "sandcastle"], climb: ["mesa", "lookout", "crates"],
    play: ["kite", "drum", "trampoline"], eat: ["cactusFruit", "melons", "hay"],
  },
  bamboo: {
    drink: ["koiPond", "spout", "waterfall"], shelter: ["teahouse", "stiltHut", "cave"], climb: ["bridge", "boulders", "lookout"],
    play: ["gong", "kite", "swing"], eat: ["shoots", "peachTree", "fruit"],
  },
  peak: {
    drink: ["hotSpring", "iceFountain", "well"], shelter: ["observatory", "cabin", "crystalCave"], climb: ["boulders", "iceberg", "lookout"],
    play: ["sled", "gong", "swing"], eat: ["berries", "hay", "corn"],
  },
  farm: {
    drink: ["trough", "well", "pond"], shelter: ["barn", "hut", "burrow"], climb: ["bales", "crates", "slide"],
    play: ["mud", "seesaw", "football"], eat: ["corn", "hay", "appleTree"],
  },
  garden: {
    drink: ["fountain", "koiPond", "bath"], shelter: ["treehouse", "mushroomHouse", "burrow"], climb: ["toadstools", "bridge", "stumps"],
    play: ["swing", "seesaw", "beachBall"], eat: ["honey", "berries", "carrots"],
  },
  savanna: {
    drink: ["waterhole", "oasis", "trough"], shelter: ["hut", "cave", "tent"], climb: ["mesa", "boulders", "lookout"],
    play: ["drum", "mud", "football"], eat: ["melons", "hay", "bananas"],
  },
};

/** Each small thing's picture, and its size in points. */
// biome-ignore format: a table
const TRINKETS: Record<Trinket, [PictureName, number]> = {
  tulip: ["tulip", 42], sunflower: ["sunflower", 52], hyacinth: ["hyacinth", 46], hibiscus: ["hibiscus", 40],
  lotus: ["lotus", 40], blossom: ["blossom", 34], daisy: ["small-daisy", 40], rose: ["small-rose", 44],
  stone: ["rock", 38], iceBlock: ["iceBlock", 38], gem: ["small-gem", 34], mushroom: ["mushroom", 36],
  lamp: ["small-lamp", 62], lantern: ["lantern", 42], shrub: ["small-shrub", 54], snowyShrub: ["small-snowyShrub", 54],
  fern: ["fern", 50], cactus: ["cactus", 52], coral: ["coral", 48], flag: ["flag", 50], streamers: ["small-streamers", 54],
  shell: ["shell", 34], oyster: ["small-oyster", 36], butterfly: ["zoo-butterfly", 32],
};

const AT_HOME_IN_WATER: Trinket[] = ["lotus", "coral", "butterfly"];

/** Where a habitat has a small thing of its own in place of the usual one. */
const LOCAL: Record<Habitat, Partial<Record<OrnamentKind, Trinket>>> = {
  meadow: {},
  lake: { flower: "hyacinth", stone: "iceBlock", shrub: "snowyShrub" },
  harbour: { flower: "lotus", shrub: "coral", flag: "streamers", shell: "oyster" },
  rainforest: { flower: "hibiscus", shrub: "fern" },
  coast: { flower: "hibiscus", shrub: "coral" },
  marsh: { flower: "lotus", shrub: "fern" },
  volcano: { flower: "hibiscus", stone: "gem", shrub: "fern" },
  desert: { flower: "daisy", shrub: "cactus" },
  bamboo: { flower: "blossom", lantern: "lantern", flag: "streamers" },
  peak: { flower: "daisy", stone: "gem", shrub: "snowyShrub" },
  farm: { flower: "sunflower" },
  garden: { flower: "rose" },
  savanna: { flower: "daisy" },
};

function thingOf(habitat: Habitat, purpose: Purpose, choice: number): Thing {
  const row = CHOICES[habitat][purpose];
  return row[choice] ?? row[0];
}

function trinketOf(habitat: Habitat, kind: OrnamentKind): Trinket {
  const usual = kind === "flower" ? "tulip" : kind === "lantern" ? "lamp" : kind;
  return LOCAL[habitat][kind] ?? usual;
}

export function pictureOf(habitat: Habitat, purpose: Purpose, choice: number): PictureName {
  return `thing-${thingOf(habitat, purpose, choice)}`;
}

export function lookOf(habitat: Habitat, purpose: Purpose, choice: number): Look {
  return LOOKS[thingOf(habitat, purpose, choice)];
}

/** In lower case and with no article, as an animal's name is. */
export function nameOfThing(habitat: Habitat, purpose: Purpose, choice: number): string {
  return t().things.names[thingOf(habitat, purpose, choice)];
}

export function pictureOfOrnament(habitat: Habitat, kind: OrnamentKind): PictureName {
  return TRINKETS[trinketOf(habitat, kind)][0];
}

export function lookOfOrnament(habitat: Habitat, kind: OrnamentKind): Look {
  const trinket = trinketOf(habitat, kind);
  const look: Look = { size: TRINKETS[trinket][1], fills: [80, 88] };
  return AT_HOME_IN_WATER.includes(trinket) ? { ...look, floats: true } : look;
}

export function nameOfOrnament(habitat: Habitat, kind: OrnamentKind): string {
  return t().things.ornaments[trinketOf(habitat, kind)];
}
