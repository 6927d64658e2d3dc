import type { VNode } from "preact";
import { formatNumber } from "../../i18n";

interface Bar {
  value: number;
  label: string;
  look: string;
}

/** Results as bars, oldest first. */
export function Chart({ title, bars }: { title: string; bars: Bar[] }): VNode | null {
  if (bars.length === 0) return null;
  const highest = Math.max(1, ...bars.map(({ value }) => value));
  const numbered = bars.map((bar, number) => ({ ...bar, number }));
  return (
    <>
      <h3>{title}</h3>
      <div class="chart" role="img" aria-label={bars.map(({ label }) => label).join("; ")}>
        <span class="chart-top">{formatNumber(highest)}</span>
        {numbered.map(({ value, label, look, number }) => (
          <span
            key={number}
            class={`bar ${look}`}
            title={label}
            style={{ height: `${(value / highest) * 100}%` }}
          />
        ))}
      </div>
    </>
  );
}

/** One bar, shared out among counts that are also given in words. Each is drawn as its name's look. */
export function Split({ parts }: { parts: Record<string, number> }): VNode {
  return (
    <span class="split">
      {Object.entries(parts).map(
        ([look, count]) =>
          count > 0 && <span key={look} class={look} style={{ flexGrow: count }} />,
      )}
    </span>
  );
}
