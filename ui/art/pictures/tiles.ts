// The tiles that match: each has its own silhouette, hue and lightness.
import {
  blurred,
  emoji,
  outlined,
  picture,
  placed,
  shaded,
  shadowed,
  tinted,
  washed,
} from "../draw.ts";
import { clipped, disc, line, oval, path, solid, standing, starOutline } from "../toy.ts";
import { run, vectorEmoji } from "../vector-emoji.ts";

/** As large as a cell on a phone. A board scales each picture once, to its own cells. */
const TILE_PIXELS = 160;

/** The light and the dark of each colour, for plain shapes and for what a tile bursts into. */
export const HUES = {
  1: ["#f58bbc", "#e61b66"],
  2: ["#95e257", "#1ba237"],
  3: ["#589cf8", "#1444e4"],
  4: ["#fff463", "#ffb700"],
  5: ["#e0b4ff", "#9858ec"],
  6: ["#ffffff", "#d5dbea"],
};

export const HEART =
  "M50 90C18 66 8 51 8 35a21.5 21.5 0 0 1 42-7a21.5 21.5 0 0 1 42 7c0 16-10 31-42 55z";

/** A picture that fills one cell of a board. */
export function cell(shapes: string) {
  return picture(shapes, TILE_PIXELS);
}

function animal(shapes: string, edge: string) {
  return cell(standing(shapes, edge));
}

function plain(outline: string, colours: string[]) {
  const shape = placed(solid(path(outline), colours), { size: 90 });
  return cell(shadowed(outlined(outlined(shape, "#fff", 2.6), "#0b1030", 1.8)));
}

function eye(x: number, y: number): string {
  return (
    oval(x, y, 7.5, 8.5, "#fff") +
    oval(x, y + 0.5, 4.6, 5.8, "#1c1240") +
    disc(x - 1.5, y - 2, 1.7, "#fff")
  );
}

/** An eye that is shut with delight. */
function smilingEye(x: number, y: number, colour = "#1c1240", half = 6): string {
  return line(`M${x - half} ${y + 2}Q${x} ${y - half * 1.4} ${x + half} ${y + 2}`, colour, 3.8);
}

/** An open mouth, whose upper lip is at `y`. */
function laugh(x: number, y: number, half: number, depth: number): string {
  const mouth = path(
    `M${x - half} ${y}Q${x} ${y + 3} ${x + half} ${y}C${x + half} ${y + depth * 1.33} ${x - half} ${y + depth * 1.33} ${x - half} ${y}z`,
  );
  const tongue = oval(x, y + depth, half * 0.65, depth * 0.45, "#ff6f8e");
  return shaded(mouth, ["#4a0820", "#7a1030"]) + clipped(tongue, mouth);
}

function cheeks(y: number, apart: number, colour = "#ff4f7d99"): string {
  return blurred(oval(50 - apart, y, 6.5, 4.2, colour) + oval(50 + apart, y, 6.5, 4.2, colour), 1);
}

// Each of these places and colours an emoji: its bitmap at rest, and its vector when delighted.
const pig = (shapes: string): string =>
  tinted(placed(shapes, { y: 46, size: 97 }), { saturation: 1.25 });
const frog = (shapes: string): string =>
  tinted(placed(shapes, { y: 46, size: 95 }), { hue: -8, saturation: 1.35, brightness: 0.87 });
// Deeper than the emoji, which is the very blue of ice.
const whale = (shapes: string): string =>
  washed(tinted(placed(shapes, { y: 48, size: 97 }), { hue: 5, saturation: 1.5 }), "#22a8ff", 0.2);
const chick = (shapes: string): string =>
  tinted(placed(shapes, { y: 48, size: 98 }), { hue: 7, saturation: 1.2, brightness: 1.08 });
// The emoji is orange, and has no face to speak of.
const octopus = (shapes: string): string =>
  washed(
    tinted(placed(shapes, { y: 48, size: 98 }), { hue: -100, saturation: 1.3 }),
    "#9333ee",
    0.5,
  );
// Whiter than the emoji, whose grey is what the pig looks like with deuteranopia.
const panda = (shapes: string): string =>
  tinted(placed(shapes, { y: 45, size: 97 }), { saturation: 0.2, brightness: 1.3 });

const CHICK = "front-facing-baby-chick";

/** One of the chick's wings, turned about its shoulder. */
function wing(only: number[], shoulder: number, turn: number): string {
  return `<g transform="rotate(${turn} ${shoulder} 55)">${vectorEmoji(CHICK, { only })}</g>`;
}

