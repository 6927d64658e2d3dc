import { settings } from "../../../state/overview";
import { halo } from "../../scenery/strokes";
import type { Point } from "../cells";
import type { Fit } from "../sizing";
import { staticContext } from "../static-canvas";
import { BORDER, BREADTH, Frame, REACH } from "./frame";
import { BOARD_LOOKS, type BoardLook, type BoardPlace, HIGH_CONTRAST } from "./looks";

export function lookOfBoard(place: BoardPlace): BoardLook {
  return settings.peek().highContrast ? HIGH_CONTRAST : BOARD_LOOKS[place];
}

/** The chequered floor of a board of any shape, in its frame. It is painted once for a size. */
export class Floor {
  readonly element = document.createElement("canvas");
  private cells: Point[] = [];
  private place: BoardPlace = "farm";
  private fit: Fit | undefined;

  constructor() {
    this.element.className = "board-floor";
  }

  lay(cells: Point[], place: BoardPlace): void {
    this.cells = cells;
    this.place = place;
    if (this.fit) this.paint(this.fit);
  }

  paint(fit: Fit): void {
    this.fit = fit;
    const unit = fit.border / BORDER;
    // The style sheet places the canvas by the same sum.
    const overhang = (REACH - BORDER) * unit;
    Object.assign(this.element, {
      width: fit.width + 2 * overhang,
      height: fit.height + 2 * overhang,
    });
    const pen = staticContext(this.element);
    if (!pen || unit === 0) return;
    pen.setTransform(unit, 0, 0, unit, REACH * unit, REACH * unit);
    pen.lineCap = "round";
    pen.lineJoin = "round";

    const look = lookOfBoard(this.place);
    const frame = new Frame(pen, this.cells, fit.cell / unit);
    frame.band("#0a1c3a38", BREADTH, 5);
    frame.band(look.edge, BREADTH, 1.6);
    frame.band(look.edge, BREADTH);
    frame.band(look.face, BREADTH - 1.2);
    look.material?.(frame);
    pen.save();
    pen.clip(frame.outline);
    this.paintSquares(pen, look, fit.cell / unit);
    if (look.light) {
      const [colour, x, y] = look.light;
      const [across, down] = [fit.width / unit, fit.height / unit];
      const reach = 0.9 * Math.max(across, down);
      halo(frame, x * across, y * down, reach, [colour, `${colour.slice(0, 7)}00`]);
    }
    // The frame's shadow on the floor.
    frame.band("#02041450", 2.2, 1.6);
    pen.restore();
    frame.corners(() => look.corner?.(frame));
  }

  private paintSquares(pen: CanvasRenderingContext2D, look: BoardLook, cell: number): void {
    const grain = new Path2D(look.grain);
    for (const { x, y } of this.cells) {
      const isLight = (x + y) % 2 === 1;
      pen.save();
      pen.transform(cell / 100, 0, 0, cell / 100, x * cell, y * cell);
      pen.fillStyle = look.squares[isLight ? 1 : 0];
      pen.fillRect(0, 0, 100, 100);
      pen.strokeStyle = "#ffffff14";
      pen.lineWidth = 3;
      if (!isLight) pen.stroke(grain);
      pen.restore();
    }
  }
}
