// What makes our own flat shapes sit well beside the 3D emoji: roundness, gloss and a firm edge.
import { filtered, outlined, shaded, shadowed } from "./draw.ts";

/** Lights shapes from above, as if they were `depth` units thick. */
export function puffed(shapes: string, depth = 3): string {
  const edge = (name: string, dy: number, colour: string, opacity: number): string =>
    `<feOffset in="SourceAlpha" dx="${dy / 3}" dy="${dy}"/><feGaussianBlur stdDeviation="${Math.abs(dy) * 0.7}" result="moved"/>
<feFlood flood-color="${colour}" flood-opacity="${opacity}"/><feComposite in2="moved" operator="out" result="${name}"/>`;
  return filtered(
    shapes,
    `${edge("shade", -depth, "#2a0838", 0.5)}${edge("light", depth * 0.7, "#fff", 0.65)}
<feComposite in="shade" in2="SourceGraphic" operator="atop" result="shaded"/><feComposite in="light" in2="shaded" operator="atop"/>`,
  );
}

/** A rounded solid in a gradient of colours. */
export function solid(shapes: string, colours: string[], depth = 3): string {
  return puffed(shaded(shapes, colours), depth);
}

/** A dark edge and a shadow, so that a thing reads on the dark floor and on white ice alike. */
export function standing(shapes: string, edge: string): string {
  return shadowed(outlined(shapes, edge, 2.1), { colour: "#050a2899", blur: 1.2, drop: 2.6 });
}

export function path(outline: string, fill?: string): string {
  return `<path d="${outline}"${fill ? ` fill="${fill}"` : ""}/>`;
}

export function line(outline: string, colour: string, width: number): string {
  return `<path d="${outline}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
}

export function disc(x: number, y: number, radius: number, fill?: string): string {
  return oval(x, y, radius, radius, fill);
}

export function oval(x: number, y: number, across: number, down: number, fill?: string): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${across}" ry="${down}"${fill ? ` fill="${fill}"` : ""}/>`;
}

export function box(x: number, y: number, width: number, height: number, radius = 0): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}"/>`;
}

/** Shapes turned about the middle of the square. */
export function turned(shapes: string, degrees: number): string {
  return `<g transform="rotate(${degrees} 50 50)">${shapes}</g>`;
}

/** Shapes reflected about the upright line at `axis`. */
export function mirrored(shapes: string, axis = 50): string {
  return `<g transform="matrix(-1 0 0 1 ${2 * axis} 0)">${shapes}</g>`;
}

/** Shapes and their reflection. */
export function both(shapes: string, axis = 50): string {
  return shapes + mirrored(shapes, axis);
}

/** Copies of a shape, evenly spaced round the middle. */
export function around(count: number, shape: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) =>
    turned(shape(index), (360 * index) / count),
  ).join("");
}

/** Shows only what lies inside `window`. */
export function clipped(shapes: string, window: string): string {
  const id = `c${Buffer.from(window).toString("hex")}`;
  return `<clipPath id="${id}">${window}</clipPath><g clip-path="url(#${id})">${shapes}</g>`;
}

/** The outline of a star in the middle of the square. */
export function starOutline(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const [angle, radius] = [(Math.PI * index) / points, index % 2 ? inner : outer];
    return `${(50 + Math.sin(angle) * radius).toFixed(1)} ${(50 - Math.cos(angle) * radius).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}

/** A four-pointed glint of light. */
export function glint(x: number, y: number, size: number, colour = "#fff"): string {
  return path(
    `M${x} ${y - size}Q${x} ${y} ${x + size} ${y}Q${x} ${y} ${x} ${y + size}Q${x} ${y} ${x - size} ${y}Q${x} ${y} ${x} ${y - size}z`,
    colour,
  );
}

/** A leaf that points up and fills the square's height. */
export function leaf(colours = ["#c4f74e", "#3fb52a"]): string {
  return (
    solid(path("M50 4C86 30 84 72 50 94C16 72 14 30 50 4z"), colours, 6) +
    line("M50 26V92", "#1f7a1c", 5)
  );
}
