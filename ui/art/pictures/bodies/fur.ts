// Fluent lights its animals from the upper right, with a coloured shade below and no outline.
import { blurred, filtered, idOf, washed } from "../../draw.ts";
import { box, line, oval } from "../../toy.ts";

/** A coat's own colour, and its colours in the light and in the shade. */
export type Coat = [plain: string, lit: string, shade: string];

export interface Body {
  /** The emoji that is its head. */
  face: string;
  /** The centre and size of the head's own square. */
  head: { x: number; y: number; size: number };
  /** All that is behind the head. It faces left, with its feet at 94, as the emoji do. */
  shapes: string;
}

/** A filter reaches only a little beyond its shapes, and counts no stroke's width. */
const WHOLE_SQUARE = '<rect width="100" height="100" fill-opacity="0"/>';

/** Colours the side of a shape that it would leave if it moved by `dx` and `dy`. */
function side(dx: number, dy: number, blur: number, colour: string, opacity: number): string {
  return `<feOffset in="SourceAlpha" dx="${dx}" dy="${dy}"/><feGaussianBlur stdDeviation="${blur}" result="moved"/>
<feFlood flood-color="${colour}" flood-opacity="${opacity}"/><feComposite in2="moved" operator="out"/>
<feComposite in2="coat" operator="atop" result="coat"/>`;
}

/** Shows `marks` only where they lie on `shapes`, which may be strokes. */
function marked(shapes: string, marks: string): string {
  if (!marks) return shapes;
  const id = idOf(shapes);
  const mask = `<mask id="${id}" maskUnits="userSpaceOnUse" x="0" y="0" width="100" height="100">${washed(WHOLE_SQUARE + shapes, "#fff")}</mask>`;
  return `${shapes}${mask}<g mask="url(#${id})">${marks}</g>`;
}

/** A rounded part of a body, about `depth` units thick, with any markings on it. */
export function part(shapes: string, [plain, lit, shade]: Coat, marks = "", depth = 5): string {
  const flat = marked(`<g fill="${plain}" color="${plain}">${shapes}</g>`, marks);
  return filtered(
    WHOLE_SQUARE + flat,
    `<feOffset in="SourceGraphic" result="coat"/>
${side(depth * 0.5, -depth * 1.3, depth, shade, 0.8)}${side(-depth * 0.6, depth * 0.6, depth * 0.5, lit, 0.6)}
${side(1.2, -0.4, 1, "#3a1c40", 0.26)}`,
  );
}

/** A leg, an arm or a tail in the coat's colour. */
export function limb(outline: string, width: number): string {
  return line(outline, "currentColor", width);
}

/** The coat of a leg on the far side. */
export function far([plain, , shade]: Coat): Coat {
  return [shade, plain, shade];
}

/** A patch of colour with a soft edge, such as a belly, or the shade under a chin. */
export function patch(x: number, y: number, across: number, down: number, colour: string): string {
  return blurred(oval(x, y, across, down, colour), 1.8);
}

/** The one eye of an animal that is seen from the side. */
export function eye(x: number, y: number): string {
  return part(box(x - 1.8, y - 3.5, 3.6, 7, 1.8), ["#382c34", "#6c5c60", "#241c28"], "", 1);
}

/** The two creases of a paw that stands at `x`. */
export function toes(x: number, colour: string, y = 93.5): string {
  return line(`M${x - 1.8} ${y}v-2.6M${x + 1.8} ${y}v-2.6`, colour, 0.9);
}
