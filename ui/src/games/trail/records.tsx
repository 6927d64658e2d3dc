import type { VNode } from "preact";
import { formatNumber, t } from "../../i18n";
import { Facts } from "../../kit/components/fields";
import { Figures, Section } from "../../kit/components/section";
import type { Records } from "../../protocol";
import { describeRunBriefly, titleOfWeek } from "./words";

/** The lobby lists the rest. */
const WEEKS_SHOWN = 4;

export function TrailRecords({ records }: { records: Records }): VNode {
  const { played, won, highestRank, coins, balloons, weeks } = records.trails;
  const words = t().trails.records;
  const unlessNone = (count: number): string | null => (count > 0 ? formatNumber(count) : null);
  return (
    <Section picture="compass" title={t().trails.title} record="trails">
      {played + balloons + coins === 0 ? (
        <p class="aside">{t().records.none}</p>
      ) : (
        <Figures
          figures={[
            ["games", words.played, unlessNone(played)],
            ["trophy", words.won, played > 0 ? formatNumber(won) : null],
            ["crown", words.highestRank, unlessNone(highestRank)],
            ["coin", words.coins, unlessNone(coins)],
            ["balloon", t().littleJourney.balloonsTitle, unlessNone(balloons)],
          ]}
        />
      )}
      {weeks.length > 0 && (
        <Facts
          facts={weeks
            .slice(0, WEEKS_SHOWN)
            .map(({ week, best }) => [titleOfWeek(week), describeRunBriefly(best)])}
        />
      )}
    </Section>
  );
}
