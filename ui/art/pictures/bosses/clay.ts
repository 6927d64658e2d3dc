// The bosses are modelled from soft lumps, lit from the upper right as the Fluent emoji are.
import { blurred, filtered, idOf, shadowed } from "../../draw.ts";
import { disc, oval } from "../../toy.ts";

export const INK = "#2c1233";
export const IVORY = "#fff6e2";
export const GOLD = "#ffc226";

const SHADE = ".66 0 0 0 .01  0 .5 0 0 0  0 0 .6 0 .09  0 0 0 1 0";
const LIGHT = "1.06 0 0 0 .14  0 1.06 0 0 .13  0 0 1 0 .09  0 0 0 1 0";

function lighting(depth: number): string {
  const moved = (dx: number, dy: number, blur: number): string =>
    `<feOffset in="SourceAlpha" dx="${dx}" dy="${dy}"/><feGaussianBlur stdDeviation="${blur}"`;
  const rim = Math.min(0.8, depth / 3);
  return `<feColorMatrix in="SourceGraphic" values="${LIGHT}" result="light"/>
<feColorMatrix in="SourceGraphic" values="${SHADE}" result="shade"/>
${moved(depth * 0.6, -depth * 1.3, depth)}/><feComponentTransfer><feFuncA type="gamma" exponent="4" amplitude=".8"/></feComponentTransfer>
<feComposite in="light" operator="in"/><feComposite in2="SourceGraphic" operator="atop" result="lit"/>
${moved(depth * 0.4, -depth * 0.75, depth * 0.75)} result="sunny"/>
<feComposite in="shade" in2="sunny" operator="out"/><feComposite in2="lit" operator="atop" result="round"/>
${moved(-rim * 0.7, rim, rim * 0.7)} result="inner"/>
<feFlood flood-color="#fff4dc" flood-opacity=".5"/><feComposite in2="inner" operator="out"/><feComposite in2="round" operator="atop"/>`;
}

/** One lump, `depth` units thick, with `markings` painted on it. It shades what lies under it. */
export function clay(shapes: string, colour: string, depth = 3, markings = ""): string {
  const filled = (fill: string): string =>
    `<g fill="${fill}" stroke="${fill}" stroke-width=".9" stroke-linejoin="round">${shapes}</g>`;
  const id = idOf(shapes);
  const painted =
    markings && `<mask id="${id}">${filled("#fff")}</mask><g mask="url(#${id})">${markings}</g>`;
  const drop = Math.min(1, depth / 2.4);
  return shadowed(filtered(filled(colour) + painted, lighting(depth)), {
    colour: `${INK}60`,
    blur: drop * 0.8,
    drop,
  });
}

/** Drops the shadows that fall outside some lumps, and gives them a fine dark edge. */
export function edged(lumps: string): string {
  return filtered(
    lumps,
    `<feComponentTransfer result="opaque"><feFuncA type="linear" slope="2.4" intercept="-1.3"/></feComponentTransfer>
<feGaussianBlur stdDeviation=".36"/><feColorMatrix values=".42 0 0 0 .03  0 .3 0 0 0  0 0 .38 0 .06  0 0 0 3 -.15"/><feComposite in="opaque"/>`,
  );
}

export function tilted(shapes: string, degrees: number, x: number, y: number): string {
  return `<g transform="rotate(${degrees} ${x} ${y})">${shapes}</g>`;
}

export function shifted(shapes: string, x: number, y: number): string {
  return `<g transform="translate(${x} ${y})">${shapes}</g>`;
}

export type Ball = [x: number, y: number, radius: number];

/** A smooth limb that passes through some balls, and is as thick as each. */
export function limb(...balls: [Ball, Ball, ...Ball[]]): string {
  const STEPS = 32;
  const ball = (index: number): Ball =>
    balls[Math.max(0, Math.min(index, balls.length - 1))] as Ball;
  return Array.from({ length: (balls.length - 1) * STEPS + 1 }, (_, step) => {
    const [from, t] = [Math.floor(step / STEPS), (step % STEPS) / STEPS];
    const spline = (axis: 0 | 1 | 2): number => {
      const [a = 0, b = 0, c = 0, d = 0] = [-1, 0, 1, 2].map((next) => ball(from + next)[axis]);
      const bend = 2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a);
      return Number((b + (t * (c - a + t * bend)) / 2).toFixed(2));
    };
    return disc(spline(0), spline(1), spline(2));
  }).join("");
}

export function spots(colour: string | undefined, ...balls: Ball[]): string {
  return balls.map(([x, y, radius]) => disc(x, y, radius, colour)).join("");
}

/** Several balls as one shape. */
export function lumps(...balls: Ball[]): string {
  return spots(undefined, ...balls);
}

/** A soft patch of colour, as from an airbrush. */
export function blush(x: number, y: number, across: number, down: number, colour: string): string {
  return blurred(oval(x, y, across, down, colour), Math.min(across, down) / 3);
}

export function gloss(x: number, y: number, length: number, degrees = 25): string {
  return tilted(blush(x, y, length, length / 2.6, "#ffffffa8"), degrees, x, y);
}

/** The shadow that the head casts on the chest. */
export function underChin(y: number, across = 20): string {
  return blush(49, y, across, 6, `${INK}70`);
}
