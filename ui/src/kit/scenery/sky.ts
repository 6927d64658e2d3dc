// Layers above the horizon. `x` is a share of the width, and `depth` is as in `yAt`.
import type { Layer } from "./scene";
import { across, fade, halo, lamplight, line, oval, shape, wave, yAt } from "./strokes";

export function sky(...colours: string[]): Layer {
  return {
    paint(context) {
      context.pen.fillStyle = fade(context, 0, context.horizon, colours);
      context.pen.fillRect(0, 0, context.width, context.horizon + 80);
    },
  };
}

/** The sun in its glow, by day. The colour has six digits. */
export function sun(x: number, depth: number, radius: number, colour: string): Layer {
  return {
    paint(context) {
      if (context.isNight) return;
      const [left, top] = [x * context.width, yAt(context, depth)];
      halo(context, left, top, radius * 5, [
        `${colour}e0`,
        `${colour}50`,
        `${colour}18`,
        `${colour}00`,
      ]);
      oval(context, `${colour}60`, left, top, radius * 1.3);
      oval(
        context,
        fade(context, top - radius, top + radius, ["#fffef2", colour]),
        left,
        top,
        radius,
      );
    },
  };
}

/** Shafts of light that fall from the upper left. */
export const SUNBEAMS: Layer = {
  paint(context) {
    const foot = yAt(context, 0.45);
    const light = fade(context, 0, foot, ["#fffbd04d", "#fffbd000"]);
    for (const x of across(context, 130)) {
      const wide = 14 + context.random() * 26;
      shape(context, light, `M${x - 60} 0h${wide}L${x + 90 + wide * 2.4} ${foot}H${x + 90}z`);
    }
  },
};

export function clouds(top = "#ffffff", under = "#d5e9ff"): Layer {
  return {
    paint(context) {
      if (context.isNight) context.pen.globalAlpha = 0.5;
      across(context, 210).forEach((x, index) => {
        const y = yAt(context, (index % 2 ? -0.42 : -0.72) + context.random() * 0.12);
        const r = 15 + context.random() * 9;
        const puffs = `a${r * 0.7} ${r * 0.7} 0 0 1 ${r * 0.1} ${-r * 1.4}a${r} ${r} 0 0 1 ${r * 1.5} ${-r * 0.55}a${r * 1.15} ${r * 1.15} 0 0 1 ${r * 2.2} ${r * 0.4}a${r * 0.78} ${r * 0.78} 0 0 1 ${r * 0.5} ${r * 1.55}z`;
        shape(
          context,
          fade(context, y - r * 3, y, [top, top, under]),
          `M${x - r * 2} ${y}${puffs}`,
        );
      });
    },
  };
}

export const STARS: Layer = {
  paint(context) {
    for (const left of across(context, 5)) {
      const [y, glint] = [context.random() * context.horizon, context.random()];
      const r = 2 + glint * 4;
      if (glint < 0.88) oval(context, "#ffffffb0", left, y, 0.4 + glint);
      else
        shape(
          context,
          "#fff6c4",
          `M${left} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}`,
        );
    }
  },
};

/** A curtain of northern lights. The colour has six digits. */
export function aurora(depth: number, colour: string): Layer {
  return {
    paint(context) {
      const hem = wave(context, yAt(context, depth), 22, 430);
      for (let fold = 0; fold < 24; fold += 1) {
        context.pen.globalAlpha = 0.075 * (1 - fold / 24) ** 2;
        line(context, colour, 16, hem);
        context.pen.translate(0, -2.5);
      }
    },
  };
}

export const RAINBOW: Layer = {
  paint(context) {
    const radius = Math.min(context.horizon * 0.8, 220);
    ["#ff6b7a", "#ffb347", "#ffe95c", "#7ee36b", "#6cc3ff", "#b48cff"].forEach((colour, band) => {
      const r = radius - band * 8;
      const arc = `M${context.width * 0.6 - r} ${context.horizon + 10}a${r} ${r} 0 0 1 ${2 * r} 0`;
      line(context, `${colour}90`, 8, arc);
    });
  },
};

/** Leaves that hang into the top of the picture. */
export function canopy(...greens: string[]): Layer {
  return {
    paint(context) {
      greens.forEach((green, row) => {
        for (const x of across(context, 24)) {
          const edge = Math.abs(x / context.width - 0.5) * 2;
          const long = 34 + edge * edge * 70 + context.random() * 24 - row * 16;
          const lean = (context.random() - 0.5) * 44;
          const leaf = `M${x} -22Q${x + 34} ${long / 2} ${x + lean} ${long}Q${x - 34} ${long / 2} ${x} -22`;
          shape(context, green, leaf);
          line(context, "#ffffff1c", 1.2, `M${x} -22Q${x} ${long / 2} ${x + lean} ${long}`);
        }
      });
    },
  };
}

/** Strings of flags, with bulbs at night. */
export const BUNTING: Layer = {
  paint(context) {
    const colours = ["#ff5a6a", "#ffd23a", "#49c2ff", "#7ddc4a", "#c78bff"];
    const heightAt = (x: number): number => yAt(context, -0.7) + 26 * Math.abs(Math.sin(x / 62));
    for (let x = 0; x < context.width; x += 19.5) {
      const [left, right] = [`${x} ${heightAt(x)}`, `${x + 19.5} ${heightAt(x + 19.5)}`];
      const colour = colours[(x / 19.5) % colours.length] as string;
      shape(context, colour, `M${left}L${right}L${x + 10} ${heightAt(x + 10) + 20}z`);
      line(context, "#fff", 1.6, `M${left}L${right}`);
      if (!context.isNight) continue;
      lamplight(context, x, heightAt(x), 15);
      oval({ pen: context.pen }, "#fff0b0", x, heightAt(x), 2.4);
    }
  },
};
