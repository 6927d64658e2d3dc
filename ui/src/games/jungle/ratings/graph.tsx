import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatNumber, t } from "../../../i18n";
import { Picture } from "../../../kit/components/icon";
import type { CurrentRatings, OpponentRating, RatingHistory } from "../../../protocol";
import { type Point, plot } from "./plot";

/** Each result has a dot while there is room for it. */
const MOST_DOTS = 21;

interface Props {
  kind: keyof CurrentRatings;
  history: RatingHistory;
  /** The place of the first value that is drawn. */
  first: number;
  /** They stand beside the graph, each at its own rating. */
  opponents: OpponentRating[];
}

const through = (points: Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(" ");

/** A rating after each result. A finger, the mouse or the arrow keys read it point by point. */
export function RatingGraph({ kind, history, first, opponents }: Props): VNode {
  const { values, settledFrom } = history;
  const { points, grid, y } = plot(values, first);
  const last = points.length - 1;
  const [chosen, choose] = useState(last);
  const words = t().ratings;
  const point = points[chosen];
  const caption = point && words[kind].after(point.after, formatNumber(point.value));
  const drawn = points.map(({ value }) => value);
  const extremes = [drawn[0] ?? 0, drawn[last] ?? 0, Math.max(...drawn)];
  const results = values.length - 1 - first;
  const [from = "", to = "", highest = ""] = extremes.map(formatNumber);
  // The two parts of the line share the point at which the rating settled.
  const settled = points.filter(({ after }) => settledFrom !== null && after >= settledFrom);
  const unsettled = points.slice(0, points.length - settled.length + 1);

  function follow({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = (currentTarget as HTMLElement).getBoundingClientRect();
    const distances = points.map(({ x }) => Math.abs(x - (100 * (clientX - left)) / width));
    choose(distances.indexOf(Math.min(...distances)));
  }

  return (
    <div class={`rating-graph of-${kind}`}>
      <div
        class={last > 0 ? "rating-plot" : "rating-plot short"}
        onPointerDown={follow}
        onPointerMove={follow}
      >
        <div aria-hidden="true">
          {grid.map((value) => (
            <span key={value} class="rating-grid" style={{ top: `${y(value)}%` }}>
              <span>{formatNumber(value)}</span>
            </span>
          ))}
          {opponents
            .filter(({ rating }) => y(rating) >= 0 && y(rating) <= 100)
            .map(({ level, rating }) => (
              <span key={level} class="rating-landmark" style={{ top: `${y(rating)}%` }}>
                <Picture name={level} />
              </span>
            ))}
        </div>
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={last > 0 ? words[kind].graph(results, from, to, highest) : caption}
        >
          <polygon points={`0,100 ${through(points)} ${points[last]?.x},100`} />
          <polyline class="unsettled" points={through(unsettled)} />
          <polyline points={through(settled)} />
          {points.length <= MOST_DOTS && (
            <path d={points.map(({ x, y }) => `M${x},${y}h0.01`).join("")} />
          )}
        </svg>
        {last > 0 && (
          <input
            type="range"
            min={0}
            max={last}
            value={chosen}
            aria-label={words[kind].stepThrough}
            aria-valuetext={caption}
            onInput={(event) => choose(event.currentTarget.valueAsNumber)}
          />
        )}
        {point && <span class="rating-dot" style={{ left: `${point.x}%`, top: `${point.y}%` }} />}
      </div>
      <p class="aside" aria-hidden="true">
        {caption}
      </p>
    </div>
  );
}
