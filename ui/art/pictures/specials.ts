// The specials. Only they have a white rim and a halo, so the eye finds them first.
import { blurred, outlined, placed, shaded, shadowed } from "../draw.ts";
import {
  box,
  clipped,
  disc,
  glint,
  line,
  oval,
  path,
  puffed,
  solid,
  starOutline,
  turned,
} from "../toy.ts";
import { cell } from "./tiles.ts";

const INK = "#3a0d1e";
const RED = ["#ff7a66", "#f01a2c", "#b00a2c"];

/** `squeeze` flattens the halo across and down. */
function special(shapes: string, halo: string, squeeze = [1, 1]) {
  const rays = shaded(path(starOutline(12, 52, 33)), ["#fff", "#fff", halo, `${halo}99`], "radial");
  const glow = shaded(disc(50, 50, 51), [halo, halo, halo, `${halo}aa`, `${halo}00`], "radial");
  const body = shadowed(outlined(outlined(shapes, INK, 1.5), "#fff", 2), { drop: 1.5 });
  const light = `<g transform="translate(50 50) scale(${squeeze.join(" ")}) translate(-50 -50)">${glow}${rays}</g>`;
  return cell(light + body + glint(88, 84, 8));
}

/** It points right, along the row that it clears. `flame` is the length of its exhaust. */
export function rocket(flame = 21): string {
  const hull = path("M27 37Q44 28 62 30Q84 33 97 50Q84 67 62 70Q44 72 27 63z");
  const fin = outlined(solid(path("M55 33Q42 12 13 13Q23 26 27 42z"), RED, 2), INK, 0.9);
  const tongue = (length: number, half: number): string =>
    path(
      `M24 ${50 - half}Q${22 - length / 2} ${47 - half} ${22 - length} 50Q${22 - length / 2} ${53 + half} 24 ${50 + half}z`,
    );
  return [
    shaded(tongue(flame, 10), ["#ff6a00", "#ffc01e", "#ff6a00"]),
    shaded(tongue(flame * 0.6, 5), ["#fff06a", "#fff", "#fff06a"]),
    fin + turned(placed(fin, { flip: true }), 180),
    solid(box(20, 39, 10, 22, 3), ["#7d8bb5", "#39406b"], 1.5),
    outlined(
      puffed(
        shaded(hull, ["#fff", "#fff", "#c9d6f2"]) +
          clipped(shaded(path("M67 25Q73 50 67 75H100V25z"), RED), hull),
        3,
      ),
      INK,
      0.9,
    ),
    disc(53, 50, 9.5, "#27407f") + solid(disc(53, 50, 7), ["#8ff0ff", "#1487f0"], 1.5),
    oval(51, 47, 2.6, 1.9, "#fff"),
  ].join("");
}

function rainbowBall(): string {
  const colours = ["#ff2d4b", "#ff9000", "#ffe81a", "#2ed84a", "#14b4ff", "#3c55f0", "#a43bff"];
  const bands = colours.map((colour, index) => disc(50, 104, 97 - index * 11.2, colour));
  return [
    puffed(clipped(turned(bands.join(""), -24), disc(50, 50, 39)), 6),
    blurred(turned(oval(50, 22, 16, 6, "#fffd"), -34), 1.2),
    glint(68, 64, 10),
  ].join("");
}

function dynamite(): string {
  const stick = (x: number, top: number): string =>
    outlined(
      solid(box(x - 10, top, 20, 60, 6), RED, 3) +
        line(`M${x - 4} ${top + 13}V${top + 52}`, "#ffffff70", 3) +
        oval(x, top + 4.5, 9.5, 4.5, "#ffd9b0") +
        oval(x, top + 4.5, 3, 1.6, INK),
      INK,
      1,
    );
  const strap = (y: number): string =>
    line(`M22 ${y}Q50 ${y + 9} 78 ${y}`, INK, 8) +
    line(`M22 ${y}Q50 ${y + 9} 78 ${y}`, "#ffd23d", 5);
  const spark = shaded(path(starOutline(8, 50, 24)), ["#fff", "#ffe23d", "#ff7a00"], "radial");
  const bundle = [
    stick(31, 30) + stick(69, 30) + stick(50, 35),
    strap(52) + strap(73),
    line("M50 39C50 24 42 12 56 11", INK, 6.5) + line("M50 39C50 24 42 12 56 11", "#ffe9b8", 3.6),
    placed(spark, { x: 64, y: 13, size: 29 }),
  ];
  return placed(bundle.join(""), { x: 49, y: 51, turn: 22, size: 90 });
}

/** It faces left. */
export function bee(): string {
  const body = oval(50, 60, 35, 27);
  const wing = (x: number, turn: number): string =>
    placed(solid(oval(50, 50, 12, 20), ["#fff", "#9fe4ff"], 2), { x, y: 26, turn });
  const bands = line("M52 30Q62 60 52 90M70 30Q80 60 70 90", "#3a1c14", 9.5);
  return [
    path("M82 53L96 61L82 68z", "#3a1c14"),
    outlined(wing(69, 32), "#2d7fc4", 1),
    outlined(wing(51, -8), "#2d7fc4", 1),
    line("M31 39Q29 27 21 24", "#3a1c14", 3) + disc(20, 23, 4, "#3a1c14"),
    puffed(shaded(body, ["#fff04d", "#ffae00"]) + clipped(bands, body), 4),
    oval(31, 55, 5.5, 7, "#2a1210") + disc(29.5, 52, 2.2, "#fff"),
    oval(40, 67, 5, 3.5, "#ff6a5599") + line("M21 67Q26 73 32 69", "#2a1210", 2.4),
  ].join("");
}

export const SPECIALS = {
  "tile-stripe": special(placed(rocket(), { size: 97 }), "#ffc400", [1, 0.8]),
  "tile-stripe-upright": special(placed(rocket(), { size: 97, turn: -90 }), "#ffc400", [0.8, 1]),
  "tile-bomb": special(rainbowBall(), "#ff8af0"),
  "tile-burst": special(dynamite(), "#ffa51e"),
  "tile-bee": special(bee(), "#4fe6ff"),
};
