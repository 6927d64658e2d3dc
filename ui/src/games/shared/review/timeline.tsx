import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n";
import { useShortcuts } from "../../../kit/components/use-shortcuts";
import { useSize } from "../../../kit/components/use-size";
import { announce } from "../../../state/messages";
import { placeBadges } from "./badges";

const SIGNS = { key: "!", best: "★", blunder: "??", mistake: "?", inaccuracy: "?!" };

/** A step to mark, at a height on the chart. */
export interface Flag {
  step: number;
  kind: keyof typeof SIGNS;
  height: number;
}

export interface TimelineProps {
  step: number;
  last: number;
  onStep(step: number): void;
  /** Drawn under the slider, on a grid `last` wide and 100 high. */
  chart: ComponentChildren;
  /** The most important comes first, since a crowded chart has no room to give each a badge. */
  flags: Flag[];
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
  const stepBy = (way: number) => (event: KeyboardEvent) => {
    // The slider has its own use for arrows, and so has a board that Tab has led to.
    const isTaken = (event.target as Element).closest("input, .board");
    if (!isTaken && !document.querySelector("dialog"))
      onStep(Math.max(0, Math.min(last, step + way)));
  };
  useShortcuts({ ArrowLeft: stepBy(-1), ArrowRight: stepBy(1) });
  const element = useRef<HTMLDivElement>(null);
  const width = Math.max(1, useSize(element).width);
  const places = placeBadges(
    flags.map((flag) => (flag.step / last) * width),
    width,
  );
  // In steps, as the chart is drawn.
  const badges = flags.map((flag, index) => {
    const place = places[index] ?? null;
    return { ...flag, at: place === null ? null : (place / width) * last };
  });
  const across = (at: number): string => `${(at / last) * 100}%`;
  return (
    <div class="timeline" ref={element}>
      <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden="true">
        {chart}
        {badges.map(({ step, at, height }) => (
          <path
            key={step}
            class="timeline-pin"
            d={`M${step} ${100 - height}${at === null ? "m0 -12v24" : `L${at} 0`}`}
          />
        ))}
      </svg>
      <span class="timeline-cursor" style={{ left: across(step) }} />
      {badges.map(
        ({ step, kind, at }) =>
          at !== null && (
            <span
              key={step}
              class={`timeline-badge badge-${kind}`}
              data-sign={SIGNS[kind]}
              style={{ left: across(at) }}
              aria-hidden="true"
            />
          ),
      )}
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
