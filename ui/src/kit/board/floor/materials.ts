// What each frame is made of. It is laid over a plain band, and the floor then covers whatever
// reaches inside. The ornaments on the corners come last, and are in `looks.ts`.
import { fade, halo, line, oval, shape } from "../../scenery/strokes";
import type { Frame } from "./frame";
import { disc, flower, gem, glint, leaf, scallop, solid } from "./ornaments";

/** A block of the frame's breadth, with its corners cut off. */
function block(length: number, cut: number): string {
  const [left, right, half] = [0.7, length - 0.7, 4.3];
  return `M${left + cut} ${-half}H${right - cut}l${cut} ${cut}V${half - cut}l${-cut} ${cut}H${left + cut}l${-cut} ${-cut}V${cut - half}z`;
}

export function hedge(frame: Frame): void {
  frame.dots(8, () => oval(frame, "#14521f", 0, 0.4, 7));
  frame.dots(8, () => {
    const size = 5 + frame.random();
    oval(frame, fade(frame, -size, size, ["#a4ec50", "#54c034", "#2c9030"]), 0, 0, size);
    oval(frame, "#e4ffa890", -1.4, -2.6, 1.8, 1);
  });
  frame.band("#6b3810", 2.6);
  frame.band("#f4c470", 1.9);
  frame.dots(44, (_, index) =>
    index % 2
      ? flower(frame, 3.9, 5, "#a8305c", "#ffc0dc", "#ff84b4")
      : flower(frame, 3.9, 6, "#5c7c48", "#fff", "#eef0ff"),
  );
}

export function ice(frame: Frame): void {
  frame.dots(9, (side) => {
    const long = 7.5 + frame.random() * 5;
    if (side === "bottom")
      solid(frame, `M-2.6 3L0 ${long}L2.6 3z`, 12, "#3c7cc8", "#fff", "#bce8ff");
  });
  frame.pieces(30, (length) => {
    solid(frame, block(length, 1.6), 4, "#3c7cc8", "#f0fcff", "#a0dcfc", "#6cbcf4");
    shape(
      frame,
      "#ffffffc0",
      `M${length * 0.3} -4h4l-4 8h-4zM${length * 0.3 + 6} -4h1.4l-4 8h-1.4z`,
    );
  });
  frame.pieces(15, (length, side) => {
    const drift = `M-1-2Q-1-8 ${length / 2} ${-7 - frame.random() * 2}T${length + 1}-2Q${length / 2} ${frame.random() * 4} -1-2z`;
    if (side === "top") shape(frame, fade(frame, -8, 2, ["#fff", "#fff", "#d4e8ff"]), drift);
  });
}

export function rope(frame: Frame): void {
  frame.pieces(4.6, (length) => {
    const strand = `M${length / 2 - 2.2} 2.3Q${length / 2 - 1} -1 ${length / 2 + 2.2} -2.3`;
    line(frame, "#6b3c14", 5.4, strand);
    line(frame, fade(frame, -4, 4, ["#fff0c4", "#ecc078", "#c88c44"]), 3.7, strand);
  });
  frame.pieces(110, (length) => {
    frame.pen.translate(length / 2, 0);
    solid(frame, "M-4-5.6h8v11.2h-8z", 6, "#4a2410", "#fff0a0", "#e0a028", "#b87414");
    oval(frame, "#7a4810", 0, 0, 1.4);
  });
}

export function lianas(frame: Frame): void {
  for (const [way, bark] of [
    [1, "#a06c34"],
    [-1, "#d8a458"],
  ] as const) {
    frame.pieces(34, (length) => {
      const twist = `M0 0Q${length / 4} ${way * 6} ${length / 2} 0T${length} 0`;
      frame.pen.lineCap = "butt";
      line(frame, "#3a200c", 5.8, twist);
      line(frame, bark, 4, twist);
      frame.pen.translate(0, -0.9);
      line(frame, "#ffffff48", 1, twist);
    });
  }
  frame.pieces(40, (length, side) => {
    const outwards = side === "top" || side === "left" ? -1 : 1;
    frame.pen.translate(length / 2, 0);
    leaf(frame, 13, outwards * (0.3 + frame.random() * 0.3), "#a8f050", "#38b040");
    leaf(frame, 10, outwards * (2.4 + frame.random() * 0.4), "#58dc78", "#189858");
  });
}

export function sand(frame: Frame): void {
  frame.dots(13, () => oval(frame, "#b87830", 0, 0.3, 7));
  frame.band("#b87830", 10);
  frame.dots(13, () => oval(frame, "#ffe4a0", 0, 0, 6));
  frame.band("#ffe4a0", 9);
  frame.dots(4, () => oval(frame, "#d8a050", frame.random() * 8 - 4, frame.random() * 8 - 4, 0.6));
  frame.band("#40d8d8", 3);
  frame.band("#fff", 1.6);
  frame.dots(46, (_, index) => {
    frame.pen.rotate(frame.random() - 0.5);
    if (index % 3 === 1) solid(frame, disc(2.8), 3, "#6c70a8", "#fff", "#c8d4ff");
    else scallop(frame, "#fff", index % 3 ? "#ffc078" : "#ffa0b8");
  });
}

