// The animals that act with a head of their own. Its eyes and mouth are drawn by the page.
import { cutOut, type Drawing, emoji, outlined, shaded } from "../draw.ts";
import { vectorEmoji } from "../vector-emoji.ts";
import { BODIES, type Bodied } from "./bodies.ts";

function from(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}

/** Each head's emoji, and the layers that are its eyes and its mouth. */
const HEADS: Record<Bodied, [name: string, features: number[]]> = {
  lion: ["lion", from(33, 38)],
  polarBear: ["polar-bear", [...from(20, 27), ...from(32, 36)]],
  panda: ["panda", from(22, 33)],
  raccoon: ["raccoon", [...from(27, 32), ...from(45, 49)]],
  fox: ["fox", [...from(16, 21), ...from(32, 37)]],
  koala: ["koala", [...from(22, 29), 35, 36]],
  frog: ["frog", from(3, 6)],
  hamster: ["hamster", [12, ...from(16, 21), ...from(27, 31)]],
  rat: ["mouse-face", from(10, 16)],
  cat: ["cat-face", from(28, 36)],
  dog: ["dog-face", [...from(15, 22), ...from(32, 38)]],
  wolf: ["wolf", [...from(24, 34), 42, 43]],
  tiger: ["tiger-face", [...from(19, 22), ...from(43, 45)]],
  rabbit: ["rabbit-face", [...from(28, 32), ...from(36, 38), 43]],
};

// Fluent's rain cloud is too pale to be read when small.
const CLOUD = shaded(
  '<path d="M24 60a17 17 0 0 1-1-34a23 23 0 0 1 43-5a15 15 0 0 1 15 11a14 14 0 0 1-3 28z"/>',
  ["#9aa6c8", "#4c567e"],
);
const RAIN = shaded(
  [30, 52, 74]
    .map((x, at) => `<path d="M${x} ${66 + (at % 2) * 8}l6 12a6.4 6.4 0 1 1-12 0z"/>`)
    .join(""),
  ["#7fd4ff", "#1f86f0"],
);

const parts = Object.entries(HEADS).flatMap(([animal, [name, without]]) => [
  [`head-${animal}`, cutOut(vectorEmoji(name, { without }), 224)],
  [`body-${animal}`, cutOut(BODIES[animal as Bodied].shapes, 288)],
]);

export const PUPPETS = {
  ...(Object.fromEntries(parts) as Record<`${"head" | "body"}-${Bodied}`, Drawing>),
  "mood-sulk": cutOut(outlined(CLOUD, "#fff", 2) + outlined(RAIN, "#fff", 1.5), 128),
  "mood-ponder": cutOut(outlined(emoji("💭", { size: 90 }), "#44506e", 2), 112),
};
