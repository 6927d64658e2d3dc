import { render, type VNode } from "preact";
import { type PictureName, urlOf } from "../../../art/names.ts";
import type { Advice, Cell } from "../../protocol";
import { centreOf, degreesOf, distance, type Geometry, type Point } from "./cells";
import { createDiv } from "./dom";
import type { Grid } from "./grid";

export interface Mark {
  move: Advice;
  /** `best` is solid gold and `played` is black and white, so they differ without colour. */
  look: "best" | "played";
  /** A piece travels along an arrow; two tiles that swap share a frame. */
  shape: "arrow" | "frame";
  /** For a power, its animal. Its cells may lie far apart, so each has a frame of its own. */
  user?: PictureName;
}

/** How cells are made to stand out: by dimming all the others, or by a light under their tiles. */
export type Emphasis = "spotlight" | "glow";

/** Moves drawn over a board, for hints and reviews. They stay until replaced. */
export class Marks {
  readonly element = createDiv("marks");
  private shown: [marks: Mark[], lit: Cell[], emphasis: Emphasis] = [[], [], "spotlight"];

  constructor(
    private readonly geometry: Geometry,
    private readonly grid: Grid,
  ) {}

  /** The cells that are `lit` stand out beside the framed ones. */
  show(marks: Mark[], lit: Cell[] = [], emphasis: Emphasis = "spotlight"): void {
    this.shown = [marks, lit, emphasis];
    this.draw();
  }

  /** Draws the same marks again, where their cells now lie. */
  draw(): void {
    const { geometry } = this;
    const [marks, lit, emphasis] = this.shown;
    const drawn = marks.map(({ move, look, shape, user }) => {
      const Shape = shape === "arrow" ? Arrow : Frame;
      const ends = {
        from: geometry.pointOf(move.from),
        to: geometry.pointOf(move.to ?? move.from),
      };
      const name = `${move.from}${move.to ?? ""}`;
      return (
        <g key={`${look} ${name}`} class={`mark mark-${look}`} data-move={name}>
          {user ? <PowerAim {...ends} user={user} /> : <Shape {...ends} />}
        </g>
      );
    });
    const layer = (
      <svg viewBox={`-0.5 -0.5 ${geometry.width} ${geometry.height}`} aria-hidden="true">
        {drawn}
      </svg>
    );
    render(marks.length > 0 ? layer : null, this.element);

    const framed = marks.flatMap(({ move, shape }) =>
      shape === "frame" ? [move.from, move.to] : [],
    );
    const others = [...this.grid.cells.keys()].filter(
      (cell) => ![...framed, ...lit].includes(cell),
    );
    this.grid.mark("dimmed", emphasis === "spotlight" && framed.length > 0 ? others : []);
    this.grid.mark("glowing", emphasis === "glow" ? lit : []);
  }
}

interface Ends {
  from: Point;
  to: Point;
}

/** Puts the origin on `at`, with the x axis along the move. */
function along({ from, to }: Ends, at: Point): string {
  const degrees = degreesOf(from, to);
  return `translate(${at.x} ${at.y}) rotate(${degrees})`;
}

function Arrow(ends: Ends): VNode {
  const tip = distance(ends.from, ends.to) + 0.1;
  const neck = tip - 0.42;
  const outline = `M.3 -.1H${neck}V-.29L${tip} 0L${neck} .29V.1H.3Z`;
  return <path class="mark-arrow" transform={along(ends, ends.from)} d={outline} />;
}

function PowerAim({ from, to, user }: Ends & { user: PictureName }): VNode {
  return (
    <>
      <Frame from={from} to={from} />
      {distance(from, to) > 0 && (
        <>
          <Frame from={to} to={to} />
          <Arrow from={from} to={to} />
        </>
      )}
      <g transform={`translate(${Math.max(from.x - 0.3, 0)} ${from.y - 0.62})`}>
        <circle class="mark-arrow" r="0.42" />
        <image href={urlOf(user)} x="-0.4" y="-0.44" width="0.8" height="0.8" />
      </g>
    </>
  );
}

function Frame(ends: Ends): VNode {
  const length = distance(ends.from, ends.to) + 1;
  const box = { x: -length / 2, y: -0.5, width: length, height: 1, rx: 0.24 };
  return (
    <g transform={along(ends, centreOf([ends.from, ends.to]))}>
      <rect class="mark-shadow" {...box} />
      <rect class="mark-frame" {...box} />
      {length > 1 && (
        <path class="mark-arrow" d="M-.34 0l.23 -.2v.13h.22v-.13l.23 .2l-.23 .2v-.13h-.22v.13Z" />
      )}
    </g>
  );
}
