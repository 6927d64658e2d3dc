// A picture is written as SVG shapes on a 100-unit square, and the build turns it into a bitmap.
// So any SVG filter may be used here, and none of them costs the app a frame.
import { createHash } from "node:crypto";

export interface Drawing {
  shapes: string;
  /** The bitmap's width in pixels. */
  pixels: number;
  /** The height in units, where the width is 100. */
  height: number;
  isCutOut?: true;
  /** For a large picture of soft shapes, which bears harder compression. */
  isSoft?: true;
}

export function picture(shapes: string, pixels = 160, height = 100): Drawing {
  return { shapes, pixels, height };
}

/** A picture with no glow or shadow. Its edge needs few levels of opacity, so its file is smaller. */
export function cutOut(shapes: string, pixels = 160, height = 100): Drawing {
  return { shapes, pixels, height, isCutOut: true };
}

interface Placement {
  /** The centre. */
  x?: number;
  y?: number;
  size?: number;
  /** Degrees clockwise. */
  turn?: number;
  flip?: boolean;
}

/** Moves, scales, turns or mirrors shapes that fill the square. */
export function placed(shapes: string, placement: Placement): string {
  const { x = 50, y = 50, size = 100, turn = 0, flip = false } = placement;
  const scale = `${(flip ? -size : size) / 100} ${size / 100}`;
  return `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale}) translate(-50 -50)">${shapes}</g>`;
}

/** One of Microsoft's Fluent Emoji in 3D, by its character. They are 256 pixels wide. */
export function emoji(character: string, placement: Placement = {}): string {
  return placed(`<image href="emoji:${character}" width="100" height="100"/>`, placement);
}

/** Equal definitions share an id, so parts can be combined freely. */
export function idOf(definition: string): string {
  return `d${createHash("sha1").update(definition).digest("hex").slice(0, 8)}`;
}

/** Passes shapes through SVG filter primitives. */
export function filtered(shapes: string, primitives: string): string {
  const id = idOf(primitives);
  return `<filter id="${id}" x="-50%" y="-50%" width="200%" height="200%" color-interpolation-filters="sRGB">${primitives}</filter><g filter="url(#${id})">${shapes}</g>`;
}

/** Turns the hue by so many degrees, and multiplies the saturation and the brightness. */
export function tinted(shapes: string, { hue = 0, saturation = 1, brightness = 1 }): string {
  const channels = [..."RGB"].map((name) => `<feFunc${name} type="linear" slope="${brightness}"/>`);
  return filtered(
    shapes,
    `<feColorMatrix type="hueRotate" values="${hue}"/><feColorMatrix type="saturate" values="${saturation}"/><feComponentTransfer>${channels.join("")}</feComponentTransfer>`,
  );
}

/** Lays a colour over the shapes. A little is the haze of distance, and all of it a silhouette. */
export function washed(shapes: string, colour: string, amount = 1): string {
  return filtered(
    shapes,
    `<feFlood flood-color="${colour}" flood-opacity="${amount}"/><feComposite in2="SourceGraphic" operator="atop"/>`,
  );
}

/** A blur that is cut off sharply gives round corners, where `feMorphology` gives square ones. */
export function outlined(shapes: string, colour: string, width = 2): string {
  return filtered(
    shapes,
    `<feGaussianBlur in="SourceAlpha" stdDeviation="${width / 1.5}"/><feComponentTransfer result="rim"><feFuncA type="linear" slope="14" intercept="-.45"/></feComponentTransfer>
<feFlood flood-color="${colour}"/><feComposite in2="rim" operator="in"/><feComposite in="SourceGraphic"/>`,
  );
}

/** A dark picture has a pale rim, or the dark theme would swallow it. */
export function rimLit(shapes: string): string {
  return outlined(shapes, "#dfe4ff", 2.4);
}

/** A shadow under the shapes. With a light colour and no drop, it is a glow. */
export function shadowed(
  shapes: string,
  { colour = "#0007", blur = 1.5, drop = 2.5 } = {},
): string {
  return filtered(
    shapes,
    `<feDropShadow dx="0" dy="${drop}" stdDeviation="${blur}" flood-color="${colour}"/>`,
  );
}

export function blurred(shapes: string, blur: number): string {
  return filtered(shapes, `<feGaussianBlur stdDeviation="${blur}"/>`);
}

/** Fills shapes with evenly spaced colours, from top to bottom or from the centre outwards. */
export function shaded(
  shapes: string,
  colours: string[],
  kind: "linear" | "radial" = "linear",
): string {
  const stops = colours
    .map(
      (colour, index) => `<stop offset="${index / (colours.length - 1)}" stop-color="${colour}"/>`,
    )
    .join("");
  const id = idOf(kind + stops);
  return `<${kind}Gradient id="${id}" x2="0" y2="1">${stops}</${kind}Gradient><g fill="url(#${id})">${shapes}</g>`;
}
