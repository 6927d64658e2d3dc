// Layers for the dark theme. Any other layer is painted as by day, in the night's moonlight.
import type { Layer, PaintContext } from "./scene";
import { STARS, sky } from "./sky";
import { halo, lamplight, line, oval, shape, yAt } from "./strokes";
import { strewn } from "./things";

/** A layer that gives its own light, such as lava, and so keeps its colours. */
export function glowing(layer: Layer): Layer {
  return { ...layer, paint: (context) => layer.paint({ ...context, moonlight: undefined }) };
}

export function byDay(layer: Layer): Layer {
  return { ...layer, paint: (context) => context.isNight || layer.paint(context) };
}

/** A light that shows only at night. */
export function atNight(layer: Layer): Layer {
  return { ...glowing(layer), isNightLight: true };
}

/** A starry sky in place of the day's, and the colour of the light that it sheds on the land. */
export function night(moonlight: string, ...colours: string[]): Layer {
  return atNight({
    moonlight,
    paint(context) {
      sky(...colours).paint(context);
      STARS.paint(context);
    },
  });
}

export function moon(share: number, depth: number, radius = 21): Layer {
  return atNight({
    paint(context) {
      context.pen.translate(share * context.width, yAt(context, depth));
      context.pen.scale(radius / 20, radius / 20);
      halo(context, 0, 0, 95, ["#dfe8ffa0", "#b8ccff38", "#b8ccff10", "#b8ccff00"]);
      oval(context, "#e2dfc4", 0, 0, 20);
      oval(context, "#fffbe2", -1.5, -1.5, 17.8);
      oval(context, "#e9e4c6", -7, -5, 4.4);
      oval(context, "#e9e4c6", 6, 6, 5.2);
      oval(context, "#e9e4c6", 6, -9, 2.4);
      oval(context, "#e9e4c6", -6, 9, 2.2);
    },
  });
}

/** A lantern on a post, in its pool of light. */
export function lamp(share: number, depth: number, tall = 62): Layer {
  return atNight({
    paint: (context) => standLamp(context, share * context.width, yAt(context, depth), tall),
  });
}

export function standLamp(context: PaintContext, x: number, y: number, tall: number): void {
  const { pen } = context;
  const lit = { pen };
  pen.save();
  pen.translate(x, y);
  pen.scale(tall / 60, tall / 60);
  lamplight(context, 0, 0, 62, 0.36);
  line(lit, "#1a1630", 3.2, "M0 0V-42M-4 0h8");
  lamplight(context, 0, -49, 40);
  shape(lit, "#ffd970", "M-4.5-42l-2.5-13h14l-2.5 13z");
  oval(lit, "#fffbe2", 0, -48.5, 2.8, 4);
  shape(lit, "#1a1630", "M-9-54.5L0-62l9 7.5zM-5.5-43h11l-2 3.5h-7z");
  pen.restore();
}

export const FIREFLIES = atNight(strewn("spark", "#eaff86", 20, -0.1));
