// The animals that act with a head of their own. Its eyes and mouth are drawn by the page.
import { cutOut, type Drawing, emoji, outlined, shaded } from "../draw.ts";
import { run, vectorEmoji } from "../vector-emoji.ts";
import { BODIES, type Bodied } from "./bodies.ts";

/** Each head's emoji, and the layers that are its eyes and its mouth. */
const HEADS: Record<Bodied, [name: string, features: number[]]> = {
  lion: ["lion", run(33, 38)],
  polarBear: ["polar-bear", [...run(20, 27), ...run(32, 36)]],
  panda: ["panda", run(22, 33)],
  raccoon: ["raccoon", [...run(27, 32), ...run(45, 49)]],
  fox: ["fox", [...run(16, 21), ...run(32, 37)]],
  koala: ["koala", [...run(22, 29), 35, 36]],
  frog: ["frog", run(3, 6)],
  hamster: ["hamster", [12, ...run(16, 21), ...run(27, 31)]],
  rat: ["mouse-face", run(10, 16)],
  cat: ["cat-face", run(28, 36)],
  dog: ["dog-face", [...run(15, 22), ...run(32, 38)]],
  wolf: ["wolf", [...run(24, 34), 42, 43]],
  tiger: ["tiger-face", [...run(19, 22), ...run(43, 45)]],
  rabbit: ["rabbit-face", [...run(28, 32), ...run(36, 38), 43]],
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
