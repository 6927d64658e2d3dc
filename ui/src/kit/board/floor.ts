import { settings } from "../../state/overview";
import { centreOf, type Point } from "./cells";
import { type Corner, outlinesOf } from "./outline";
import type { Fit } from "./sizing";
import { staticContext } from "./static-canvas";

const PAINTS = {
  usual: { squares: ["#24346f", "#2d4184"], edge: "#8a4a0e", face: "#ffc93c", shine: "#fff1ae" },
  highContrast: { squares: ["#000", "#202020"], edge: "#000", face: "#fff", shine: "#fff" },
} as const;

/** The chequered floor of a board of any shape, in a gold frame. It is painted once for a size. */
export class Floor {
  readonly element = document.createElement("canvas");

  constructor(private readonly cells: Point[]) {
    this.element.className = "board-floor";
  }

  paint({ cell, border, width, height }: Fit): void {
    // The frame's shadow falls below the board.
    Object.assign(this.element, { width, height: height + border });
    const context = staticContext(this.element);
    if (!context) return;
    const { squares, edge, face, shine } =
      PAINTS[settings.peek().highContrast ? "highContrast" : "usual"];
    const shape = new Path2D();
    for (const corners of outlinesOf(this.cells)) trace(shape, corners, cell, border);

    // Each stroke is centred on the floor's edge, and the floor then covers its inner half.
    const stroke = (colour: string, breadth: number, drop = 0): void => {
      context.setTransform(1, 0, 0, 1, border, border * (1 + drop));
      context.strokeStyle = colour;
      context.lineWidth = 2 * border * breadth;
      context.stroke(shape);
    };
    stroke("#0a1c3a38", 1, 0.9);
    stroke(edge, 1, 0.35);
    stroke(edge, 1);
    stroke(shine, 0.84);
    stroke(face, 0.72, 0.12);
    stroke(edge, 0.18);

    context.fillStyle = squares[0];
    context.fill(shape);
    context.clip(shape);
    context.fillStyle = squares[1];
    for (const { x, y } of this.cells) {
      if ((x + y) % 2) context.fillRect(x * cell, y * cell, cell, cell);
    }
    stroke("#04082447", 0.4, 0.25);
  }
}

function trace(shape: Path2D, corners: Corner[], cell: number, border: number): void {
  const after = (index: number): Corner => corners[(index + 1) % corners.length] as Corner;
  const start = centreOf([after(corners.length - 2), after(corners.length - 1)]);
  shape.moveTo(start.x * cell, start.y * cell);
  corners.forEach(({ x, y, convex }, index) => {
    // The frame lies inside a concave turn, which must be wider than it to stay round.
    const radius = convex ? cell * 0.13 : border + cell * 0.08;
    shape.arcTo(x * cell, y * cell, after(index).x * cell, after(index).y * cell, radius);
  });
  shape.closePath();
}
