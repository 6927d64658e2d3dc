import { render, type VNode } from "preact";
import type { Board } from "../../../kit/board/board";
import { degreesOf } from "../../../kit/board/cells";
import { createDiv } from "../../../kit/board/dom";
import type { Cell } from "../../../protocol";
import type { Dangers } from "./dangers";

/** A shape around the origin, from the radius of each corner. Its lengths are in cells. */
function outline(corners: number, radius: (angle: number, isTip: boolean) => number): string {
  const points = Array.from({ length: corners }, (_, index) => {
    const angle = (2 * Math.PI * index) / corners;
    const length = radius(angle, index % 2 === 0);
    return [Math.sin(angle), -Math.cos(angle)].map((part) => (part * length).toFixed(3)).join(" ");
  });
  return `M${points.join("L")}Z`;
}

/** The radius of a rounded square, which fits around a piece of either side and leaves its rank. */
function squircle(angle: number): number {
  return (Math.sin(angle) ** 4 + Math.cos(angle) ** 4) ** -0.25;
}

const SPIKES = outline(32, (angle, isTip) => squircle(angle) * 0.51 + (isTip ? 0.15 : 0));
const SPIKY_RING = SPIKES + outline(32, (angle) => squircle(angle) * 0.47);
const BURST = outline(16, (_, isTip) => (isTip ? 0.27 : 0.16));

/**
 * The marks of a chosen piece. All that is spiky and dark red is danger: a ring around whoever can
 * take it, and a burst where it could be taken. An arrow points from each taker to what it can take.
 */
export class DangerMarks {
  private readonly element = createDiv("marks dangers");

  constructor(private readonly board: Board) {
    board.marks.element.before(this.element);
  }

  show(dangers: Dangers | null): void {
    const { grid, element } = this.board;
    grid.mark("prey", dangers?.prey ?? []);
    grid.mark("hunter", dangers?.hunters ?? []);
    grid.mark("unsafe", dangers?.unsafe.map(({ to }) => to) ?? []);
    const hasAny = dangers && [dangers.prey, dangers.hunters, dangers.unsafe].flat().length > 0;
    element.classList.toggle("shows-dangers", Boolean(hasAny));
    render(hasAny ? this.draw(dangers) : null, this.element);
  }

  private draw({ at, prey, hunters, unsafe }: Dangers): VNode {
    const { width, height } = this.board.geometry;
    const viewBox = `-0.5 -0.5 ${width} ${height}`;
    // Two equals can take each other, and their arrows then pass side by side.
    const aside = (cell: Cell): number => (prey.includes(cell) && hunters.includes(cell) ? 0.2 : 0);
    return (
      <>
        <svg class="under-rings" viewBox={viewBox} aria-hidden="true">
          {hunters.map((cell) => (
            <path key={cell} class="spiky" transform={this.on(cell)} d={SPIKY_RING} />
          ))}
        </svg>
        <svg viewBox={viewBox} aria-hidden="true">
          {unsafe.map(({ to, capture }) => (
            <g key={`burst ${to}`} transform={this.on(to, capture ? 0.38 : 0)}>
              <path class="spiky sign" d={BURST} />
            </g>
          ))}
          {prey.map((cell) => (
            <g key={`prey ${cell}`} transform={this.between(at, cell, aside(cell))}>
              <circle class="rounded sign" r="0.16" />
              <path class="on-rounded sign" d="M-.05 -.08L.09 0L-.05 .08Z" />
            </g>
          ))}
          {hunters.map((cell) => (
            <g key={`hunter ${cell}`} transform={this.between(cell, at, aside(cell))}>
              <path class="spiky sign" d="M-.15 -.18L.23 0L-.15 .18L-.06 0Z" />
            </g>
          ))}
        </svg>
      </>
    );
  }

  /** Puts the origin on a cell, or so far toward its top right corner. */
  private on(cell: Cell, offset = 0): string {
    const { x, y } = this.board.geometry.pointOf(cell);
    return `translate(${x + offset} ${y - offset})`;
  }

  /** Puts the origin midway between two cells, with the x axis along the capture. */
  private between(taker: Cell, victim: Cell, aside: number): string {
    const { geometry } = this.board;
    const [from, to] = [geometry.pointOf(taker), geometry.pointOf(victim)];
    const degrees = degreesOf(from, to);
    const middle = `${(from.x + to.x) / 2} ${(from.y + to.y) / 2}`;
    return `translate(${middle}) rotate(${degrees}) translate(0 ${aside})`;
  }
}
