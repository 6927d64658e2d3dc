// Layers of land and water. `rise` is in points above the horizon, and `depth` is as in `yAt`.
import type { Layer } from "./scene";
import { across, fade, halo, line, oval, rolling, shape, wave, yAt } from "./strokes";

export function hills(rise: number, ...colours: string[]): Layer {
  return {
    paint(context) {
      const top = context.horizon - rise;
      const crest = wave(context, top, rise * 0.3, 330 + rise * 2);
      shape(
        context,
        fade(context, top - 20, context.horizon, colours),
        `${crest}V${context.horizon + 80}H-9z`,
      );
    },
  };
}

/** Pointed mountains, lit from the left. */
export function peaks(rise: number, lit: string, shade: string, snow?: string): Layer {
  return {
    paint(context) {
      for (const x of across(context, rise * 1.15)) {
        const h = rise * (0.65 + context.random() * 0.5);
        const at = (right: number, down: number): string =>
          `${x + right * h} ${context.horizon - h + down * h}`;
        const tip = `M${at(-0.07, 0.07)}Q${at(0, -0.01)} ${at(0.07, 0.07)}`;
        shape(context, lit, `${tip}L${at(1.5, 1.5)}L${at(-1.5, 1.5)}z`);
        const hem = [
          at(0.36, 0.36),
          at(0.2, 0.31),
          at(0.09, 0.44),
          at(-0.05, 0.3),
          at(-0.2, 0.41),
          at(-0.33, 0.33),
        ];
        if (snow) shape(context, snow, `${tip}L${hem.join("L")}z`);
        const ridge = [at(0.07, 0.07), at(1.5, 1.5), at(0.3, 1.5), at(0.05, 0.7), at(0.14, 0.45)];
        shape(context, shade, `M${at(0, 0.03)}L${ridge.join("L")}z`);
      }
    },
  };
}

/** Steep hills: round at the top with a `roundness` of 1, and flat like a mesa near 0. */
export function towers(rise: number, roundness: number, ...colours: string[]): Layer {
  return {
    paint(context) {
      for (const x of across(context, 70 + (1 - roundness) * 130)) {
        const top = context.horizon - rise * (0.55 + context.random() * 0.55);
        const [half, foot] = [22 + context.random() * 14, context.horizon + 40];
        const r = half * roundness;
        const side = (way: number): string => `${x + way * half} ${top + r * 1.5}`;
        const outline = `M${x - half * 2.2} ${foot}Q${x - half * 1.2} ${context.horizon - 10} ${side(-1)}Q${x - half * 0.9} ${top} ${x - half + r} ${top}H${x + half - r}Q${x + half * 0.9} ${top} ${side(1)}Q${x + half * 1.2} ${context.horizon - 10} ${x + half * 2.2} ${foot}z`;
        shape(context, fade(context, top, context.horizon, colours), outline);
        shape(
          context,
          "#20104014",
          `M${x + half * 0.2} ${top + 1}Q${x + half * 0.9} ${top} ${side(1)}Q${x + half * 1.2} ${context.horizon - 10} ${x + half * 2.2} ${foot}H${x + half * 0.5}z`,
        );
      }
    },
  };
}

export function volcano(share: number, rise: number): Layer {
  return {
    paint(context) {
      const [x, top] = [share * context.width, context.horizon - rise];
      // Fire keeps its colours at night.
      const fire = { pen: context.pen };
      halo(fire, x, top, rise * 1.1, ["#ffd24ad0", "#ff7a2a50", "#ff7a2a00"]);
      for (let puff = 6; puff > 0; puff -= 1)
        oval(
          context,
          "#3c1c3466",
          x + puff * puff * 2.2 + (puff % 2) * 9,
          top - puff * 15,
          9 + puff * 5,
        );
      context.pen.translate(x, top);
      context.pen.scale(rise / 100, rise / 100);
      shape(
        context,
        fade(context, 0, 110, ["#6a3348", "#3a1c34"]),
        "M-20 0Q-45 70-150 125H150Q45 70 20 0z",
      );
      shape(context, "#1c0a2440", "M6 0Q16 70 50 125H150Q45 70 20 0z");
      const lava =
        "M-21 0q21-7 42 0l8 19q-7 6-11-3q5 36-3 37t-9-30q-4-6-7 0q1 52-8 52t-5-54q-5 11-15 4z";
      shape(fire, fade(fire, 0, 75, ["#ffe45c", "#ff8a1e", "#f0401c"]), lava);
    },
  };
}

/** Pales all that is behind it towards the horizon, as distance does. */
export function mist(colour: string, depth = 0, reach = 90): Layer {
  return {
    paint(context) {
      const [y, clear] = [yAt(context, depth), `${colour.slice(0, 7)}00`];
      context.pen.fillStyle = fade(context, y - reach, y + reach, [clear, colour, clear]);
      context.pen.fillRect(0, y - reach, context.width, 2 * reach);
    },
  };
}

/** Ground from a depth to the foot of the picture, with light along its edge. */
export function ground(depth: number, ...colours: string[]): Layer {
  const roll = [8 + depth * 9, 470] as const;
  return {
    surfaceIn(survey) {
      const edgeAt = rolling(survey, yAt(survey, depth), ...roll);
      return (x, y) => y > edgeAt(x) && "land";
    },
    paint(context) {
      const y = yAt(context, depth);
      const edge = wave(context, y, ...roll);
      line(context, "#0a1c3a0d", 16, edge);
      shape(context, fade(context, y, context.height, colours), `${edge}V${context.height}H-9z`);
      line(context, "#ffffff38", 2.5, edge);
    },
  };
}