export function logs(frame: Frame): void {
  frame.pieces(90, (length) => {
    solid(frame, block(length, 2), 4, "#2c1c0c", "#c8a070", "#946840", "#604024");
    line(frame, "#3c241080", 0.7, `M5-1.4h${length * 0.3}m8 3h${length * 0.3}`);
    oval(frame, "#4c3018", length * 0.75, -0.6, 2.4, 1.5);
  });
  frame.pieces(62, (length, side, index) => {
    frame.pen.translate(length / 2, 0);
    if (side === "top" && index % 2 === 0) {
      line(frame, "#1c4420", 2.6, "M0 3Q-1-4-6-8M0 3Q2-3 7-6M0 3V-8");
      line(frame, "#9cd450", 1.3, "M0 3Q-1-4-6-8M0 3Q2-3 7-6M0 3V-8");
      line(frame, "#7a4018", 3.2, "M0-5V-10");
    } else {
      solid(frame, "M0 0L5.6-2A6 5.4 0 1 0 5.8 1.6z", 5, "#14482c", "#8ce078", "#30a060");
    }
  });
  frame.dots(75, () => {
    frame.pen.translate(frame.random() * 6 - 3, frame.random() * 6 - 3);
    glint(frame, 3, "#f4ff9a");
  });
}

export function basalt(frame: Frame): void {
  frame.band("#ff5a1c38", 14);
  frame.band("#ff5a1c", 10.6);
  frame.band("#ffc838", 7.5);
  frame.band("#ff7a1c", 2.5);
  frame.pieces(19, (length) => {
    const rough = (): number => frame.random() * 1.8;
    const rock = `M${1.6 + rough()} ${rough() - 4}L${length / 2} ${-5 - rough()}L${length - 2.2} ${rough() - 4.4}L${length - 1.4} ${1 + rough()}L${length * 0.6} ${3.6 + rough()}L${2 + rough()} 3.8L1.4 0z`;
    solid(frame, rock, 5, "#1c0c18", "#8c7484", "#504050", "#302434");
    line(frame, "#ffffff38", 0.8, `M4-2.6L${length / 2}-4`);
  });
  frame.dots(52, () => {
    frame.pen.translate(frame.random() * 10 - 5, frame.random() * 10 - 5);
    halo(frame, 0, 0, 4, ["#fff0a0", "#ff8c28a0", "#ff5a1c00"]);
  });
}

export function sandstone(frame: Frame): void {
  frame.pieces(27, (length, _, index) => {
    solid(frame, block(length, 0.8), 4, "#8a4418", "#ffecb8", "#f4c078", "#dc9850");
    frame.pen.translate(length / 2, 0);
    if (index % 2) gem(frame, 3.2, "#0c5460", "#5cf0e0", "#14a8b8");
    else line(frame, "#b0602c", 1.1, "M-8 1.6l2.7-3.2l2.7 3.2L0-1.6l2.7 3.2l2.7-3.2L8 1.6");
  });
}

export function bamboo(frame: Frame): void {
  frame.pieces(42, (length) => {
    const cane = `M0-4.8Q${length / 2}-3 ${length}-4.8V4.8Q${length / 2} 3 0 4.8z`;
    solid(frame, cane, 4.5, "#3c5414", "#f4f8a8", "#c0dc58", "#78a830");
    line(frame, "#ffffff90", 1, `M5-2H${length * 0.6}`);
    line(frame, "#3c5414", 3.2, "M0-4.8v9.6");
    line(frame, "#e8e890", 1.5, "M0-4.8v9.6");
  });
  frame.dots(130, () => {
    leaf(frame, 12, -0.5, "#90e058", "#389c3c");
    leaf(frame, 12, Math.PI + 0.5, "#389c3c", "#90e058");
    flower(frame, 4.8, 5, "#b03c70", "#fff0f6", "#ffa0c8");
  });
}

export function silver(frame: Frame): void {
  frame.band("#fff", 9);
  frame.band("#b8b0f0", 7.8, 0.5);
  frame.band("#4c3ca8", 6.6);
  frame.band("#e0dcff", 2.4);
  frame.dots(24, (_, index) =>
    index % 2 ? gem(frame, 5.4, "#241868", "#a8fff0", "#38b8e8") : glint(frame, 4.4, "#fff4b0"),
  );
}

/** A fairground's sign, with its bulbs. */
export function bulbs(frame: Frame): void {
  frame.band("#fff1ae", 9);
  frame.band("#ffc93c", 8.2, 0.5);
  frame.band("#d82840", 7.4);
  frame.band("#ffc93c", 2.2);
  frame.dots(22, () => {
    halo(frame, 0, 0, 6, ["#ffe890", "#ffd05000"]);
    oval(frame, "#fffbe0", 0, 0, 2.3);
  });
}

export function trellis(frame: Frame): void {
  frame.pieces(10, (length) => line(frame, "#fff", 1.7, `M0-4L${length} 4M0 4L${length}-4`));
  frame.band("#fff", 1.8);
  frame.dots(58, (_, index) => {
    leaf(frame, 9, -0.7, "#90e058", "#389c3c");
    leaf(frame, 9, 2.4, "#389c3c", "#90e058");
    flower(frame, 4.6, 5, "#8c2450", "#ffe0ec", index % 2 ? "#ff6c9c" : "#ffb050");
  });
}
