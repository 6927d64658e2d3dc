import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatNumber } from "../../i18n";
import { reducedMotion } from "../../state/appearance";
import { isSparing } from "../board/detail";

/** A new number means layout and paint, which the board's own motion never needs. */
const TICK_MS = 100;

interface Props {
  value: number;
  /** Where the first count starts. Without it, the first value just appears. */
  from?: number;
  duration?: number;
}

/** A number that counts up to its value. It goes down at once. */
export function Counter({ value, from = value, duration = 200 }: Props): VNode {
  const element = useRef<HTMLSpanElement>(null);
  const drawn = useRef(from);

  useLayoutEffect(() => {
    // A figure beside a board has no `from`, and counts while the tiles need every frame.
    const isInTheWay = from === value && isSparing.peek();
    const jumps = value < drawn.current || reducedMotion.peek() || isInTheWay;
    const start = jumps ? value : drawn.current;
    // A head start, or a value that changes faster than the ticks would never be seen to move.
    const startedAt = performance.now() - TICK_MS / 2;
    let timer = 0;
    function draw(): void {
      const left = 1 - Math.min(1, (performance.now() - startedAt) / duration);
      drawn.current = value - Math.round((value - start) * left ** 2);
      if (element.current) element.current.textContent = formatNumber(drawn.current);
      if (drawn.current !== value) timer = window.setTimeout(draw, TICK_MS);
    }
    draw();
    return () => clearTimeout(timer);
  }, [value, duration]);

  return <span ref={element} class="counter" style={{ "--digits": formatNumber(value).length }} />;
}
