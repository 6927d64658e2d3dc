import type { Tune } from "./arrangement";
import { BOSS_TUNES, type BossTuneName } from "./boss-tunes";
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

const HOME: Tune = {
  tempo: 108,
  swing: 0.2,
  band: [marimba, flute, guitar],
  rhythm: ["..x..xx.", "0...2...", "k.s.bss."],
  verse: [
    "C Am F G C Am F C",
    "e2g2 age2|c2e2 A4|Acd2 f2ed|d3e d2G2|e2g2 age2|c'2a2 e4|f2a2 ged2|c6 z2",
  ],
  chorus: [
    "F G Em Am F C Dm G",
    "a3g f2a2|g3e d2g2|egb2 g2e2|a6 z2|a2c'2 agf2|g2e2 c2e2|def2 a2f2|g4 d2z2",
  ],
};

const JUNGLE: Tune = {
  tempo: 88,
  band: [kalimba, flute, marimba],
  rhythm: ["0..2..3.", "0..0....", "l.shl.hs"],
  verse: [
    "Dm Dm C Dm Dm F C Dm",
    "d3f a2g2|f2d2 z4|c3e g2ec|d4 z4|d3f a2c'2|a3g f2a2|g2e2 c2e2|d6 z2",
  ],
  chorus: [
    "F C Dm Am F C G Am",
    "c'4 a2f2|g6 eg|a3g f2d2|e4 z2Ac|f3g a2c'2|g3e c4|d2g2 b2g2|a4 e2z2",
  ],
};

const MEADOW: Tune = {
  tempo: 104,
  band: [flute, kalimba, harp],
  rhythm: ["023212", "0.....", "l.s.s."],
  verse: ["C F C G C F G C", "G2c2e2|f3e dc|e2g2e2|d4 G2|c2e2g2|a3g fa|g2d3e|c4 z2"],
  chorus: ["Am Em F C Dm Am F G", "a4 ga|b2g2e2|a3g fa|g4 e2|f2a2f2|e3d ce|f2c2A2|d4 z2"],
};

const FROZEN_LAKE: Tune = {
  tempo: 84,
  band: [bell, flute, harp],
  rhythm: ["0.2.3.", "0.....", "..s.ss"],
  verse: ["Am Em F C Dm Am Em Am", "e2a2c'2|b4 g2|a2c'2a2|g4 e2|f2a2d'2|c'3b a2|g2b2g2|a4 z2"],
  chorus: ["F G C Am Dm G C Em", "c'3a f2|d'3b g2|e'2d'2c'2|a6|f3g a2|b2g2d2|e2g2c'2|b4 z2"],
};

const HARBOUR: Tune = {
  tempo: 116,
  band: [accordion, flute, guitar],
  rhythm: ["0.x2.x", "0..2..", "k.sb.s"],
  verse: ["C C F C Am Dm G C", "c2c cGc|e2g g2e|f2a agf|e2c G3|A2c e2c|d2f a2f|gfd B2d|c3 z3"],
  chorus: ["F C G Am F C Dm G", "a3 c'2a|g2e c2e|d2d def|e2c A3|ABc f2a|g2e ceg|f2e d2c|B2d G2z"],
};

const RAINFOREST: Tune = {
  tempo: 112,
  band: [marimba, flute, kalimba],
  rhythm: ["0.23.21.", "0..2..0.", "lshhslhs"],
  verse: [
    "Am Am G G Am C G Am",
    "aze a2g e2|cde2 z4|gzd g2e d2|Bcd2 z4|aze a2c' a2|geg2 c'2g2|d2gd B2G2|A4 z4",
  ],
  chorus: [
    "F G C Am F G Em Em",
    "zfac' a2f2|zgbd' b2g2|e3g3c'2|a4 z4|zfac' d'2c'2|b3g3d2|e2ge b2g2|e4 z4",
  ],
};

