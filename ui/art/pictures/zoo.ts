import { ANIMALS } from "../../src/games/zoo/animals.ts";
import {
  cutOut,
  type Drawing,
  emoji,
  outlined,
  picture,
  placed,
  rimLit,
  shaded,
  washed,
} from "../draw.ts";
import { box, line, oval, path, solid } from "../toy.ts";
import { wholeAnimal } from "./bodies.ts";

type Animal = keyof typeof ANIMALS;

const GOLD = ["#ffe96b", "#e89410"];
const GOLD_EDGE = "#6b3604";

/** A bar that rises at `x`, and curves in to the top of the cage. */
function bar(x: number, colour: string, width: number): string {
  return line(`M${x} 90V42Q${x} 15 50 13`, colour, width);
}

const CAGE_BACK =
  shaded('<path d="M11 90V42Q11 15 50 13Q89 15 89 42V90z" opacity=".9"/>', ["#3f8fe0", "#a8dcff"]) +
  [23, 50, 77].map((x) => bar(x, "#b9761a", 1.6)).join("") +
  oval(50, 89, 41, 4.5, "#c98418");

// Few bars stand in front, so that a small captive can be made out.
const CAGE_FRONT = outlined(
  [11, 37, 63, 89].map((x) => bar(x, "#f5b01e", 2.3) + bar(x, "#fff2a0", 0.8)).join("") +
    line("M14 31Q50 36 86 31", "#f5b01e", 2.4) +
    `<circle cx="50" cy="6.5" r="4" fill="none" stroke="#ffd23a" stroke-width="2.2"/>` +
    solid(path("M37 17Q50 4 63 17Q50 21 37 17z"), GOLD, 1.2),
  GOLD_EDGE,
  0.8,
);

const CAGE_FLOOR = outlined(solid(box(6, 89, 88, 9, 4.5), GOLD, 1.6), GOLD_EDGE, 0.9);

const RAYS = Array.from(
  { length: 14 },
  (_, ray) => `<path d="M50 50L44 0h12z" transform="rotate(${(ray * 360) / 14} 50 50)"/>`,
);
const LIGHT = `<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50"><stop offset=".3" stop-color="#ffd23a"/><stop offset="1" stop-color="#ffd23a" stop-opacity="0"/></radialGradient>
<g fill="url(#light)">${RAYS.join("")}<circle cx="50" cy="50" r="50" opacity=".35"/></g>`;

const portraits = Object.entries(ANIMALS).flatMap(([animal, look]) => [
  [`zoo-${animal}`, cutOut(wholeAnimal(look.emoji), Math.min(256, Math.max(176, 2 * look.size)))],
  [
    `unmet-${animal}`,
    cutOut(rimLit(placed(washed(wholeAnimal(look.emoji), "#1c2850"), { size: 94 })), 128),
  ],
]);

export const ZOO = {
  ...(Object.fromEntries(portraits) as Record<`${"zoo" | "unmet"}-${Animal}`, Drawing>),
  "zoo-lion": cutOut(wholeAnimal("🦁"), 256),
  "cage-back": cutOut(CAGE_BACK, 160),
  "cage-front": cutOut(CAGE_FRONT, 288),
  "cage-floor": cutOut(CAGE_FLOOR, 224),
  "cage-lock": cutOut(outlined(emoji("🔒", { size: 90 }), GOLD_EDGE, 3), 72),
  rays: picture(LIGHT, 192),
  heart: cutOut(emoji("💖"), 96),
  popper: cutOut(emoji("🎉"), 128),
};
