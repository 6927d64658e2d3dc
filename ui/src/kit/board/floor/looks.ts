// Each place's board. Every floor is dark, since the tiles are told from it by their lightness,
// which no kind of colour blindness takes away. tests/unit/board-contrast.test.ts measures that.
import type { Frame } from "./frame";
import * as materials from "./materials";
import {
  disc,
  flower,
  gem,
  glint,
  lantern,
  leaf,
  lifebuoy,
  snowflake,
  solid,
  star,
  starfish,
  toadstool,
} from "./ornaments";

export interface BoardLook {
  squares: [string, string];
  /** An SVG path on a cell of 100 units, which is scratched faintly into every other square. */
  grain?: string;
  /** Its colour at its brightest, with alpha, and where that is, in shares of the board's size. */
  light?: [colour: string, x: number, y: number];
  /** The plain band under the material, which is all of the frame that a small picture shows. */
  edge: string;
  face: string;
  material?(frame: Frame): void;
  corner?(frame: Frame): void;
}

export const BOARD_LOOKS = {
  meadow: {
    squares: ["#0a2a20", "#153b30"],
    grain: "M8 92l-3-12M13 92V76M18 92l4-11M84 22l-3-10M90 22l3-12",
    light: ["#fff08010", 0.2, 0],
    edge: "#14521f",
    face: "#6cc83c",
    material: materials.hedge,
    corner: (frame) => flower(frame, 9.5, 9, "#a8600c", "#fff27a", "#ffb81e"),
  },
  lake: {
    squares: ["#10284e", "#16335e"],
    grain: "M6 30L30 6M6 44L44 6M74 94L94 74",
    light: ["#8dffd814", 0.5, 0],
    edge: "#2a62b0",
    face: "#b4e4ff",
    material: materials.ice,
    corner: snowflake,
  },
  harbour: {
    squares: ["#2e1c16", "#3a261c"],
    grain: "M0 33H100M0 67H100M8 16h.1M92 16h.1M8 84h.1M92 84h.1",
    light: ["#ffd89012", 0.5, 0],
    edge: "#4a2410",
    face: "#b87c3c",
    material: materials.rope,
    corner: lifebuoy,
  },
  rainforest: {
    squares: ["#062628", "#0a3232"],
    grain: "M6 94Q4 66 32 68Q34 96 6 94L24 76M94 6Q96 28 74 26Q72 4 94 6",
    light: ["#e8ff901a", 0, 0],
    edge: "#0b3a20",
    face: "#2c8c40",
    material: materials.lianas,
    corner(frame) {
      for (const turn of [0.8, 2.4, 3.9, 5.5]) leaf(frame, 13, turn, "#a8f050", "#38b040");
      flower(frame, 8.5, 5, "#800c30", "#ff7c8c", "#f0244c");
    },
  },
  coast: {
    squares: ["#062e42", "#08394e"],
    grain: "M4 12q8 8 16 0q8 8 16 0M64 88q8 8 16 0q8 8 16 0",
    light: ["#70ffe812", 0.85, 0],
    edge: "#b87830",
    face: "#ffe4a0",
    material: materials.sand,
    corner: starfish,
  },
  marsh: {
    squares: ["#1e2416", "#282f1c"],
    grain: "M4 88a14 6 0 1 0 0-.1M72 12a11 5 0 1 0 0-.1",
    light: ["#d8f0e016", 0.5, 1],
    edge: "#2c1c0c",
    face: "#946840",
    material: materials.logs,
    corner: toadstool,
  },
  volcano: {
    squares: ["#201820", "#2e222a"],
    grain: "M0 22L14 16L20 0M14 16l8 8M100 74L84 82L80 100",
    light: ["#ff581c36", 0.5, 1],
    edge: "#1c0c18",
    face: "#ff6c20",
    material: materials.basalt,
    corner(frame) {
      solid(frame, star(3, 9, 8.2), 9, "#1c0c18", "#8c7484", "#302434");
      gem(frame, 5.4, "#c02810", "#fff070", "#ff6c1c");
    },
  },
  desert: {
    squares: ["#3c1814", "#4a2018"],
    grain: "M8 24V8H24M76 8H92V24M92 76V92H76M24 92H8V76",
    light: ["#ffc05014", 0.3, 0],
    edge: "#8a4418",
    face: "#f4c078",
    material: materials.sandstone,
    corner(frame) {
      solid(frame, star(10, 10.5, 7.4), 10, "#8a4418", "#fff090", "#f0a020");
      solid(frame, disc(4.2), 4, "#0c5460", "#8cfff0", "#14a8b8");
    },
  },
  bamboo: {
    squares: ["#341a2c", "#422236"],
    grain: "M0 12H100M0 88H100M12 0V100M88 0V100",
    light: ["#ffb0a01e", 0.7, 0],
    edge: "#3c5414",
    face: "#c0dc58",
    material: materials.bamboo,
    corner: lantern,
  },
  peak: {
    squares: ["#161438", "#201c48"],
    grain: "M14 7v14M7 14h14M88 84v8M84 88h8M86 12h.1M10 88h.1",
    light: ["#5cf0d024", 0.85, 0],
    edge: "#241868",
    face: "#d0c8ff",
    material: materials.silver,
    corner(frame) {
      glint(frame, 9, "#fff4b0");
      solid(frame, star(5, 10, 5), 9, "#6b4408", "#fffbd0", "#ffc838");
    },
  },
  farm: {
    squares: ["#1c295e", "#24356e"],
    light: ["#ffe0a00e", 0.5, 0],
    edge: "#8a4a0e",
    face: "#ffc93c",
    material: materials.bulbs,
    corner: (frame) => solid(frame, star(5, 10.5, 5.6), 9, "#8a4a0e", "#fff6a8", "#ffb01e"),
  },
  garden: {
    squares: ["#1c2844", "#253452"],
    light: ["#ffd0e012", 0.6, 0],
    edge: "#2c5c48",
    face: "#6cb890",
    material: materials.trellis,
    corner: (frame) => flower(frame, 9, 6, "#8c2450", "#ffc0d8", "#ff5c94"),
  },
} satisfies Record<string, BoardLook>;

/** A place that has a board of its own. */
export type BoardPlace = keyof typeof BOARD_LOOKS;

export const HIGH_CONTRAST: BoardLook = {
  squares: ["#000", "#202020"],
  edge: "#000",
  face: "#fff",
};
