import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { AHEAD, type Gaze } from "./gaze";
import type { Expression } from "./mood";

/** An eye's centre and half its width, on the picture's 100-unit square. */
export type EyeSpot = readonly [x: number, y: number, radius: number];

export interface EyeLook {
  /** The left eye and the right, or the one eye of an animal that faces left. */
  eyes: readonly EyeSpot[];
  /** The colour of closed eyes and of brows. Dark fur needs a light one. */
  lash?: string;
  iris?: string;
  white?: string;
  /** The colour round the eyes, for a picture whose own must be painted over. */
  lid?: string;
}

export const INK = "#2b1a22";

// An eye is drawn with a radius of 10, and its nose to the right.
const CLOSED: Partial<Record<Expression, string>> = {
  shut: "M-9 2Q0 9 9 2",
  happy: "M-9 4Q0-11 9 4",
  squeezed: "M-8-7L8 1L-8 7",
  dizzy: "M0 0a2 2 0 0 1 4 0a4.5 4.5 0 0 1-9 0a7 7 0 0 1 14 0a9.5 9.5 0 0 1-15 8",
};

const WHOLE = "M-10 0a10 11.5 0 1 1 20 0a10 11.5 0 1 1-20 0z";

const OPEN: Partial<Record<Expression, { outline: string; brow: string }>> = {
  angry: { outline: "M-8-7L10 0a10 11.5 0 1 1-18-7z", brow: "M-10-9L11-1" },
  sad: { outline: "M-10 1L8-7a10 11.5 0 1 1-18 8z", brow: "M-12 1L9-8" },
  worried: { outline: WHOLE, brow: "M-10-13Q0-14 6-20" },
};

interface Props {
  look: EyeLook;
  expression: Expression;
  gaze?: Gaze;
}

/**
 * Eyes over a picture that has none. They jump from one look to the next as real ones do, which
 * also spares the page every frame in between.
 */
export function Eyes({ look, expression, gaze = AHEAD }: Props): VNode {
  const clip = useId();
  const { eyes, lash = INK, iris = INK, white = "#fff", lid } = look;
  const closed = CLOSED[expression];
  const { outline = WHOLE, brow } = OPEN[expression] ?? {};
  const pupil = expression === "worried" ? 0.75 : 1;
  return (
    <svg class="eyes" data-expression={expression} viewBox="0 0 100 100" aria-hidden="true">
      <clipPath id={clip}>
        <path d={outline} />
      </clipPath>
      {eyes.map(([x, y, radius], index) => {
        const side = index === eyes.length - 1 ? -1 : 1;
        const place = `translate(${x} ${y}) scale(${(side * radius) / 10} ${radius / 10})`;
        const aim = `scale(${side} 1) translate(${gaze.x * 4} ${gaze.y * 4.6}) scale(${pupil})`;
        return (
          <g key={x} transform={place} fill="none" stroke-linecap="round" stroke-linejoin="round">
            {lid && <ellipse rx="8.6" ry="10" fill={lid} />}
            {!closed && (
              <g clip-path={`url(#${clip})`}>
                <path d={outline} fill={white} />
                <g transform={aim}>
                  <ellipse rx="7" ry="8.2" fill={iris} />
                  <ellipse rx="4.4" ry="5.4" fill={INK} />
                  <circle cx="2.4" cy="-3.4" r="2.6" fill="#fff" />
                </g>
                <path d={outline} stroke={INK} stroke-opacity=".45" stroke-width="1.8" />
              </g>
            )}
            <path d={closed ?? brow} stroke={lash} stroke-width={closed ? 4.2 : 3.6} />
          </g>
        );
      })}
    </svg>
  );
}
