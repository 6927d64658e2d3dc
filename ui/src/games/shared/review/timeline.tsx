import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../i18n";
import { announce } from "../../../state/messages";

const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export interface TimelineProps {
  step: number;
  last: number;
  onStep(step: number): void;
  /** Drawn under the slider, on a grid `last` wide and 100 high. */
  chart: ComponentChildren;
  /** Steps to mark on the chart, and a character for each. */
  flags: { step: number; sign: string; height: number }[];
}

/** A chart of a game that scrubs through it. The arrow keys step, and `spoken` is read out. */
export function Timeline({
  step,
  last,
  onStep,
  chart,
  flags,
  spoken,
}: TimelineProps & { spoken: string }): VNode {
  const words = t().review;
  useEffect(() => {
    // The slider speaks for itself.
    if (document.activeElement?.tagName !== "INPUT") announce(spoken);
  }, [spoken]);
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const way = STEP_KEYS[event.key];
      // The slider and the board have their own use for arrows.
      if (!way || (event.target as Element).closest("input, .board, dialog")) return;
      onStep(Math.max(0, Math.min(last, step + way)));
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  const across = (at: number): string => `${(at / last) * 100}%`;
  return (
    <div class="timeline">
      <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden="true">
        {chart}
      </svg>
      <span class="timeline-cursor" style={{ left: across(step) }} />
      {flags.map((flag) => (
        <span
          key={flag.step}
          class="timeline-flag"
          data-sign={flag.sign}
          style={{ left: across(flag.step), bottom: `${flag.height}%` }}
          aria-hidden="true"
        />
      ))}
      <input
        type="range"
        min={0}
        max={last}
        value={step}
        aria-label={words.timeline}
        aria-valuetext={spoken}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
