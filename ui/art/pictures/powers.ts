// What the team's animals throw as they use their powers.
import { outlined, picture } from "../draw.ts";
import { disc, line, path, solid } from "../toy.ts";
import { beam } from "./particles.ts";

const TEETH = [11, 30.5, 50, 69.5, 89].map((x) =>
  path(`M${x - 9} 38H${x + 9}L${x} ${72 - Math.abs(x - 50) / 5}z`, "#fff"),
);
const GUM = solid(path("M3 42Q3 20 50 18Q97 20 97 42z"), ["#ff8fa4", "#e02c54"]);
const CLOD = "M20 36Q24 12 50 14Q80 10 86 38Q98 60 78 78Q60 96 36 84Q8 80 10 56z";
const GRIT = disc(36, 44, 6, "#5a3012") + disc(64, 62, 8, "#5a3012") + disc(62, 32, 4, "#e0ac70");

export const POWERS = {
  "fx-water": beam("#38adff00", "#1f8fffd0", "#7fdcff"),
  "fx-jaw": picture(outlined(TEETH.join("") + GUM, "#3a0a1c", 2.5), 96),
  "fx-dirt": picture(solid(path(CLOD), ["#c98a4b", "#7a431a"], 6) + GRIT, 64),
  snore: picture(
    outlined(outlined(line("M27 26H73L27 74H73", "#fff", 15), "#3d7dff", 4), "#14264f", 2),
    64,
  ),
};
