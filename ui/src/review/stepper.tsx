import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Mark } from "../board/marks";
import { Button } from "../components/button";
import { t } from "../i18n";
import { announce } from "../state/messages";

const STEP_KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Two short lines about the move that was made from here. */
export interface Caption {
  lines: [string, string];
  /** The moves that the lines are about, as the board draws them. */
  keys: Mark["look"][];
  /** What only the board shows, for a screen reader. */
  unseen?: string[];
}

interface Props {
  step: number;
  last: number;
  onStep(step: number): void;
  caption: Caption;
  /** Drawn under the slider, on a grid `last` wide and 100 high. */
  chart: ComponentChildren;
  /** Steps to mark on the chart, and a character for each. */
  flags: { step: number; sign: string; height: number }[];
  /** More tools, after Previous and Next. */
  children: ComponentChildren;
}

/** The panels under a reviewed board: a caption, a chart that scrubs, and buttons that step. */
export function Stepper({ step, last, onStep, caption, chart, flags, children }: Props): VNode {
  const words = t().review;
  const spoken = t().cellLabel([...caption.lines, ...(caption.unseen ?? [])].filter(Boolean));
  useEffect(() => {
    // The slider speaks for itself.
    if (document.activeElement?.tagName !== "INPUT") announce(spoken);
  }, [spoken]);
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const way = STEP_KEYS[event.key];
      // The slider and the board have their own use for arrows.
      if (!way || (event.target as Element).closest("input, .board")) return;
      onStep(Math.max(0, Math.min(last, step + way)));
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
  const across = (at: number): string => `${(at / last) * 100}%`;
  return (
    <>
      <div class="card stepper below">
        <p class="caption">
          <strong data-key={caption.keys[0]}>{caption.lines[0]}</strong>
          <span data-key={caption.keys[1]}>{caption.lines[1]}</span>
        </p>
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
      </div>
      <div class="actions tools below snug">
        <Button look="tool" icon="back" disabled={step === 0} onPress={() => onStep(step - 1)}>
          {words.previous}
        </Button>
        <Button look="tool" icon="next" disabled={step === last} onPress={() => onStep(step + 1)}>
          {words.next}
        </Button>
        {children}
      </div>
    </>
  );
}