/** By colour: each animal's dark edge, its look on the board, and its look as it is matched. */
const ANIMALS = {
  1: {
    edge: "#6e0b35",
    resting: pig(emoji("🐷")),
    delighted: [
      pig(vectorEmoji("pig-face", { without: [...run(26, 33), 36, 37, 38] })),
      smilingEye(35, 44) + smilingEye(65, 44) + cheeks(57, 27, "#f01f5e88"),
      laugh(50, 73, 12, 12),
    ],
  },
  2: {
    edge: "#0a4420",
    resting: frog(emoji("🐸")),
    delighted: [
      frog(vectorEmoji("frog", { without: [4, 6] })),
      smilingEye(31, 26) + smilingEye(69, 26) + cheeks(49, 30, "#ff8fa8e0"),
      laugh(50, 54, 24, 25),
    ],
  },
  3: {
    edge: "#071a5e",
    resting: whale(emoji("🐳")) + eye(51, 53),
    delighted: [
      whale(vectorEmoji("spouting-whale", { without: run(34, 36) })),
      smilingEye(22, 47) + smilingEye(50, 47) + blurred(oval(59, 57, 6.5, 4.2, "#ff7da8cc"), 1),
      laugh(36, 57, 13, 16),
    ],
  },
  4: {
    edge: "#6b3400",
    resting: chick(emoji("🐥")),
    delighted: [
      chick(
        wing(run(10, 13), 34, 62) +
          wing(run(14, 18), 66, -62) +
          vectorEmoji(CHICK, { without: [...run(10, 18), ...run(28, 33)] }),
      ),
      smilingEye(39, 26, "#1c1240", 4.5) + smilingEye(61, 26, "#1c1240", 4.5) + cheeks(37, 16),
      outlined(laugh(50, 35, 6.5, 10), "#f2650f", 1.8),
    ],
  },
  5: {
    edge: "#2c0a5c",
    resting: [
      octopus(emoji("🐙")),
      oval(23, 42, 7.5, 8.5, "#b256ee") + oval(77, 42, 7.5, 8.5, "#b55cf0"),
      eye(37, 38) + eye(63, 38),
      line("M44 51Q50 57 56 51", "#3a0f6b", 2.8),
    ].join(""),
    delighted: [
      octopus(vectorEmoji("octopus", { without: run(30, 37) })),
      smilingEye(37, 35) + smilingEye(63, 35) + cheeks(46, 22, "#ff8ad0cc"),
      laugh(50, 45, 11, 15),
    ],
  },
  6: {
    edge: "#14142b",
    resting: panda(emoji("🐼")),
    delighted: [
      panda(vectorEmoji("panda", { without: run(22, 33) })),
      smilingEye(34, 47, "#fff", 5) + smilingEye(66, 47, "#fff", 5) + cheeks(65, 27),
      laugh(50, 66, 11, 14),
    ],
  },
};

function resting(colour: keyof typeof ANIMALS) {
  return animal(ANIMALS[colour].resting, ANIMALS[colour].edge);
}

/** Its white rim lifts it off the tiles that it passes over. */
function delighted(colour: keyof typeof ANIMALS) {
  const { delighted, edge } = ANIMALS[colour];
  const shapes = placed(delighted.join(""), { size: 94 });
  return cell(outlined(outlined(shapes, edge, 1.8), "#fff", 2.6));
}

export const TILES = {
  "tile-1": resting(1),
  "tile-2": resting(2),
  "tile-3": resting(3),
  "tile-4": resting(4),
  "tile-5": resting(5),
  "tile-6": resting(6),
  "delighted-1": delighted(1),
  "delighted-2": delighted(2),
  "delighted-3": delighted(3),
  "delighted-4": delighted(4),
  "delighted-5": delighted(5),
  "delighted-6": delighted(6),
  // A rules card shows it as it does the tiles.
  "tile-trophy": animal(emoji("🏆", { size: 92 }), "#6b3400"),
  "plain-1": plain(HEART, HUES[1]),
  "plain-2": plain("M50 9l44 77H6z", HUES[2]),
  "plain-3": plain("M50 10a40 40 0 1 0 .01 0z", HUES[3]),
  "plain-4": plain(starOutline(5, 48, 23), HUES[4]),
  "plain-5": plain("M50 4l40 46-40 46L10 50z", HUES[5]),
  "plain-6": plain("M15 15h70v70H15z", HUES[6]),
};
