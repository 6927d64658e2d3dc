import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Mark } from "../board/marks";
import { Button } from "../components/button";
import { t } from "../i18n";
import { announce } from "../state/messages";
import { direction, screen } from "../state/navigation";

/** Where each review was left, for a player who comes back from trying a move. */
const bookmarks = new Map<string, number>();

/** The position that a review is at: the number of moves played before it. */
export function useStep(first: number, last: number): [number, (step: number) => void] {
  const [name] = useState(screen.peek());
  const bookmark = direction.peek() === "back" ? bookmarks.get(name) : undefined;
  const [step, setStep] = useState(Math.min(bookmark ?? first, last));
  bookmarks.set(name, step);
  return [step, setStep];
}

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
