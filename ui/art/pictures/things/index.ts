// What a player builds in the zoo, what it stands on in water, and the signs of its use.
import { LOOKS, type Thing } from "../../../src/games/zoo/life/looks.ts";
import { blurred, cutOut, type Drawing, emoji, outlined, picture, shaded } from "../../draw.ts";
import { box, disc, line, oval, path, solid } from "../../toy.ts";
import { CLIMB } from "./climb.ts";
import { DRINK } from "./drink.ts";
import { EAT } from "./eat.ts";
import { BARK, part, pole, SNOW, shrub, WOOD } from "./parts.ts";
import { PLAY } from "./play.ts";
import { SHELTER } from "./shelter.ts";

const SHAPES: Record<Thing, string> = { ...DRINK, ...SHELTER, ...CLIMB, ...PLAY, ...EAT };
const things = (Object.keys(SHAPES) as Thing[]).map((name) => [
  `thing-${name}`,
  cutOut(SHAPES[name], Math.max(128, Math.round(LOOKS[name].size * 1.6))),
]);

const FOAM = oval(50, 54, 49.5, 15, "#ffffff70");
const LOGS = [41, 47, 53, 59].map((y, row) =>
  part(box(12 - row * 2, y - 3, 76 + row * 4, 8, 4), WOOD, 1.2),
);

/** The rings round an animal in water. They are open at the back, where its body is. */
const RIPPLES =
  blurred(oval(50, 18.5, 33, 8, "#06407c48"), 2) +
  line("M27 12.4C12 16 24 20.2 50 20.2S88 16 73 12.4", "#fffffff0", 1.9) +
  line("M19 11.5C2 16 14 23 36 24.4M44 24.8h3M55 24.8C86 24 99 16 81 11.5", "#ffffffa0", 1.3) +
  line("M4 15Q0 22 18 26.5M34 29Q50 30.4 62 29.3M84 26Q100 22 96 15", "#ffffff60", 1);

const SLAB = path("M4 52l14-11h56l22 9-4 12-30 5-48-3z");

const LAMP =
  pole([50, 50], [50, 91], 7, BARK) +
  shaded(disc(50, 34, 33), ["#ffe878", "#ffe87880", "#ffe87800"], "radial") +
  part(path("M35 22h30l-4 30H39z"), ["#fffbd0", "#ffb82c"]) +
  part(path("M29 24L50 6l21 18z") + box(36, 50, 28, 6, 3), BARK);

export const THINGS = {
  ...(Object.fromEntries(things) as Record<`thing-${Thing}`, Drawing>),
  ripples: picture(RIPPLES, 256, 100 / 3),
  "footing-raft": cutOut(
    FOAM + LOGS.join("") + line("M22 39l-5 24M78 39l5 24", "#fff0d0", 1.8),
    192,
  ),
  "footing-sandbank": cutOut(FOAM + solid(oval(50, 52, 45, 13), ["#fff0c0", "#e4b468"], 2), 160),
  "footing-floe": cutOut(solid(SLAB, SNOW, 2.5), 160),
  "footing-slab": cutOut(solid(SLAB, ["#8c6478", "#4a2c48"], 2.5), 160),
  "small-shrub": cutOut(shrub(50, 94, 92), 112),
  "small-snowyShrub": cutOut(shrub(50, 94, 92, ["#ffffff", "#4c9c94"]), 112),
  "small-lamp": picture(LAMP, 112),
  "small-daisy": cutOut(emoji("🌼"), 96),
  "small-rose": cutOut(emoji("🌹"), 96),
  "small-gem": cutOut(emoji("💎"), 96),
  "small-oyster": cutOut(emoji("🦪"), 96),
  "small-streamers": cutOut(emoji("🎏"), 112),
  doze: cutOut(outlined(emoji("💤", { size: 88 }), "#fff", 4), 64),
};
