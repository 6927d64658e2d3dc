// Every boss has a verse and a band of its own, and they all share one chorus.
import type { Boss } from "../../protocol";
import type { Tune } from "./arrangement";
import {
  accordion,
  bell,
  flute,
  guitar,
  harp,
  horn,
  kalimba,
  marimba,
  reed,
  steelPan,
  zither,
} from "./instruments";

type Variation = Pick<Tune, "tempo" | "swing" | "band" | "verse">;

const CHORUS: Tune["chorus"] = [
  "Am F Dm E Am F E Am",
  "a3a ^gae2|f3f efc2|d2f2 a2d'2|b3^g e4|a3a ^gae2|c'3c' bc'a2|b2^g2 e2^g2|a4 z4",
];

/** How many times faster the tune goes once the boss is furious. */
const FURY = 1.18;

const VARIATIONS: Record<Boss, Variation> = {
  boar: {
    tempo: 126,
    band: [horn, reed, guitar],
    verse: [
      "Am Am Dm Am Am Am E Am",
      "A2A2 c2A2|e3d c2A2|d2d2 f2d2|e6 z2|A2A2 c2A2|e3f e2c2|B2e2 ^G2B2|A4 z4",
    ],
  },
  seal: {
    tempo: 120,
    band: [bell, horn, harp],
    verse: [
      "Am Am E E Dm Am E Am",
      "e^de2 c2A2|e^de2 a4|^g2e2 B2e2|^g6 z2|fef2 d2A2|e^de2 c4|B2c2 d2B2|A4 z4",
    ],
  },
  crab: {
    tempo: 130,
    band: [accordion, horn, guitar],
    verse: [
      "Am Am G G Am Am Em Am",
      "eAAA eAAA|cde2 a2e2|dGGG dGGG|Bcd2 g2d2|eAAA eAAA|cde2 a2c'2|b2g2 e2g2|a2A2 z4",
    ],
  },
  python: {
    tempo: 116,
    band: [reed, flute, marimba],
    verse: [
      "Am _B Am _B Dm Dm E E",
      "e3f e^de2|f3d _B4|e3f e^de2|f2_b2 f4|a3^g a2f2|d3e f2a2|^g3f e2f2|e6 z2",
    ],
  },
  dodo: {
    tempo: 132,
    band: [steelPan, reed, guitar],
    verse: [
      "Am E Am E Dm Am E Am",
      "azez azez|^gzez B2z2|czez azc'z|b2^g2 z4|fzdz fzaz|ezcz A2z2|Bcde ^g2e2|a2z2 A2z2",
    ],
  },
  crocodile: {
    tempo: 112,
    swing: 0.33,
    band: [reed, horn, guitar],
    verse: [
      "Am Am Dm Am F E Am E",
      "A2cd ^dez2|ge^dd c2A2|d2fg ^gaz2|e6 z2|f3e c2A2|B2e2 ^g2e2|a2ge ^ddc2|B4 z4",
    ],
  },
  dragon: {
    tempo: 134,
    band: [horn, zither, guitar],
    verse: ["Am F Am E Am Dm _B E", "A4 e4|f3e c4|A3c e2a2|^g6 z2|a4 e4|f3a d'4|d'2_b2 f2d2|e6 z2"],
  },
  scorpion: {
    tempo: 124,
    band: [zither, reed, guitar],
    verse: [
      "E F E F Dm F E E",
      "efe2 ^g2e2|fgf2 a2f2|efe2 b2^g2|c'baf a4|defe d2A2|cdcA f4|e^gb^g fef2|e4 z4",
    ],
  },
  tortoise: {
    tempo: 104,
    band: [flute, zither, kalimba],
    verse: [
      "Am Am G Em Dm Am Em Am",
      "A4 c2d2|e6 g2|d4 g2e2|e6 z2|a4 g2d2|e3d c2A2|G2e2 d2G2|A6 z2",
    ],
  },
  bear: {
    tempo: 118,
    band: [horn, bell, harp],
    verse: [
      "Am Em F C Dm Am E E",
      "A3A A2e2|g4 e4|f3f f2a2|g4 c4|d3e f2a2|c'3b a2e2|^g3a b2^g2|e6 z2",
    ],
  },
};

function fight(variation: Variation): Tune {
  const rhythm: Tune["rhythm"] = ["..x..x.x", "0..0..2.", "k..kl.h."];
  return { ...variation, chorus: CHORUS, form: "fight", rhythm };
}

function fury(variation: Variation): Tune {
  const rhythm: Tune["rhythm"] = ["02030213", "00.00.02", "kslkkhlh"];
  return { ...variation, chorus: CHORUS, form: "fury", rhythm, tempo: variation.tempo * FURY };
}

export type BossTuneName = `${"fight" | "fury"}-${Boss}`;

export const BOSS_TUNES = Object.fromEntries(
  Object.entries(VARIATIONS).flatMap(([boss, variation]) => [
    [`fight-${boss}`, fight(variation)],
    [`fury-${boss}`, fury(variation)],
  ]),
) as Record<BossTuneName, Tune>;
