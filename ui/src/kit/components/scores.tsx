import type { VNode } from "preact";
import { formatNumber, t } from "../../i18n";
import { formatDate, formatDay } from "../../i18n/dates";
import type { Dated } from "../../protocol";
import { Chart } from "./chart";
import { Picture } from "./icon";

const MEDALS = ["gold", "silver", "bronze"] as const;

/** The best scores as a list, and the recent ones as a chart. */
export function Scores({
  best,
  recent,
}: {
  best: (Dated & { date?: string })[];
  recent: Dated[];
}): VNode {
  const words = t().records;
  const ranked = best.map((each, index) => ({
    ...each,
    place: index + 1,
    // Beside a daily board, a medal for its place would be taken for the one that it earned.
    medal: each.date ? undefined : MEDALS[index],
  }));
  return (
    <>
      <h3>{words.bestScores}</h3>
      <ol class="best-scores">
        {ranked.map(({ score, at, date, place, medal }) => (
          <li key={place} style={{ "--share": score / (best[0]?.score || 1) }}>
            {medal && <Picture name={medal} />}
            <strong>{formatNumber(score)}</strong>
            <span class="aside">{date ? formatDay(date, "year") : formatDate(at)}</span>
          </li>
        ))}
      </ol>
      <Chart
        title={words.recent}
        bars={recent.map(({ score }) => ({
          value: score,
          label: formatNumber(score),
          look: score === best[0]?.score ? "best" : "",
        }))}
      />
    </>
  );
}
