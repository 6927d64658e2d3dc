// The living parts of Journey's levels: eggs, hives, grass and what hides in it, burrows, streams
// and the marks of a boss's aim.
import { emoji, outlined, picture, placed, shaded } from "../draw.ts";
import { around, box, clipped, disc, line, oval, path, puffed, solid, standing } from "../toy.ts";
import { wholeAnimal } from "./bodies.ts";
import { wholeBoss } from "./bosses/index.ts";
import { bee } from "./specials.ts";
import { cell } from "./tiles.ts";

const SHELL = path("M50 5C70 5 85 38 85 59C85 80 70 92 50 92S15 80 15 59C15 38 30 5 50 5z");

/** It is whole at three layers, cracked at two, and at one the chick looks out. */
function egg(layers: number): string {
  const spots = [
    [37, 27, 6],
    [64, 40, 8],
    [28, 62, 7],
    [54, 75, 9],
    [79, 67, 5],
  ].map(([x = 0, y = 0, radius = 0]) => disc(x, y, radius, "#19b5a5"));
  const whole = puffed(shaded(SHELL, ["#fffbe6", "#ffe2a8"]) + clipped(spots.join(""), SHELL), 5);
  const crack = "M12 46L27 54L37 42L50 56L62 43L73 54L88 45";
  if (layers === 1) {
    const lower = clipped(whole + line(crack, "#53270a", 4), path(`${crack}V100H12z`));
    return standing(
      clipped(emoji("🐥", { y: 50, size: 104 }), box(24, 0, 52, 60)) + lower,
      "#53270a",
    );
  }
  const cracks = line(`${crack}M50 56L46 68M62 43L57 30`, "#53270a", 3.6);
  return standing(whole + (layers === 2 ? clipped(cracks, SHELL) : ""), "#53270a");
}

function hive(): string {
  const coil = (y: number, width: number): string =>
    outlined(solid(box(50 - width / 2, y, width, 21, 10.5), ["#ffdb4d", "#f09a0a"]), "#8a4a0e", 1);
  return standing(
    [
      solid(box(4, 82, 92, 13, 4), ["#b96d28", "#733712"], 2),
      coil(65, 84) +
        coil(49, 86) +
        coil(33, 76) +
        coil(18, 58) +
        placed(coil(40, 34), { y: 16, size: 90 }),
      path("M38 84V73a12 12 0 0 1 24 0V84z", "#3d1c06"),
      outlined(placed(bee(), { x: 80, y: 22, size: 38 }), "#fff", 1.2),
    ].join(""),
    "#53270a",
  );
}

function blades(colours: string[]): string {
  return outlined(
    solid(path("M8 96L2 52L24 74L32 26L50 68L68 30L76 74L98 54L92 96z"), colours),
    "#164a0c",
    4,
  );
}

function lawn(colours: string[], mark: string): string {
  const tufts = around(4, () =>
    line("M8 17L6 9M12 16L13 6M16 17L20 10M44 8L46 3M54 8L53 3", mark, 2.4),
  );
  return shaded(box(0, 0, 100, 100, 6), colours) + tufts;
}

/** Long grass reaches over the foot of its tile. */
function longGrass(): string {
  const tuft = (x: number, y: number, size: number): string =>
    placed(blades(["#b4ee4a", "#3f9a1c"]), { x, y, size });
  return tuft(17, 83, 36) + tuft(83, 83, 36) + tuft(50, 89, 24);
}

/** Both mouths of a burrow have the same colour, and the same number of pebbles. */
function burrow(pebbles: number, colours: string[]) {
  const stones = Array.from({ length: pebbles }, (_, index) =>
    disc(50 + (index - (pebbles - 1) / 2) * 14, 20, 4.6, "#fff"),
  );
  const mouth =
    outlined(solid(oval(50, 20, 46, 16), colours, 2), "#1d0e04", 1.8) +
    oval(50, 20, 35, 9.5, "#1d0e04");
  return picture(mouth + stones.join(""), 128, 40);
}

function water(): string {
  const ripples = "M4 9q6 5 12 0t12 0M70 92q6 5 12 0t12 0M74 12q5 4 10 0t10 0M4 90q5 4 10 0t10 0";
  return `<g fill="#12b3b8">${box(0, 0, 100, 100)}</g>${line(ripples, "#c8fff577", 2.6)}`;
}

/** One unbroken ring, since a row of corners would read as dashes. */
const RING = "M27 7H73Q93 7 93 27V73Q93 93 73 93H27Q7 93 7 73V27Q7 7 27 7Z";
const SIGHTS = line(RING, "#fff", 13) + line(RING, "#ff2424", 8);

function hidden(character: string) {
  return picture(standing(placed(wholeAnimal(character), { size: 92 }), "#53270a"), 192);
}

export const WILDLIFE = {
  "tile-egg-1": cell(egg(1)),
  "tile-egg-2": cell(egg(2)),
  "tile-egg-3": cell(egg(3)),
  "tile-egg": cell(standing(emoji("🐣", { size: 92 }), "#53270a")),
  "tile-hive": cell(hive()),
  "tile-honey": cell(standing(emoji("🍯", { size: 92 }), "#53270a")),
  "tile-grass": cell(blades(["#b4ee4a", "#3f9a1c"])),
  "tile-animal": cell(standing(emoji("🐰", { y: 42, size: 84 }), "#53270a") + longGrass()),
  "tile-burrow": cell(
    standing(emoji("🐷", { y: 44, size: 62 }), "#6e0b35") +
      `<g transform="translate(0 56)">${burrow(1, ["#ffb35a", "#e8700a"]).shapes}</g>`,
  ),
  "tile-stream": cell(standing(emoji("🌊", { size: 92 }), "#071a5e")),
  "tile-boss": cell(SIGHTS + placed(wholeBoss("boar"), { size: 80 })),
  "grass-1": cell(lawn(["#a9dc4c", "#86c436"], "#4f9420")),
  "grass-2": cell(lawn(["#4a9828", "#347c1c"], "#8fd23c")),
  "long-grass": cell(longGrass()),
  water: cell(water()),
  current: picture(outlined(line("M38 22L66 50L38 78", "#fff", 17), "#064a5c", 7), 48),
  "burrow-0": burrow(1, ["#ffb35a", "#e8700a"]),
  "burrow-1": burrow(2, ["#7af0ff", "#12a0d8"]),
  "burrow-2": burrow(3, ["#ff9ae0", "#e02cae"]),
  "burrow-3": burrow(4, ["#c4f74e", "#3fb52a"]),
  threat: cell(SIGHTS),
  "hidden-1x2": hidden("🦩"),
  "hidden-2x1": hidden("🐛"),
  "hidden-2x2": hidden("🐇"),
  "hidden-2x3": hidden("🦒"),
  "hidden-3x2": hidden("🦔"),
  "hidden-3x3": hidden("🦊"),
  "fx-shell": picture(
    outlined(
      solid(path("M12 30L36 44L50 22L66 44L88 30Q84 82 50 82T12 30z"), ["#fffbe6", "#ffe2a8"]),
      "#53270a",
      3,
    ),
    48,
  ),
};
