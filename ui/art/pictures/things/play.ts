import { emoji, shaded } from "../../draw.ts";
import { around, box, clipped, disc, line, oval, path, puffed, solid, turned } from "../../toy.ts";
import { BARK, BLUE, CREAM, heap, part, pole, pool, RED, STRAW } from "./parts.ts";

const PANELS = ["#ff4d5e", "#2f9cf4", "#ffd23a"];
const PINWHEEL = around(3, (index) => path("M50 50Q36 10 60-30L134 4Q82 14 50 50z", PANELS[index]));
const MUD = ["#6a3c20", "#a06a3c"];

export const PLAY = {
  beachBall: puffed(
    disc(50, 50, 44, "#fff") +
      clipped(`<g transform="translate(-8 -10)">${PINWHEEL}</g>`, disc(50, 50, 44)) +
      disc(42, 40, 7, "#fff"),
    7,
  ),
  football: emoji("⚽"),
  lifebuoy: emoji("🛟"),
  drum: emoji("🪘"),
  sled: emoji("🛷"),
  snowman: emoji("⛄"),
  trampoline:
    [
      [14, 76, 89],
      [86, 76, 89],
      [34, 80, 93],
      [66, 80, 93],
    ]
      .map(([x = 0, top = 0, foot = 0]) => pole([x, top], [x, foot], 4, ["#c4cce0", "#6c7898"]))
      .join("") +
    part(oval(50, 71, 46, 14), BLUE, 2.5) +
    shaded(oval(50, 70, 36, 9), ["#241c54", "#54489c"]) +
    `<g fill="none" stroke="#ffd23a" stroke-width="1.6">${oval(50, 70, 16, 3.8)}</g>`,
  swing:
    pole([18, 14], [6, 92], 5, RED) +
    pole([82, 14], [94, 92], 5, RED) +
    pole([18, 14], [22, 88], 4, RED) +
    pole([82, 14], [78, 88], 4, RED) +
    line("M33 15V76M67 15V76", "#fff0d0", 1.8) +
    pole([14, 14], [86, 14], 6, STRAW) +
    part(box(28, 75, 44, 6, 3), BLUE, 1),
  seesaw:
    part(path("M50 68l14 26H36z"), BLUE) +
    turned(
      pole([17, 70], [17, 60], 3, STRAW) +
        pole([83, 70], [83, 60], 3, STRAW) +
        pole([6, 72], [94, 72], 6.5, RED),
      -7,
    ) +
    part(disc(52, 73, 3.4), STRAW, 0.8),
  mud:
    pool(["#b8834c", "#7a4c28"], MUD) +
    solid(
      disc(30, 72, 4) +
        disc(70, 77, 5) +
        disc(60, 68, 2.6) +
        disc(20, 52, 2.6) +
        disc(80, 50, 3.2) +
        disc(88, 56, 2),
      ["#c8905c", "#7a4828"],
      1.2,
    ),
  gong:
    pole([18, 24], [18, 92], 6, RED) +
    pole([82, 24], [82, 92], 6, RED) +
    line("M40 24l2 14M60 24l-2 14", "#6e4028", 1.6) +
    part(path("M4 14q46 10 92 0l-6 13H10z"), RED) +
    part(disc(50, 59, 24), ["#ffe96b", "#e08c10"], 3) +
    `<g fill="none" stroke="#b8690a88" stroke-width="1.4">${disc(50, 59, 17)}</g>` +
    part(disc(50, 59, 8), STRAW),
  kite:
    line("M54 46Q36 62 40 86", "#fff", 1.2) +
    pole([40, 82], [40, 92], 5, BARK) +
    part(oval(40, 84, 6, 3), CREAM, 1) +
    heap("🪁", 64, [[64, 34]]),
};
