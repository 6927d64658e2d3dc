import type { VNode } from "preact";
import { INK } from "./eyes";
import type { Head } from "./figure";
import type { MouthShape } from "./mood";

// A mouth is 20 wide, and hangs from the tip of the nose.
const SHAPES: Record<MouthShape, { line: string; tongue?: string }> = {
  smile: { line: "M0 0v2.5M-9 4Q-4.5 10.5 0 2.5Q4.5 10.5 9 4" },
  flat: { line: "M0 0v5M-5 6.5L6 4.5" },
  frown: { line: "M0 0v5M-7.5 10Q0 1 7.5 10" },
  grin: { line: "M-9 3Q0 5 9 3Q8 15 0 15T-9 3z", tongue: "M-5 12.5Q0 7 5 12.5Q0 16-5 12.5z" },
  gasp: { line: "M-5.5 11Q-5.5 3 0 3T5.5 11Q0 14-5.5 11z", tongue: "M-4 11Q0 7 4 11Q0 13-4 11z" },
};

export function Mouth({ head, shape }: { head: Head; shape: MouthShape }): VNode {
  const [y, radius] = head.mouth;
  const { line, tongue } = SHAPES[shape];
  return (
    <svg class="mouth" viewBox="0 0 100 100" aria-hidden="true">
      <g transform={`translate(50 ${y}) scale(${radius / 10})`}>
        <path
          d={line}
          fill={tongue ? "#7a1730" : "none"}
          stroke={INK}
          stroke-width={(tongue ? 16 : 28) / radius}
          stroke-linecap="round"
          stroke-linejoin="round"
        />
        {tongue && <path d={tongue} fill="#ff7391" />}
      </g>
    </svg>
  );
}
