import type { VNode } from "preact";
import { formatNumber, t } from "../../i18n";
import { Scores } from "../../kit/components/scores";
import { Figures, Section } from "../../kit/components/section";
import type { Records } from "../../protocol";

export function DailyRecords({ records }: { records: Records }): VNode {
  const record = records.daily;
  const { records: words, daily } = t();
  return (
    <Section picture="sun" title={t().modes.daily} record="daily">
      {record.played === 0 ? (
        <p class="aside">{words.none}</p>
      ) : (
        <>
          <Figures
            figures={[
              ["calendar", words.daysPlayed, formatNumber(record.played)],
              ["flame", daily.bestStreak, daily.days(record.bestStreak)],
              ["gold", daily.medals.gold, formatNumber(record.gold)],
              ["silver", daily.medals.silver, formatNumber(record.silver)],
              ["bronze", daily.medals.bronze, formatNumber(record.bronze)],
            ]}
          />
          <Scores best={record.bestScores} recent={record.recent} />
        </>
      )}
    </Section>
  );
}
