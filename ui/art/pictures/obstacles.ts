// Journey's obstacles. Each must read under or over any animal, and without its colour.
import { blurred, emoji, outlined, picture, placed, shaded, shadowed } from "../draw.ts";
import {
  around,
  box,
  clipped,
  disc,
  glint,
  leaf,
  line,
  oval,
  path,
  puffed,
  solid,
  standing,
  turned,
} from "../toy.ts";
import { cell } from "./tiles.ts";

const SLAB = box(1.5, 1.5, 97, 97, 11);

/** Each layer adds something to break: a second brace, then iron. */
function crate(layers: number): string {
  const [planks, frame] =
    layers === 1
      ? [
          ["#e9a552", "#cf8436"],
          ["#ffd791", "#eeb060"],
        ]
      : [
          ["#8f4d1c", "#733712"],
          ["#dc9444", "#b96d28"],
        ];
  const edged = (shapes: string, colours: string[]): string =>
    shadowed(outlined(solid(shapes, colours, 1.6), "#53270a", 0.9), { blur: 1, drop: 1.5 });
  const brace = (turn: number): string => edged(turned(box(0, 43, 100, 14), turn), frame);
  const rim = `<path fill-rule="evenodd" d="M12 4H88Q96 4 96 12V87Q96 95 88 95H12Q4 95 4 87V12Q4 4 12 4zM18 18V81H82V18z"/>`;
  const iron = edged(path("M11 4H38V20H20V38H4V11Q4 4 11 4z"), ["#f4f8ff", "#8d9db8"]);
  return standing(
    [
      shaded(box(8, 8, 84, 84), planks),
      line("M10 34H90M10 50H90M10 66H90", "#53270a99", 1.8),
      brace(-45) + (layers > 1 ? brace(45) : ""),
      edged(rim, frame),
      around(4, () => (layers > 2 ? iron : "") + disc(12, 12, 2.6, "#4a3020")),
    ].join(""),
    "#3d1c06",
  );
}

function thinIce(): string {
  const sheen =
    line("M-5 34L34 -5M66 105L105 66", "#ffffff80", 12) + line("M-5 52L52 -5", "#ffffff66", 4);
  return (
    shaded(SLAB, ["#a5ecff", "#62cdf5"]) +
    clipped(sheen, SLAB) +
    `<g fill="none" stroke="#e9fcff" stroke-width="3">${box(3, 3, 94, 94, 10)}</g>` +
    line("M97 22L86 27L83 36M3 76L13 78L19 90", "#fff", 1.8)
  );
}

function thickIce(): string {
  return shaded(SLAB, ["#fff", "#e2f5ff"]);
}

/** The crystals of thick ice, which reach over the tile's corners. */
function frost(): string {
  const crystal = solid(
    path("M10 2H35L27 10L21 9L22 22L9 21L10 27L2 35V10Q2 2 10 2z"),
    ["#fff", "#c8eeff"],
    1,
  );
  return around(4, () => outlined(crystal + line("M6 6L17 17", "#6cc3f0", 1.6), "#2f8fd8", 1.3));
}

export function ivyLeaf(): string {
  const blade = path("M50 4Q66 20 67 38Q80 30 96 36Q92 80 50 90Q8 80 4 36Q20 30 33 38Q34 20 50 4z");
  const veins = line("M50 86V28M50 76L24 50M50 76L76 50", "#ffe9a8", 5);
  return solid(blade, ["#ff9a1e", "#e0300f"], 5) + veins;
}

function stem(way: string, colour: string, width: number): string {
  return outlined(puffed(line(way, colour, width), 1.4), "#2a1404", 1.5);
}

/** It is an autumn's leaf, since anything green would be taken for the frog or for moss. */
function ivy(x: number, y: number, turn: number, size: number): string {
  return outlined(placed(ivyLeaf(), { x, y, turn, size }), "#2a1404", 1.5);
}

/** A vine with no tile to hold, for a goal, a brush or a boss's throw. */
function vine(): string {
  const stems =
    stem("M18 90C44 88 30 58 52 52S60 22 84 26", "#a8642a", 9) +
    stem("M12 82C18 58 48 76 52 54S82 50 88 28C91 10 68 6 68 18Q69 24 76 21", "#f7cf8e", 9);
  const leaves = ivy(23, 47, -50, 42) + ivy(46, 23, -20, 38) + ivy(71, 73, 130, 46);
  return shadowed(leaves + stems, { drop: 1.5, blur: 1 });
}

