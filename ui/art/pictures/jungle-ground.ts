import {
  blurred,
  emoji,
  filtered,
  outlined,
  picture,
  placed,
  shaded,
  shadowed,
  washed,
} from "../draw.ts";
import { around, box, clipped, disc, leaf, line, oval, path, solid, turned } from "../toy.ts";

const PAINTS = {
  red: ["#ff8d86", "#e02c44", "#8e1128"],
  blue: ["#7cc2ff", "#1f72e8", "#123f9c"],
} as const;

type Side = keyof typeof PAINTS;

function rounded(inset: number, radius: number, height = 100): string {
  return box(inset, inset, 100 - 2 * inset, height - 2 * inset, radius);
}

/** The shadow that the rim of a hollow throws into it. */
function sunken(shapes: string, colour: string, depth: number): string {
  return filtered(
    shapes,
    `<feFlood flood-color="${colour}"/><feComposite in2="SourceAlpha" operator="out"/><feOffset dy="${depth}"/><feGaussianBlur stdDeviation="${depth * 0.7}"/><feComposite in2="SourceGraphic" operator="atop"/>`,
  );
}

/** The net of light that ripples throw: the thin valleys of a field of noise. */
function rippled(shapes: string): string {
  return filtered(
    shapes,
    `<feTurbulence type="turbulence" baseFrequency=".035 .075" numOctaves="1" seed="11"/>
<feColorMatrix values="0 0 0 0 .9  0 0 0 0 1  0 0 0 0 1  -4 0 0 0 .42"/><feComposite in2="SourceGraphic" operator="atop"/>`,
  );
}

function lilyPad(x: number, y: number, size: number, turn: number): string {
  const leaf = shaded(`<path d="M50 50L96 34A48 48 0 1 0 96 66Z"/>`, ["#8fe05a", "#38a23a"]);
  return shadowed(placed(leaf, { x, y, size, turn }), {
    colour: "#04568a88",
    blur: 0.6,
    drop: 1.2,
  });
}

/** Two squares wide and three long. Faint lines keep the squares countable. */
const POND = [
  `<g fill="#f3dfa2">${rounded(0, 9, 150)}</g>`,
  sunken(rippled(shaded(rounded(2, 8, 150), ["#0b8fd4", "#12a2e0", "#24b8e8"])), "#03487e", 2.2),
  `<g fill="none" stroke="#fff" stroke-opacity=".55" stroke-width=".8">${rounded(3.2, 7, 150)}</g>`,
  `<path d="M50 4V146M4 50H96M4 100H96" stroke="#04589a" stroke-opacity=".5" stroke-width="1"/>`,
  lilyPad(87, 15, 14, 140),
  lilyPad(78, 9, 8, 30),
  lilyPad(13, 136, 16, -50),
  emoji("🪷", { x: 13, y: 133, size: 13 }),
].join("");

const HEMP = ["#ecd8a8", "#54341a"] as const;

function rope(course: string, [colour, edge]: readonly [string, string], width: number): string {
  return line(course, edge, width + 1.1) + line(course, colour, width);
}

/** It has fallen over a trapped piece, whose face shows through the middle. */
const NET = shadowed(
  turned(
    around(4, () => rope("M6 38Q50 26 94 38M17 21Q50 3 83 21", HEMP, 2)),
    45,
  ),
  { blur: 0.6, drop: 1.2 },
);

const HOLE = path(
  "M50 12Q64 10 73 18Q88 24 88 42Q93 54 87 66Q84 84 66 87Q52 93 38 88Q18 86 13 68Q7 54 12 41Q13 22 30 17Q38 11 50 12z",
);
const PIT =
  outlined(sunken(shaded(HOLE, ["#c89050", "#8f5e2c"]), "#5c3c14", 2), "#5c9c2c", 2.5) +
  clipped(blurred(oval(50, 66, 37, 33, "#58381a"), 2.5), HOLE);

/** A pit under a net and a few leaves. The net's edge and its stakes are in its owner's colour. */
function trap(side: Side) {
  const [light, paint, dark] = PAINTS[side];
  const strands = [0, 90]
    .map((turn) => turned(rope("M35 19Q39 50 35 81M50 21V79M65 19Q61 50 65 81", HEMP, 1.7), turn))
    .join("");
  const edge = rope("M12 12Q50 29 88 12Q71 50 88 88Q50 71 12 88Q29 50 12 12", [paint, dark], 3.4);
  // A stake has the shape of its owner's pieces, for those who cannot tell the colours apart.
  const stake = side === "red" ? disc(12, 12, 7) : box(5.5, 5.5, 13, 13, 2.5);
  const stakes = outlined(
    solid(
      around(4, () => stake),
      [light, paint, paint],
      1.5,
    ),
    dark,
    1,
  );
  const leaves = [
    { x: 33, y: 69, size: 27, turn: 50 },
    { x: 47, y: 77, size: 20, turn: 105 },
    { x: 67, y: 33, size: 22, turn: -150 },
  ].map((where) => placed(leaf(["#a8dc4c", "#3f9c2a"]), where));
  return picture(
    PIT + shadowed(strands + edge + leaves.join("") + stakes, { blur: 0.8, drop: 2 }),
    160,
  );
}

/** A hut under its side's flag, on a gold-rimmed mat. */
function den(side: Side) {
  const [light, paint, dark] = PAINTS[side];
  const flag = `<path d="M50 30V6" stroke="#6b3c14" stroke-width="3" stroke-linecap="round"/><path d="M51 5L76 12L51 21Z" fill="#ffd83d"/>`;
  return picture(
    [
      shaded(rounded(0.5, 14), ["#ffe96b", "#f0a012"]),
      sunken(shaded(rounded(5, 10), [light, paint]), dark, 2),
      blurred(`<circle cx="50" cy="58" r="31" fill="#fff6c8"/>`, 7),
      shadowed(outlined(flag + emoji("🛖", { y: 56, size: 78 }), "#fff", 1.6)),
    ].join(""),
    160,
  );
}

function tuft(x: number, y: number, size: number): string {
  const blades = `<path d="M50 90Q44 50 20 34Q46 44 50 62Q48 30 56 10Q62 40 58 64Q66 46 88 42Q64 58 62 90Z" fill="#4f9c27" opacity=".4"/>`;
  return placed(blades, { x, y, size });
}

function daisy(x: number, y: number): string {
  const petals = [0, 72, 144, 216, 288].map((turn) =>
    placed(`<circle cx="50" cy="24" r="19" fill="#fff"/>`, { turn }),
  );
  return placed(`${petals.join("")}<circle cx="50" cy="50" r="16" fill="#ffc425"/>`, {
    x,
    y,
    size: 3.2,
  });
}

/** Three squares by three, so that no two neighbours look alike. */
const TUFTS = [
  ...[
    [9, 26],
    [58, 8],
    [75, 27],
    [24, 42],
    [42, 60],
    [91, 58],
    [8, 76],
    [59, 92],
    [76, 74],
  ].map(([x = 0, y = 0], index) => tuft(x, y, 7 + (index % 3))),
  daisy(27, 7),
  daisy(60, 40),
  daisy(27, 92),
  daisy(93, 92),
].join("");

export const JUNGLE_GROUND = {
  pond: picture(POND, 288, 150),
  tufts: picture(TUFTS, 384),
  "pond-night": picture(washed(POND, "#0c2470", 0.5), 288, 150),
  "tufts-night": picture(washed(TUFTS, "#1c5450", 0.62), 384),
  net: picture(NET, 144),
  "trap-red": trap("red"),
  "trap-blue": trap("blue"),
  "den-red": den("red"),
  "den-blue": den("blue"),
};