const COCONUT_COAST: Tune = {
  tempo: 118,
  band: [steelPan, marimba, guitar],
  rhythm: [".x.x.xx.", "0..1..2.", "kssbksbs"],
  verse: [
    "C F G C C F G C",
    "eg2e g2c'2|a3f3z2|df2d g2b2|g3e3z2|eg2e g2c'2|d'c'2a f2a2|gg2f d2B2|c3c z4",
  ],
  chorus: [
    "F C G C F C Dm G",
    "aaza c'2a2|ggzg e2c2|ddzd f2d2|e2g2 z4|aaza c'2d'2|e'3c'3g2|fa2f d2f2|g3g z4",
  ],
};

const MISTY_MARSH: Tune = {
  tempo: 84,
  swing: 0.33,
  band: [reed, kalimba, guitar],
  rhythm: ["..x...x.", "0.1.2.1.", "l.bs..bs"],
  verse: [
    "Dm Dm G Dm Dm F Am Dm",
    "D2FG A2z2|cAGF D2z2|G2Bd B2G2|A4 z4|D2FG A2d2|c3A F2A2|E2GA c2E2|D4 z4",
  ],
  chorus: [
    "G G Dm Dm F C Am Am",
    "zdBG d2e2|d4 z4|zAFD A2c2|A4 z4|f3e c2A2|G2ce g2e2|e2dc A2G2|A4 z4",
  ],
};

const VOLCANO: Tune = {
  tempo: 120,
  band: [horn, marimba, guitar],
  rhythm: ["00200232", "0..0..0.", "k.lk.lhl"],
  verse: ["Am Am F G Am Am F E", "A3A e4|dcBc A4|F3A c4|BcdB G4|A3A e4|a3g e4|f2e2 c2A2|B6 z2"],
  chorus: ["Dm Am Dm Am F G E E", "d3e f2a2|e6 c2|d3e f2d2|c3B A4|A2c2 f4|B2d2 g4|^g3f e2B2|e4 z4"],
};

const DESERT: Tune = {
  tempo: 94,
  band: [zither, reed, harp],
  rhythm: ["0..2.2..", "0..0....", "lh.hl.hs"],
  verse: [
    "E E F E Dm Dm F E",
    "e2f^g a^gf2|e6 z2|f2a2 c'baf|^g2fe e4|d2ef a2f2|edcd A4|c2de f2af|e6 z2",
  ],
  chorus: [
    "Am Am Dm E Am F Dm E",
    "a3b c'2b2|a^ga2 e4|f3a d'2a2|b2^gf e4|c'2ba e2a2|a2fe c4|defa fed2|e4 z4",
  ],
};

const BAMBOO_HILLS: Tune = {
  tempo: 76,
  band: [zither, flute, harp],
  rhythm: ["023.2.3.", "0.......", "b...s.b."],
  verse: [
    "C Am C G Am C Dm C",
    "e2eg ac'c'a|g2ga e4|g3a gedc|d6 z2|A2cd e2ge|g2e2 c3d|d2ed AGA2|c6 z2",
  ],
  chorus: [
    "Am Am C G F C Am G",
    "a3c' d'2c'a|e'3d' c'2a2|g2ac' g2e2|d3e g4|a2c'a c'2d'2|c'2ag e4|edcd e2a2|g6 z2",
  ],
};

const STARRY_PEAK: Tune = {
  tempo: 72,
  band: [bell, horn, harp],
  rhythm: ["02313231", "0.......", "l.....s."],
  verse: ["C G Am F C Em F G", "G2c2 g4|d6 Bd|e2a2 e2c2|c6 z2|G2c2 g3a|b4 g2e2|a3g f2c2|d6 z2"],
  chorus: ["F G Em Am Dm G C C", "a4 g2f2|g4 d4|e2g2 b2g2|a6 e2|f3e d2a2|g3f d2B2|c2e2 g2e2|c6 z2"],
};

export const TUNES: Record<TuneName, Tune> = {
  home: HOME,
  jungle: JUNGLE,
  0: MEADOW,
  1: FROZEN_LAKE,
  2: HARBOUR,
  3: RAINFOREST,
  4: COCONUT_COAST,
  5: MISTY_MARSH,
  6: VOLCANO,
  7: DESERT,
  8: BAMBOO_HILLS,
  9: STARRY_PEAK,
  ...BOSS_TUNES,
};

/** A number is one of Journey's regions, counted from 0. */
export type TuneName = "home" | "jungle" | BossTuneName | number;