/** Level water from a depth to the foot of the picture. */
export function sea(depth: number, ...colours: string[]): Layer {
  return {
    surfaceIn: (frame) => (_, y) => y > yAt(frame, depth) && "water",
    paint(context) {
      const y = yAt(context, depth);
      shape(
        context,
        fade(context, y, context.height, colours),
        `M0 ${y}H${context.width}V${context.height}H0z`,
      );
      for (let down = 6; y + down < context.height; down += Math.min(46, 8 + down * 0.3)) {
        const r = Math.min(9, 3 + down / 22);
        for (const x of across(context, 120)) {
          const ripple = `M${x + (down % 90)} ${y + down + context.random() * r}q${r} ${r * 0.6} ${2 * r} 0q${r} ${r * 0.6} ${2 * r} 0`;
          line(context, "#ffffff55", r / 4, ripple);
        }
      }
    },
  };
}

/** A winding band from side to side: a river, a flow of lava or the foam on a shore. */
export function river(depth: number, wide: number, bank: string, ...colours: string[]): Layer {
  const roll = [17, 380] as const;
  return {
    surfaceIn(survey) {
      const middleAt = rolling(survey, yAt(survey, depth), ...roll);
      return (x, y) => Math.abs(y - middleAt(x)) < wide / 2 + 3 && "water";
    },
    paint(context) {
      const middle = yAt(context, depth);
      const course = wave(context, middle, ...roll);
      context.waters.push((_, y) => Math.abs(y - middle) < wide / 2 + 26);
      line(context, bank, wide + 11, course);
      colours.forEach((colour, index) => {
        line(context, colour, wide * (1 - index / colours.length), course);
      });
      context.pen.setLineDash([16, 46, 5, 30]);
      line(context, "#ffffff90", 2, course);
    },
  };
}

export function pond(
  share: number,
  depth: number,
  radius: number,
  bank: string,
  ...colours: string[]
): Layer {
  const deep = radius * 0.38;
  return {
    surfaceIn: (frame) => (x, y) =>
      Math.hypot((x - share * frame.width) / radius, (y - yAt(frame, depth)) / deep) < 1 && "water",
    paint(context) {
      const [x, y] = [share * context.width, yAt(context, depth)];
      const pool = (paint: string | CanvasGradient, grow: number, drop: number): void => {
        const shore = Array.from({ length: 63 }, (_, step) => {
          const turn = step / 10;
          const reach = 1 + 0.07 * Math.sin(turn * 3 + share * 9) + 0.04 * Math.sin(turn * 5);
          return `${x + Math.cos(turn) * (radius * reach + grow)} ${y + drop + Math.sin(turn) * (deep * reach + grow * 0.7)}`;
        });
        shape(context, paint, `M${shore.join("L")}z`);
      };
      context.waters.push(
        (px, py) => Math.hypot((px - x) / (radius + 22), (py - y) / (deep + 16)) < 1,
      );
      pool("#0a1c3a1a", 9, 3);
      pool(bank, 7, 0);
      pool(fade(context, y - deep, y + deep, colours), 0, 0);
      line(
        context,
        "#ffffff80",
        2.2,
        `M${x - radius * 0.6} ${y + deep * 0.3}h${radius * 0.25}m9 0h5M${x} ${y - deep * 0.4}h${radius * 0.3}M${x + radius * 0.1} ${y + deep * 0.6}h${radius * 0.2}`,
      );
    },
  };
}

/** A pier of planks, from a depth to the foot of the picture. */
export function pier(depth: number): Layer {
  return {
    surfaceIn: (frame) => (_, y) => y > yAt(frame, depth) && "land",
    paint(context) {
      const top = yAt(context, depth);
      for (const x of across(context, 105)) {
        line(context, "#7a4520", 15, `M${x} ${top + 8}v-27`);
        oval(context, "#e2ae6e", x, top - 22, 7.5, 4.5);
      }
      shape(
        context,
        fade(context, top, context.height, ["#e3a861", "#b8763a"]),
        `M0 ${top}H${context.width}V${context.height}H0z`,
      );
      for (let y = top; y < context.height; y += 24) {
        const joints = across(context, 150).map((x) => `M${x + ((y * 7) % 90)} ${y}v24`);
        line(context, "#7a452080", 2, `M0 ${y}H${context.width}${joints.join("")}`);
        line(context, "#ffffff28", 2, `M0 ${y + 2}H${context.width}`);
      }
    },
  };
}

/** A sandy way that widens from the middle of the horizon. */
export const AVENUE: Layer = {
  paint(context) {
    const [x, top, foot] = [context.width / 2, yAt(context, 0.03), context.height + 9];
    const bend = yAt(context, 0.35);
    const way = `M${x - 7} ${top}C${x - 90} ${bend} ${x - 70} ${bend} ${x - 150} ${foot}H${x + 150}C${x + 70} ${bend} ${x + 90} ${bend} ${x + 7} ${top}z`;
    line(context, "#2c8f3440", 9, way);
    shape(context, fade(context, top, foot, ["#fbe9b4", "#ecc478"]), way);
  },
};
