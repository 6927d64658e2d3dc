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
import { wholeAnimal } from "./bodies.ts";

type Animal = keyof typeof ANIMALS;

const BARS = [14, 32, 50, 68, 86].map(
  (x) => `<rect x="${x - 2.2}" y="20" width="4.4" height="72"/>`,
);
const GOLD = ["#ffe96b", "#e89410"];
const CAGE = outlined(
  shaded(BARS.join(""), GOLD) +
    shaded(
      '<path d="M7 24Q50-10 93 24z"/><rect x="5" y="21" width="90" height="7" rx="3.5"/><rect x="5" y="89" width="90" height="8" rx="4"/>',
      GOLD,
    ),
  "#8a4c08",
  1,
);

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
  cage: cutOut(CAGE + emoji("🔒", { y: 66, size: 32 }), 256),
  rays: picture(LIGHT, 192),
  heart: cutOut(emoji("💖"), 96),
  popper: cutOut(emoji("🎉"), 128),
};
