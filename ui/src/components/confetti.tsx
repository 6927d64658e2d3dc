import type { VNode } from "preact";

const PIECES = 22;

/** One burst of confetti from behind a result card's crest. */
export function Confetti(): VNode {
  const pieces = Array.from({ length: PIECES }, (_, index) => {
    const angle = index * 2.4;
    const reach = 1.2 + (index % 5) * 0.5;
    const flight = {
      "--colour": `var(--tile-${(index % 5) + 1})`,
      "--dx": Math.cos(angle) * reach,
      "--dy": Math.sin(angle) * reach * 0.6,
    };
    return <i key={angle} class="particle" style={flight} />;
  });
  return <span class="confetti">{pieces}</span>;
}
