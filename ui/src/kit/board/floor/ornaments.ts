// Small things that sit on a frame. Each is drawn about the pen's origin.
import type { Brush } from "../../scenery/scene";
import { fade, halo, line, oval, shape } from "../../scenery/strokes";

/** A shape with a dark edge, lit from above. `reach` is half its height. */
export function solid(
  brush: Brush,
  path: string,
  reach: number,
  edge: string,
  ...colours: string[]
): void {
  line(brush, edge, 1.8, path);
  shape(brush, fade(brush, -reach, reach, colours), path);
}

export function disc(radius: number): string {
  return `M${-radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
}

/** A closed path whose distance from the middle depends on the angle. */
function rosette(steps: number, radiusAt: (step: number) => number): string {
  const points = Array.from({ length: steps }, (_, step) => {
    const turn = (step / steps) * 2 * Math.PI;
    return `${Math.sin(turn) * radiusAt(step)} ${-Math.cos(turn) * radiusAt(step)}`;
  });
  return `M${points.join("L")}z`;
}

export function star(points: number, outer: number, inner: number): string {
  return rosette(2 * points, (step) => (step % 2 ? inner : outer));
}

export function flower(
  brush: Brush,
  size: number,
  petals: number,
  edge: string,
  ...colours: string[]
): void {
  const outline = rosette(
    8 * petals,
    (step) => size * (0.55 + 0.45 * Math.abs(Math.cos((step * Math.PI) / 8)) ** 0.6),
  );
  solid(brush, outline, size, edge, ...colours);
  oval(brush, "#c9700c", 0, size * 0.04, size * 0.34);
  oval(brush, "#ffd23a", 0, 0, size * 0.28);
}

export function leaf(brush: Brush, size: number, turn: number, ...greens: string[]): void {
  const half = size * 0.5;
  const blade = `M0 0Q${size * 0.4} ${-half} ${size} 0Q${size * 0.4} ${half} 0 0`;
  brush.pen.save();
  brush.pen.rotate(turn);
  solid(brush, blade, half / 2, "#0b3a20", ...greens);
  line(brush, "#ffffff55", 0.6, `M1 0H${size * 0.75}`);
  brush.pen.restore();
}

export function glint(brush: Brush, size: number, colour = "#ffffff"): void {
  halo(brush, 0, 0, size * 1.4, [`${colour}a0`, `${colour}00`]);
  shape(brush, colour, star(4, size, size * 0.24));
}

export function gem(brush: Brush, size: number, edge: string, ...colours: string[]): void {
  solid(brush, star(2, size, size * 0.78), size, edge, ...colours);
  shape(brush, "#ffffff70", `M0 ${-size}L${-size * 0.78} 0H0z`);
  shape(brush, "#00000028", `M0 ${size}L${size * 0.78} 0H0z`);
}

export function snowflake(brush: Brush): void {
  solid(brush, star(3, 9.5, 9.5), 9, "#2a62b0", "#8fdcff", "#3f9cf0");
  for (let arm = 0; arm < 6; arm += 1) {
    line(brush, "#fff", 1.2, "M0 0V-7.4M-2-6L0-4L2-6");
    brush.pen.rotate(Math.PI / 3);
  }
}

export function lifebuoy(brush: Brush): void {
  const ring = disc(6.2);
  line(brush, "#4a2410", 6.6, ring);
  line(brush, "#fff", 4.8, ring);
  brush.pen.lineCap = "butt";
  brush.pen.setLineDash([4.87]);
  brush.pen.lineDashOffset = -2.4;
  line(brush, "#f0383c", 4.8, ring);
}

export function scallop(brush: Brush, ...colours: string[]): void {
  solid(brush, "M-2 4.6v-1.4L-5.4-.6Q-5-5 0-5t5.4 4.4L2 3.2v1.4z", 5, "#a0524a", ...colours);
  line(brush, "#c8686080", 0.6, "M0 3V-4M-.8 3L-3-3M.8 3L3-3");
}

export function starfish(brush: Brush): void {
  const arms = star(5, 9, 3.8);
  line(brush, "#9c3410", 3.6, arms);
  solid(brush, arms, 9, "#ff8438", "#ffa858", "#f86428");
  brush.pen.setLineDash([0.1, 2.4]);
  line(brush, "#fff0c8", 1.1, star(5, 6, 0.1));
}

export function toadstool(brush: Brush): void {
  solid(brush, "M-2.6 0l-.8 7q3.4 2 6.8 0l-.8-7z", 8, "#3c2410", "#fff6dc", "#e4cc9c");
  solid(brush, "M-8.5 1Q-8-8 0-8t8.5 9Q0 4-8.5 1z", 7, "#58140c", "#ff6c48", "#d02c20");
  oval(brush, "#fff", -3.6, -2.6, 1.7);
  oval(brush, "#fff", 1.4, -5, 1.3);
  oval(brush, "#fff", 4.4, -1.2, 1.4);
}

export function lantern(brush: Brush): void {
  halo(brush, 0, 0, 13, ["#ffb84cc0", "#ffb84c00"]);
  line(brush, "#ffc83c", 1.8, "M0 7v5");
  solid(brush, "M-3.4-8h6.8v16h-6.8z", 8, "#6b2d06", "#ffe070", "#e0a020");
  solid(brush, "M0-6.2C11-6.2 11 6.2 0 6.2S-11-6.2 0-6.2z", 6, "#780c14", "#ff7048", "#dc1c28");
  halo(brush, 0, 0, 6, ["#ffe890e0", "#ffb84c00"]);
  line(brush, "#a0141c90", 0.6, "M-1.4-6Q-6.6 0-1.4 6M1.4-6Q6.6 0 1.4 6");
}