/** Two pale creepers twist round the tile's edge, and leave its face clear. */
function vineRim(): string {
  const side = [
    stem("M58 92C30 97 15 92 13 76S1 52 9 40S16 24 8 18S30 2 54 9", "#a8642a", 5),
    stem("M86 89C60 91 46 74 25 78S3 74 10 58S3 30 9 17S31 5 29 14S19 19 20 14", "#f7cf8e", 6),
  ].join("");
  const leaves = ivy(16, 81, -35, 32) + ivy(84, 82, 40, 30) + ivy(87, 14, 30, 24);
  return shadowed(side + placed(side, { flip: true }) + leaves, { drop: 1.5, blur: 1 });
}

function moss(): string {
  const tuft = (x: number, y: number, size: number, colours: string[]): string =>
    placed(solid(disc(50, 50, 38) + around(11, () => disc(50, 15, 12)), colours, 7), {
      x,
      y,
      size,
      turn: x * 0.3 - 15,
    });
  const [dark, light] = [
    ["#649622", "#356014"],
    ["#9cc234", "#50821c"],
  ];
  const spores = [
    [22, 20],
    [30, 27],
    [74, 18],
    [48, 44],
    [58, 52],
    [20, 68],
    [27, 78],
    [82, 50],
  ];
  return standing(
    [
      tuft(27, 27, 50, dark) +
        tuft(73, 27, 50, dark) +
        tuft(27, 72, 50, dark) +
        tuft(73, 72, 50, dark),
      shadowed(tuft(50, 49, 60, light), { drop: 1.5 }),
      ...spores.map(([x = 0, y = 0]) => disc(x, y, 2.3, "#e2f58a")),
      emoji("🍄", { x: 74, y: 72, size: 32, turn: 10 }),
    ].join(""),
    "#122606",
  );
}

function coconut(): string {
  const fibres = "M24 44Q18 60 27 76M36 60Q35 74 43 86M58 66Q60 78 55 88M76 52Q80 66 71 80";
  return standing(
    [
      placed(leaf(), { x: 33, y: 18, size: 36, turn: -55 }),
      placed(leaf(), { x: 67, y: 17, size: 38, turn: 55 }),
      solid(disc(50, 55, 37), ["#c9803f", "#7d3f17"], 5),
      line(fibres, "#53270a88", 2.2),
      oval(40, 42, 5, 6, "#33160a") + oval(59, 42, 5, 6, "#33160a") + oval(50, 56, 5, 6, "#33160a"),
    ].join(""),
    "#ffedc4",
  );
}

/** An alarm clock with a blank face. */
function alarmClock(metal: string[], face: string[]): string {
  const bell = (turn: number): string =>
    turned(solid(path("M33 16A17 15 0 0 1 67 16z"), ["#fff6a8", "#ffb300"], 2), turn);
  return [
    line("M30 80L22 92M70 80L78 92", metal[1] as string, 9),
    bell(-38) + bell(38),
    solid(disc(50, 52, 40), metal, 3),
    shaded(disc(50, 52, 32), face),
  ].join("");
}

const TIMER = alarmClock(["#5fe3e8", "#0b8fb0"], ["#fff", "#e6f1ff"]);

/** A timer in the tile's corner, on whose face the page writes the count. */
function timer(isShort: boolean): string {
  const clock = isShort ? alarmClock(["#fff", "#ffd9d4"], ["#f0281e", "#b8081c"]) : TIMER;
  const alarm = `<g fill="none" stroke="#ff2424" stroke-width="7">${box(5, 5, 90, 90, 20)}</g>`;
  return (
    (isShort ? blurred(alarm, 2.5) + alarm.replace('"7"', '"4"') : "") +
    outlined(placed(clock, { x: 71, y: 70, size: 62 }), "#14122a", 1.8)
  );
}

const EXIT = outlined(
  solid(path("M34 14H66V42H88L50 86L12 42H34z"), ["#b6ff5a", "#2fb524"], 5),
  "#fff",
  6,
);

export const OBSTACLES = {
  "tile-crate-1": cell(crate(1)),
  "tile-crate-2": cell(crate(2)),
  "tile-crate-3": cell(crate(3)),
  "tile-moss": cell(moss()),
  "tile-coconut": cell(coconut()),
  "tile-vine": cell(vine()),
  "tile-vine-rim": cell(vineRim()),
  "tile-ice": cell(standing(emoji("🧊", { size: 92 }) + glint(30, 28, 13), "#0f4f96")),
  "tile-fuse": cell(
    standing(placed(TIMER + line("M50 30V52L65 61", "#14122a", 6), { size: 94 }), "#14122a"),
  ),
  "ice-1": cell(thinIce()),
  "ice-2": cell(thickIce()),
  frost: cell(frost()),
  fuse: cell(timer(false)),
  "fuse-short": cell(timer(true)),
  exit: picture(outlined(EXIT, "#0b3d14", 3), 64),
};
