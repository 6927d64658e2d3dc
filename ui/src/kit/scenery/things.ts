// Layers of things that stand on the land or are strewn over it.
import type { PictureName } from "../../../art/names.ts";
import type { Frame, Layer, PaintContext } from "./scene";
import { across, fade, halo, isDry, line, oval, plant, shape, stand, yAt } from "./strokes";

/** A line of trees, or the like, along the horizon. */
export function row(name: PictureName, size: number, gap: number, rise = 0): Layer {
  return {
    pictures: [name],
    paint(context) {
      for (const x of across(context, gap))
        stand(
          context,
          name,
          x,
          context.horizon + 12 - rise,
          size * (0.75 + context.random() * 0.45),
        );
    },
  };
}

/** One picture, with its foot at a share of the width. On land it casts a shadow. */
export function prop(name: PictureName, share: number, depth: number, size: number): Layer {
  return {
    pictures: [name],
    paint(context) {
      const [x, y] = [share * context.width, yAt(context, depth)];
      (depth > 0 ? plant : stand)(context, name, x, y, size);
    },
  };
}

/** A layer that only a wide window has room for. */
export function ifWide(layer: Layer): Layer {
  const isWide = ({ width }: Frame): boolean => width > 600;
  return {
    ...layer,
    paint: (context) => isWide(context) && layer.paint(context),
    surfaceIn: (survey) => (isWide(survey) ? layer.surfaceIn?.(survey) : undefined),
  };
}

type Mark = (context: PaintContext, colour: string) => void;

const MARKS = {
  tuft: (context, colour) =>
    shape(context, colour, "M-5 0Q-5-5-9-9Q-3-7-2-3Q-2-9 0-13Q3-8 2-3Q4-7 9-8Q5-4 5 0z"),
  pebble(context, colour) {
    oval(context, colour, 0, 0, 6, 3.4);
    oval(context, colour, 9, 3, 3, 1.8);
    oval(context, "#ffffff30", -1, -1.2, 3.5, 1.4);
  },
  daisy(context, colour) {
    for (let turn = 0; turn < 6; turn += 1.257)
      oval(context, colour, Math.cos(turn) * 3.2, Math.sin(turn) * 2.6, 2.3);
    oval(context, "#ffb81e", 0, 0, 1.8);
  },
  ripple: (context, colour) => line(context, colour, 2, "M-20 0q10-6 20-1t20-2M-8 7q8-4 18 0"),
  reed(context, colour) {
    line(context, colour, 2, "M0 0q-1-16 2-30M-2 0q-2-12-9-19M3 0q2-10 9-15");
    line(context, "#7a4520", 4.5, "M1.3-24l1-8");
  },
  flake: (context, colour) => oval(context, colour, 0, 0, 2.2),
  spark: (context, colour) =>
    halo(context, 0, 0, 8, [colour, `${colour}55`, `${colour}18`, `${colour}00`]),
} satisfies Record<string, Mark>;

/** So many small marks to a phone's screen, between two depths. Nearer ones are larger. */
export function strewn(
  mark: keyof typeof MARKS,
  colour: string,
  count: number,
  from = 0.06,
  to = 1,
): Layer {
  return {
    paint(context) {
      const { pen, width, random } = context;
      const [top, foot] = [yAt(context, from), yAt(context, to)];
      for (let left = (count * width * (foot - top)) / (390 * 600); left > 0; left -= 1) {
        const nearness = random();
        const [x, y] = [random() * width, top + nearness * (foot - top)];
        if (from > 0 && !isDry(context, x, y)) continue;
        pen.save();
        pen.translate(x, y);
        pen.scale(0.55 + nearness * 0.7, 0.55 + nearness * 0.7);
        MARKS[mark](context, colour);
        pen.restore();
      }
    },
  };
}

export function fence(depth: number): Layer {
  return {
    paint(context) {
      const y = yAt(context, depth);
      line(context, "#e3d2b4", 4, `M0 ${y - 17}H${context.width}M0 ${y - 7}H${context.width}`);
      for (let x = 6; x < context.width; x += 19)
        shape(
          context,
          fade(context, y - 28, y, ["#ffffff", "#f0dfc0"]),
          `M${x - 4} ${y}v-22l4-6l4 6v22z`,
        );
    },
  };
}

/** Round bushes along the foot of the picture, highest in its corners. */
export function bushes(...greens: [string, string]): Layer {
  return {
    paint(context) {
      for (const x of across(context, 34)) {
        const edge = Math.abs(x / context.width - 0.5) * 2;
        const [r, y] = [25 + context.random() * 12, context.height + 20 - edge ** 3 * 38];
        oval(context, fade(context, y - r, y + r * 0.4, greens), x, y, r);
        oval(context, "#ffffff1f", x - r * 0.25, y - r * 0.62, r * 0.34, r * 0.16);
      }
    },
  };
}

/** Stalks of bamboo up both sides. */
export const BAMBOO: Layer = {
  paint(context) {
    const inward = context.width > 600 ? [8, 34, 66, 112] : [4, 27];
    for (const x of inward.flatMap((inset) => [inset, context.width - inset])) {
      const [thick, foot] = [8 + context.random() * 6, yAt(context, 0.3 + context.random() * 0.5)];
      const way = x < context.width / 2 ? 1 : -1;
      oval(context, "#0a1c3a26", x, foot + 4, 15, 4);
      line(context, "#3f9a36", thick, `M${x} ${foot}V0`);
      line(context, "#9be05c", thick * 0.35, `M${x - thick * 0.18} ${foot}V0`);
      for (let y = foot - 40; y > 0; y -= 58) {
        line(context, "#2b7428", 3, `M${x - thick / 2} ${y}h${thick}`);
        const leaves = `M${x} ${y}q${way * 20} -20 ${way * 44} -12q${way * -22} 12 ${way * -44} 12q${way * 24} -4 ${way * 36} 14q${way * -22} 0 ${way * -36} -14`;
        if (context.random() < 0.5) shape(context, "#58b83c", leaves);
      }
    }
  },
};
