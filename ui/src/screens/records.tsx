import type { VNode } from "preact";
import { Facts } from "../components/fields";
import { Page } from "../components/header";
import { useLoaded } from "../components/use-loaded";
import { formatDate, formatNumber, t } from "../i18n";
import type { Records as AllRecords, JungleRecord, Mode, ModeRecord } from "../protocol";
import { ask } from "../state/backend";

export const MODES: Mode[] = ["classic", "arcade", "endless"];

async function loadRecords(): Promise<AllRecords> {
  return (await ask({ type: "records" }, "records")).records;
}

export function Records(): VNode {
  const records = useLoaded(loadRecords);
  return (
    <Page title={t().records.title}>
      {records && <JourneyCard record={records.journey} />}
      {records &&
        MODES.map((mode) => <ModeCard key={mode} mode={mode} record={records.modes[mode]} />)}
      {records && <JungleCard record={records.jungle} />}
    </Page>
  );
}

function JourneyCard({ record }: { record: AllRecords["journey"] }): VNode {
  const words = t().records;
  return (
    <section class="card" data-record="journey">
      <h2>{t().modes.journey}</h2>
      {record.played === 0 ? (
        <p class="aside">{words.none}</p>
      ) : (
        <Facts
          facts={[
            [words.played, formatNumber(record.played)],
            [words.levelsWon, formatNumber(record.levelsWon)],
            [words.stars, formatNumber(record.stars)],
            [words.longestChain, formatNumber(record.longestChain)],
          ]}
        />
      )}
    </section>
  );
}

function ModeCard({ mode, record }: { mode: Mode; record: ModeRecord }): VNode {
  const words = t().records;
  const { played, longestChain, bestScores, bestAtMilestone, recent } = record;
  const ranked = bestScores.map((best, index) => ({ ...best, place: index + 1 }));
  return (
    <section class="card" data-record={mode}>
      <h2>{t().modes[mode]}</h2>
      {played + bestScores.length === 0 ? (
        <p class="aside">{words.none}</p>
      ) : (
        <>
          <Facts
            facts={[
              [words.played, played > 0 ? formatNumber(played) : null],
              [words.longestChain, formatNumber(longestChain)],
              [words.milestone, bestAtMilestone && formatNumber(bestAtMilestone.score)],
            ]}
          />
          <h3>{words.bestScores}</h3>
          <ol class="best-scores">
            {ranked.map(({ score, at, place }) => (
              <li key={place}>
                <strong>{formatNumber(score)}</strong>
                <span class="aside">{formatDate(at)}</span>
              </li>
            ))}
          </ol>
          <Chart
            title={words.recent}
            bars={recent.map(({ score }) => ({
              value: score,
              label: formatNumber(score),
              look: score === bestScores[0]?.score ? "best" : "",
            }))}
          />
        </>
      )}
    </section>
  );
}

function JungleCard({ record }: { record: JungleRecord }): VNode {
  const { records: words, jungle } = t();
  const bars = record.recent.map(({ winner, plies }) => ({
    value: plies,
    label: `${winner ? jungle.wins(jungle.sides[winner]) : jungle.draw} (${jungle.length(plies)})`,
    look: winner ?? "drawn",
  }));
  return (
    <section class="card" data-record="jungle">
      <h2>{t().modes.jungle}</h2>
      {record.played === 0 ? (
        <p class="aside">{words.none}</p>
      ) : (
        <Facts
          facts={[
            [words.played, formatNumber(record.played)],
            [words.redWins, formatNumber(record.redWins)],
            [words.blueWins, formatNumber(record.blueWins)],
            [words.draws, formatNumber(record.draws)],
          ]}
        />
      )}
      <Chart title={words.recentLengths} bars={bars} />
    </section>
  );
}

interface Bar {
  value: number;
  label: string;
  look: string;
}

/** Results as bars, oldest first. */
function Chart({ title, bars }: { title: string; bars: Bar[] }): VNode | null {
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
